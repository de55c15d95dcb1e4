/** A set-up's rows by the numbers on their bases, which the engine gives. */

import type { Door } from "../engine/door";
import type { NumberedRow, ShipOrder, SideOrder, Values } from "../engine/types";

/** For each squadron of a side, for each of its rows. */
export type Numbering = NumberedRow[][];

export function numberSide(door: Door, { squadrons }: SideOrder): Promise<Numbering> {
  const rows = squadrons.map(({ ships }) => ships.map(({ number = null, count = 1 }) => ({ number, count })));
  return door({ op: "number", squadrons: rows });
}

/** "2, 5–6" */
export function describeNumbers(numbers: number[]): string {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return firsts.map((first, run) => (lasts[run] === first ? first : `${first}–${lasts[run]}`)).join(", ");
}

export function countOf(rows: ShipOrder[]): number {
  return rows.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** The row that holds a ship's number. */
export function rowAt(side: SideOrder, numbering: Numbering, number: number): ShipOrder | undefined {
  const index = numbering.flat().findIndex(({ numbers }) => numbers.includes(number));
  return side.squadrons.flatMap(({ ships }) => ships)[index];
}

/** Change the ships numbered `from` to `to`, splitting rows where the range cuts them. Every ship keeps its number. */
export function editRange(side: SideOrder, numbering: Numbering, from: number, to: number, change: Values): SideOrder {
  const squadrons = side.squadrons.map((squadron, place) => ({
    ...squadron,
    ships: squadron.ships.flatMap((row, index) => {
      const part = (within: (number: number) => boolean, values: Values = {}): ShipOrder[] => {
        const numbers = numbering[place]?.[index]?.numbers.filter(within) ?? [];
        return numbers.length
          ? [{ ...row, ...values, count: numbers.length, ...(row.number && { number: numbers[0] }) }]
          : [];
      };
      return [
        ...part((number) => number < from),
        ...part((number) => number >= from && number <= to, change),
        ...part((number) => number > to),
      ];
    }),
  }));
  return { ...side, squadrons };
}
