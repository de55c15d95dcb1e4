/** What a fleet list leaves open, asked once for each word or column. */

import type { JSX } from "preact";
import { Segmented, Select } from "../components/controls";
import type { Question } from "./fleetReading";

const MOST_BUTTONS = 7;

interface Props {
  questions: Question[];
  onAnswer: (id: string, value: string) => void;
}

export function FleetQuestions({ questions, onAnswer }: Props): JSX.Element {
  return (
    <section class="card stack" aria-label="Questions about the list">
      {questions.map(({ id, text, options, answer }) => {
        const props = { label: text, options, value: answer ?? "", onChange: (value: string) => onAnswer(id, value) };
        return options.length > MOST_BUTTONS ? <Select key={id} {...props} /> : <Segmented key={id} {...props} />;
      })}
    </section>
  );
}
