import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, TextField } from "../components/controls";
import { Screen } from "../components/Screen";
import { api, storage } from "../phone";
import { playerName, remembered } from "../remembered";
import { go } from "../router";
import { join } from "../sync/addBattle";

/** Kept until it has been used, so that a reload after the scan does not lose it. */
const code = remembered("code", "");

/** For someone who gives no name. Two people with one name and one code would share a seat, and each other's Undo. */
const nameless = remembered("nameless", `Player ${100 + Math.floor(Math.random() * 900)}`);

export function Join({ path: [scanned] }: { path: string[] }): JSX.Element {
  const failure = useSignal("");
  const joining = useSignal(false);
  useLayoutEffect(() => {
    if (!scanned) return;
    code.value = scanned;
    // The code is a key to the battle, so it does not stay in the address bar or the history.
    go("#/join", true);
  }, [scanned]);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    joining.value = true;
    try {
      const key = await join(await storage, api, code.value, playerName.value.trim() || nameless.value);
      code.value = "";
      go(`#/battle/${key}`, true);
    } catch (error) {
      failure.value = (error as Error).message;
    }
    joining.value = false;
  };

  return (
    <Screen title="Join a battle">
      <form class="stack" onSubmit={submit}>
        <TextField
          label="Code"
          help="From the referee’s card or screen"
          placeholder="7QK4-M2XD"
          autocapitalize="characters"
          value={code.value}
          onChange={(typed) => (code.value = typed)}
        />
        <TextField
          label="Your name"
          help="The same code and name bring you back to the same seat."
          placeholder={nameless.value}
          value={playerName.value}
          onChange={(typed) => (playerName.value = typed)}
        />
        {failure.value && (
          <p class="notice" role="alert">
            {failure.value}
          </p>
        )}
        <Button type="submit" class="primary" disabled={!code.value.trim() || joining.value}>
          Join
        </Button>
      </form>
    </Screen>
  );
}
