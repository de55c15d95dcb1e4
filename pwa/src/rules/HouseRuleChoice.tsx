import type { JSX } from "preact";
import { Select } from "../components/controls";
import { setShelf, shelfOf } from "./houseRules";

/** Which saved set of house rules is in use. With none saved, there is nothing to choose. */
export function HouseRuleChoice({ ruleset }: { ruleset: string }): JSX.Element | null {
  const { sets, chosen } = shelfOf(ruleset);
  if (!sets.length) return null;
  const options = ["None", ...sets.map(({ name }) => name)].map((label, place) => ({ value: place - 1, label }));
  return (
    <div class="row">
      <Select
        label="House rules"
        options={options}
        value={chosen}
        onChange={(place) => setShelf(ruleset, { sets, chosen: place })}
      />
    </div>
  );
}
