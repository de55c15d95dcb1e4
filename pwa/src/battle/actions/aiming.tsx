/** While a ship or a target is being chosen, tiles are lit, show their chances, and give their taps to the chooser. */

import { useComputed } from "@preact/signals";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { percent } from "../../components/OddsBars";
import type { Chance, Ship } from "../../engine/types";

export type Light = "" | "lit" | "chosen" | "unlit";

/** Its functions may read signals. A tile is redrawn only when their answers for her change. */
export interface Aim {
  lightOf?: (ship: string) => Light;
  chanceOf?: (ship: string) => Chance | undefined;
  /** True if it has dealt with the tap. */
  take?: (ship: Ship) => boolean;
}

export const Aiming = createContext<Aim>({});

interface TileAim {
  /** A class for the tile. */
  light: Light;
  pressed?: true;
  /** The tile's last child. */
  mark?: JSX.Element;
  take: (ship: Ship) => boolean;
}

export function useAim(ship: string): TileAim {
  const { lightOf, chanceOf, take = () => false } = useContext(Aiming);
  const light = useComputed(() => lightOf?.(ship) ?? "").value;
  const chance = useComputed(() => chanceOf?.(ship)).value;
  return {
    light,
    pressed: light === "chosen" || undefined,
    mark: chance && (
      <span class="tile-chance">
        <span class="unseen">{chance.label} </span>
        {percent(chance.probability)}
      </span>
    ),
    take,
  };
}
