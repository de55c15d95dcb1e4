import type { JSX } from "preact";
import { update } from "../updates";
import { Button } from "./controls";

export function UpdateOffer(): JSX.Element | null {
  if (!update.value) return null;
  return (
    <p class="notice row">
      <span class="grow">A newer Trierarch is ready. Nothing is lost by updating.</span>
      <Button onClick={update.value}>Update</Button>
    </p>
  );
}
