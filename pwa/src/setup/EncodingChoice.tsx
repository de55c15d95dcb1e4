/** Which code page a spreadsheet's text is in. The server can only guess. */

import type { JSX } from "preact";
import { Select } from "../components/controls";
import type { operations } from "../generated/api";

export type Encoding = NonNullable<NonNullable<operations["read_fleets"]["parameters"]["query"]>["encoding"]>;

const SCRIPTS: Record<Encoding, string> = {
  "windows-1252": "Western",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1257": "Baltic",
  macintosh: "Western, Mac",
  ibm850: "Western, DOS",
  "utf-8": "Unicode",
};
const OPTIONS = (Object.keys(SCRIPTS) as Encoding[]).map((value) => ({ value, label: `${SCRIPTS[value]} (${value})` }));

/** With no value, the server guesses. */
export function EncodingChoice(props: { value?: Encoding; onChange: (chosen?: Encoding) => void }): JSX.Element {
  const options = props.value ? OPTIONS : [{ value: undefined, label: "Automatic" }, ...OPTIONS];
  return (
    <div class="row">
      <Select<Encoding | undefined>
        label="Text encoding"
        options={options}
        value={props.value}
        onChange={props.onChange}
      />
    </div>
  );
}
