import type { ShipOrder, SideOrder, Values } from "../engine/types";

/** The first number of each row of each squadron, as they will be painted on the bases. */
export function firstNumbers(side: SideOrder): number[][] {
  let next = 1;
  return side.squadrons.map(({ ships }) =>
    ships.map((row) => {
      const first = row.number ?? next;
      next = first + (row.count ?? 1);
      return first;
    }),
  );
}

export function countOf(rows: ShipOrder[]): number {
  return rows.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** The row that holds a ship's number. */
export function rowAt(side: SideOrder, number: number): ShipOrder | undefined {
  const firsts = firstNumbers(side).flat();
  return side.squadrons
    .flatMap(({ ships }) => ships)
    .find(({ count = 1 }, index) => number >= (firsts[index] as number) && number < (firsts[index] as number) + count);
}

/** Change the ships numbered `from` to `to`, splitting rows where the range cuts them. Every ship keeps its number. */
export function editRange(side: SideOrder, from: number, to: number, change: Values): SideOrder {
  const firsts = firstNumbers(side);
  const squadrons = side.squadrons.map((squadron, place) => ({
    ...squadron,
    ships: squadron.ships.flatMap((row, index) => {
      const first = firsts[place]?.[index] as number;
      const end = first + (row.count ?? 1);
      const within = (number: number): number => Math.min(end, Math.max(first, number));
      const part = (start: number, stop: number, values: Values = {}): ShipOrder[] =>
        stop > start ? [{ ...row, ...values, count: stop - start, ...(row.number && { number: start }) }] : [];
      return [
        ...part(first, within(from)),
        ...part(within(from), within(to + 1), change),
        ...part(within(to + 1), end),
      ];
    }),
  }));
  return { ...side, squadrons };
}
