import { type Outline, outlineByName } from "../../art/outline";

export function outlineOf({ type = "" }: { type?: string }): Outline {
  return outlineByName(type, 1);
}
