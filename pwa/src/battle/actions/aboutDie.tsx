import type { AboutDie } from "../../components/realDice";
import type { Command } from "../../engine/types";
import { Chance } from "../odds/Chance";
import { commandPage, shipName } from "../state/names";

/** A real die's prompt in a battle: whose die it is, what it is for, and before the first die, the odds. `place` is "2 of 6". */
export function aboutDie(command: Command, place?: string): AboutDie {
  return ({ die, rolls }) => {
    const { label = "", name = "", ship } = die ?? {};
    const [part] = ((command.commands ?? []) as Command[]).slice(Number.parseInt(name, 10) - 1);
    const { type, ship: actor, target } = part ?? command;
    const names = [actor, target].flatMap((id) => (id ? shipName(id) : []));
    const isNamed = label.includes(": ") || names.some((each) => label.includes(each));
    return {
      title: ship && !isNamed ? `${shipName(ship)}: ${label}` : label,
      caption: (
        <p class="muted">
          {[commandPage(type)?.title, names.join(" and ")].filter(Boolean).join(": ")}
          {place && ` (${place})`}
          {!rolls?.length && <Chance command={command} />}
        </p>
      ),
    };
  };
}
