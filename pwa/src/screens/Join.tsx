import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, TextField } from "../components/controls";
import { Screen } from "../components/Screen";
import { ask, tell } from "../components/sheets";
import { rulebookIfAny } from "../engine/bundles";
import { api, storage } from "../phone";
import { WhatToTry } from "../reach/WhatToTry";
import { playerName, remembered } from "../remembered";
import { go } from "../router";
import { join, seatAtStake } from "../sync/addBattle";
import { Unreachable } from "../sync/api";
import { drainOnce } from "../sync/link";
import type { BattleRecord, Bodies } from "../sync/types";
import { InstalledAppHint } from "./InstalledAppHint";

/** Kept until it has been used, so that a reload after the scan does not lose it. */
const code = remembered("code", "");

/** For someone who gives no name. Two people with one name and one code would share a seat, and each other's Undo. */
const nameless = remembered("nameless", "");
nameless.value ||= `Player ${1000 + Math.floor(Math.random() * 9000)}`;

/** Whether the player wants the invite's seat in place of the one that this phone has. Undefined if they back out. */
async function wantsToMove(known: BattleRecord, invite: Bodies["Destination"]): Promise<boolean | undefined> {
  const snapshot = await storage.snapshot(known.key);
  const place = ({ role, side, squadron }: Pick<typeof invite, "role" | "side" | "squadron">): string => {
    if (role !== "player") return role === "referee" ? "the referee" : "a spectator";
    const names = [
      snapshot?.sides.find(({ id }) => id === side),
      snapshot?.squadrons.find(({ id }) => id === squadron),
    ];
    return `a player of ${names.flatMap((each) => each?.name ?? []).join(", ")}`;
  };
  return ask<boolean>("You already have a seat", (answer) => (
    <>
      <p>
        In {known.name}, this phone is <b>{place(known.seat)}</b>, as “{known.seat.name}”. That code would start another
        seat, as <b>{place(invite)}</b>.
      </p>
      {known.seat.role === "referee" && invite.role === "player" && (
        <p>
          To play a side and still end the turns, keep your seat, and choose the side under More, Players and invites.
        </p>
      )}
      <p class="muted">If you change, you can change back under More, Players and invites.</p>
      <Button onClick={() => answer(true)}>Change seats</Button>
      <Button class="primary" onClick={() => answer(false)}>
        Keep my seat
      </Button>
    </>
  ));
}

/** Gives the key of the battle to open, or undefined if the player backs out. */
async function sitDown(typed: string, name: string): Promise<string | undefined> {
  const stake = await seatAtStake(storage, api, typed, name);
  if (stake) {
    const moving = await wantsToMove(stake.known, stake.invite);
    if (!moving) return moving === false ? stake.known.key : undefined;
    // What the old seat entered goes in its name.
    await drainOnce(storage, api, stake.known.key, rulebookIfAny);
  }
  return join(storage, api, typed, name);
}

async function open(key: string): Promise<void> {
  const record = await storage.battle(key);
  code.value = "";
  go(`#/battle/${key}`, true);
  if (record?.seat.squadrons?.length === 0) {
    void tell("You have no squadron", "Yours was handed to another player. They or the referee can hand it back.");
  }
}

export function Join({ path: [scanned] }: { path: string[] }): JSX.Element {
  const failure = useSignal<Error | null>(null);
  const joining = useSignal(false);
  const fromLink = useSignal("");
  useLayoutEffect(() => {
    if (!scanned) return;
    code.value = fromLink.value = scanned;
    // The code is a key to the battle, so it does not stay in the address bar or the history.
    go("#/join", true);
  }, [scanned]);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    joining.value = true;
    try {
      const key = await sitDown(code.value, playerName.value.trim() || nameless.value);
      if (key) await open(key);
    } catch (error) {
      failure.value = error as Error;
    }
    joining.value = false;
  };

  return (
    <Screen title="Join a battle">
      <form class="two-up stack" onSubmit={submit}>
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
            {failure.value.message}
          </p>
        )}
        <Button type="submit" class="primary" disabled={!code.value.trim() || joining.value}>
          Join
        </Button>
        {failure.value instanceof Unreachable && <WhatToTry />}
      </form>
      <InstalledAppHint code={fromLink.value} />
    </Screen>
  );
}
