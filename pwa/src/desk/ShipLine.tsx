/** A ship in a line: for the overview, the printed sheet and the report. */

import type { JSX } from "preact";
import { rulebook, ui } from "../battle/store";
import { Icon } from "../components/Icon";
import { describe, inWords } from "../engine/shapes";
import type { Card, Ship } from "../engine/types";

export function signed(points = 0): string {
  return points > 0 ? `+${points}` : `${points}`.replace("-", "−");
}

/** What kind of ship it is: "Quinquereme, regular, corvus". */
export function kindOf(ship: Ship): string {
  const words = rulebook.value.ship_order.fields.flatMap((field) => {
    const value: unknown = ship[field.name as keyof Ship];
    if (field.name === "flagship" || field.name === "type" || value === ship.type) return [];
    if (field.kind === "flag") return value ? field.label : [];
    return field.kind === "choice" && value ? describe(field, value) : [];
  });
  return [inWords(ship.type), ...words.map((word) => word.toLowerCase())].join(", ");
}

export function Tracks({ ship }: { ship: Ship }): JSX.Element {
  const { RosterLine } = ui.value;
  return RosterLine ? <RosterLine ship={ship} /> : <span>{inWords(ship.type)}</span>;
}

/** Its fate and badges in words. */
export function stateOf(ship: Ship, card?: Card): string {
  const fate = ship.status === "afloat" ? [] : [inWords(ship.status)];
  return [...fate, ...(card?.badges ?? []).map(({ label }) => label)].join("; ");
}

export function Badges({ card }: { card?: Card }): JSX.Element {
  return (
    <>
      {card?.badges.map(({ id, label }) => {
        const icon = ui.value.icons?.[id];
        return icon && <Icon key={label} name={icon} />;
      })}
    </>
  );
}
