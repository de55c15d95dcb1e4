/** The sheets for rams, engines, and anything that models do. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { enterCommand } from "../../battle/actions/enterCommand";
import { pickTarget } from "../../battle/actions/startCommand";
import { commandPage, shipName } from "../../battle/state/names";
import { holderOf, onTable, shipById } from "../../battle/state/ships";
import { battle, rulebook, ships } from "../../battle/state/signals";
import { Button, Segmented, Stepper, Toggle } from "../../components/controls";
import { OddsBars } from "../../components/OddsBars";
import { useLoaded } from "../../components/Screen";
import { ShapeForm } from "../../components/ShapeForm";
import { ask, tell } from "../../components/sheets";
import { Origin } from "../../components/Verdict";
import { oddsOf } from "../../engine/stateless";
import type { Command, Values } from "../../engine/types";
import type { Prompt } from "../slots";
import { type Band, bandsOf, figuresOf, nameOf, onDeck, placeOf, type Vessel } from "./vessel";

interface Order {
  command: Command;
  set: (keys: Values) => void;
}

/** Asks for the rest of a command with `Body`, and enters it. */
async function askOrder(title: string, start: Command, Body: (order: Order) => JSX.Element): Promise<unknown> {
  function Sheet({ answer }: { answer: (command: Command) => void }): JSX.Element {
    const [command, setCommand] = useState(start);
    return (
      <>
        <Body command={command} set={(keys) => setCommand({ ...command, ...keys })} />
        <Button class="primary" onClick={() => answer(command)}>
          {commandPage(start.type)?.title}
        </Button>
      </>
    );
  }
  const command = await ask<Command>(title, (answer) => <Sheet answer={answer} />);
  return command && enterCommand(command);
}

/** The generated controls for some of the command's keys. `most` bounds the counts. */
function Keys({
  command,
  set,
  names,
  most = {},
}: Order & { names: string; most?: Record<string, number | undefined> }): JSX.Element {
  const fields = (commandPage(command.type)?.inputs.fields ?? [])
    .filter(({ name }) => names.split(" ").includes(name))
    .map((field) => ({ ...field, high: Math.min(most[field.name] ?? 99, field.high ?? 99) }));
  return <ShapeForm fields={fields} value={command} onChange={set} />;
}

async function targetOf(given: Command, { label, targets = "enemy" }: Prompt): Promise<Vessel | undefined> {
  const title = label ?? commandPage(given.type)?.title ?? "";
  return given.target
    ? shipById<Vessel>(given.target)
    : pickTarget(shipById<Vessel>(given.ship as string), title, targets);
}

function Ram({ command, set }: Order): JSX.Element {
  const [ours, theirs] = [command.ship, command.target].map((id) => shipById<Vessel>(id as string)) as [Vessel, Vessel];
  const body = {
    attacker: { size: ours.size, umbar: ours.umbar, fitted_ram: ours.fitted_ram },
    defender: { size: theirs.size, umbar: theirs.umbar },
    inches: command.inches,
    modifier: command.modifier,
    settings: battle.value.settings,
  };
  const odds = useLoaded(() => oddsOf(rulebook.value.id, "ram", body), [command]).value;
  const options = Array.from({ length: 11 }, (_, value) => ({ value, label: value < 10 ? value : "10+" }));
  return (
    <>
      <Segmented
        label="Whole inches run"
        options={options}
        value={command.inches as number}
        onChange={(inches) => set({ inches })}
      />
      <Keys {...{ command, set }} names="modifier" />
      {/* The stateless odds know only the chart's ships. */}
      {!ours.chart && !theirs.chart && (
        <div class="ram-odds stack tight">
          <p class="row">
            <b class="grow">Strength {odds?.outcomes[0]?.outcome.strength as number}</b>
            {odds?.origins.includes("stand-in") && <Origin origin="stand-in" />}
          </p>
          <OddsBars chances={odds?.headlines ?? []} />
        </div>
      )}
    </>
  );
}

export async function ram(given: Command, prompt: Prompt): Promise<unknown> {
  const target = await targetOf(given, prompt);
  return target && askOrder(`Ram ${shipName(target.id)}`, { inches: 4, ...given, target: target.id }, Ram);
}

export async function fire(given: Command, prompt: Prompt): Promise<unknown> {
  // A stray may land on anyone.
  const target = await targetOf(given, given.type.endsWith(".stray-shot") ? { ...prompt, targets: null } : prompt);
  if (!target) return undefined;
  const crew = new Map(
    onDeck(target)
      .filter(({ home }) => home.side === holderOf(target))
      .map((band) => [band.profile, nameOf(band)]),
  );
  const options = [[null, "The ship"], ...crew].map(([value, label]) => ({ value, label }));
  const engine = shipById<Vessel>(given.ship as string).engines[0] ?? "catapult";
  return askOrder(`Fire at ${shipName(target.id)}`, { engine, ...given, target: target.id }, (props) => (
    <>
      <Segmented<unknown>
        label="Aim at"
        options={options}
        value={props.command.profile ?? null}
        onChange={(profile) => props.set({ profile })}
      />
      <Keys {...props} names={`shoot others_near ${given.engine ? "" : "engine"}`} />
    </>
  ));
}

function keysOf({ home, profile, at }: Band, foe = false): Values {
  return foe
    ? { target: home.id, target_profile: profile, target_at: at, target_count: undefined, target_allies: undefined }
    : { ship: home.id, profile, at, count: undefined, allies: undefined };
}

function find(bands: Band[], ship: unknown, profile: unknown, at: unknown): Band | undefined {
  return bands.find((band) => band.home.id === ship && band.profile === profile && band.at === at);
}

function BandChoice(props: {
  label: string;
  bands: Band[];
  value?: Band;
  onChange: (band: Band) => void;
}): JSX.Element {
  const scattered = props.bands.some(({ at, home }) => at !== props.bands[0]?.at || home !== props.bands[0]?.home);
  const options = props.bands.map((band, value) => ({
    value,
    label: (
      <span>
        {band.count} × {nameOf(band)} {scattered && <small>{placeOf(band.at)}</small>}
      </span>
    ),
  }));
  const value = props.value ? props.bands.indexOf(props.value) : -1;
  return (
    <Segmented
      label={props.label}
      options={options}
      value={value}
      onChange={(index) => props.onChange(props.bands[index] as Band)}
    />
  );
}

interface Ally {
  profile: string;
  count: number;
  two_handed?: boolean;
}

/** Shipmates of other profiles who are in the same fight. */
function Allies(props: Order & { name: string; label: string; beside?: Band }): JSX.Element | null {
  const { command, set, name, label, beside } = props;
  const others = beside
    ? bandsOf(beside.home).filter(({ at, profile }) => at === beside.at && profile !== beside.profile)
    : [];
  if (!others.length) return null;
  const shape = commandPage(command.type)?.inputs.fields.find((field) => field.name === name)?.item;
  const most = shape?.fields?.find((field) => field.name === "count")?.high ?? Infinity;
  const allies = (command[name] ?? []) as Ally[];
  const allyOf = ({ profile }: Band): Ally => allies.find((ally) => ally.profile === profile) ?? { profile, count: 0 };
  const change = (band: Band, keys: Partial<Ally>): void =>
    set({
      [name]: others
        .map((each) => ({ ...allyOf(each), ...(each.profile === band.profile && keys) }))
        .filter(({ count }) => count),
    });
  return (
    <details>
      <summary>{label}</summary>
      <div class="stack tight">
        {others.map((band) => {
          const { count, two_handed = false } = allyOf(band);
          return (
            <div key={band.profile} class="stack tight">
              <Stepper
                label={nameOf(band)}
                high={Math.min(band.count, most)}
                value={count}
                onChange={(to) => change(band, { count: to })}
              />
              {count > 0 && (
                <Toggle
                  label={`${nameOf(band)}: two-handed`}
                  value={two_handed}
                  onChange={(to) => change(band, { two_handed: to })}
                />
              )}
            </div>
          );
        })}
      </div>
    </details>
  );
}

function neighbours(at: string): string[] {
  return [at, ...(shipById<Vessel>(at)?.links.map(({ ship }) => ship) ?? [])];
}

/** Any command that names models: whose, where and how many, and for a fight or a volley, against whom. */
export async function orderModels(given: Command, prompt: Prompt): Promise<unknown> {
  const kind = given.type.split(".")[1];
  const home = shipById<Vessel>(given.ship as string);
  const title = commandPage(given.type)?.title ?? "";
  const fleet = ships.value as Vessel[];
  const bands = bandsOf(home).filter(({ profile }) => kind !== "shoot" || figuresOf(home).archers?.includes(profile));
  const first = find(bands, home.id, given.profile, given.at) ?? bands[0];
  if (!first) return tell(title, `${shipName(home.id)} has nobody left who can.`);
  const target = kind === "shoot" ? await targetOf(given, prompt) : null;
  if (target === undefined) return undefined;

  const enemies = fleet.filter(({ side }) => side !== home.side).flatMap(bandsOf);
  const reach = new Set(bands.flatMap(({ at }) => neighbours(at)));
  const foes = enemies.filter((foe) =>
    target ? foe.at === target.id || foe.home === target : kind === "fight" && reach.has(foe.at),
  );
  const foe =
    find(foes, given.target, given.target_profile, given.target_at) ?? [...foes].sort((a, b) => b.count - a.count)[0];
  if (!foe && (target || kind === "fight")) return tell(title, "No enemy model is in reach.");
  const decks = (at: unknown): Vessel[] => fleet.filter((deck) => onTable(deck) && deck.id !== at);
  const deckFor = (at: string, wanted?: unknown): Values =>
    kind === "board"
      ? { deck: [wanted, neighbours(at)[1], home.id, decks(at)[0]?.id].find((id) => id && id !== at) }
      : {};
  const start = { ...keysOf(first), ...(foe && keysOf(foe, true)), ...given, ...deckFor(first.at, given.deck) };
  if (foe) Object.assign(start, keysOf(foe, true));

  return askOrder(`${shipName(home.id)}: ${title}`, start, (props) => {
    const { command, set } = props;
    const ours = find(bands, command.ship, command.profile, command.at);
    const theirs = find(foes, command.target, command.target_profile, command.target_at);
    const most = { count: command.wounds_only ? 99 : ours?.count, target_count: theirs?.count };
    const near = decks(command.at).filter(
      ({ id }) => fleet.length < 9 || [home.id, ...reach].includes(id) || command.how || command.at === "water",
    );
    return (
      <>
        <BandChoice
          label="Who"
          bands={bands}
          value={ours}
          onChange={(band) => set({ ...keysOf(band), ...deckFor(band.at, command.deck) })}
        />
        <Keys {...props} most={most} names="count" />
        {foe && <BandChoice label="Against" bands={foes} value={theirs} onChange={(band) => set(keysOf(band, true))} />}
        {kind === "board" && (
          <Segmented<unknown>
            label="Going aboard"
            options={near.map(({ id }) => ({ value: id, label: shipName(id) }))}
            value={command.deck}
            onChange={(deck) => set({ deck })}
          />
        )}
        <Keys
          {...props}
          most={most}
          names={`target_count obstacles drop wounds_only ${command.at === "water" ? "" : "how"}`}
        />
        {kind === "fight" && <Allies {...props} name="allies" label="Others with ours" beside={ours} />}
        {kind === "fight" && <Allies {...props} name="target_allies" label="Others with theirs" beside={theirs} />}
        {kind === "fight" && (
          <details>
            <summary>Two-handed, trapped, or at the rail</summary>
            <Keys {...props} names="two_handed target_two_handed trapped rail" />
          </details>
        )}
      </>
    );
  });
}
