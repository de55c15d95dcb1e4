import { type Outline, outlineByName } from "../../art/outline";

interface Drawn {
  type?: string;
  hull?: number | null;
  hull_max?: number;
  corvus?: boolean;
  artillery?: boolean;
  raked?: string[];
}

/** A type of the club's own is as big as her hull boxes make her. */
export function outlineOf({ type = "", hull, hull_max, corvus, artillery = true, raked = [] }: Drawn): Outline {
  const outline = outlineByName(type, Math.max(0, Math.min(4, (hull_max ?? hull ?? 5) - 3)));
  return { ...outline, corvus, engine: artillery, oars: outline.oars && raked.length < 2 };
}
