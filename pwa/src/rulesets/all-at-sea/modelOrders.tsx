/** The sheet for anything that models do. Who can do it, to whom and where, is on the ships' cards. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { pickShip } from "../../battle/actions/ShipPicker";
import { commandPage, enemyOf, shipName } from "../../battle/state/names";
import { freshCards } from "../../battle/state/session";
import { holderOf, onTable, shipById } from "../../battle/state/ships";
import { ships } from "../../battle/state/signals";
import { Segmented, Stepper, Toggle } from "../../components/controls";
import { tell } from "../../components/sheets";
import { inWords } from "../../engine/shapes";
import type { Command, Ship, Values } from "../../engine/types";
import type { Prompt } from "../slots";
import { askOrder, Keys, type Order, targetOf } from "./orderSheet";
import { type Band, figuresOf, placeOf, titleOf, type Vessel } from "./vessel";

const WAYS = ["step", "jump", "swing"];

function keysOf({ ship, profile, at }: Band, foe = false): Values {
  return foe
    ? { target: ship, target_profile: profile, target_at: at, target_count: undefined, target_allies: undefined }
    : { ship, profile, at, count: undefined, allies: undefined };
}

function find(bands: Band[], ship: unknown, profile: unknown, at: unknown): Band | undefined {
  return bands.find((band) => band.ship === ship && band.profile === profile && band.at === at);
}

function BandChoice(props: {
  label: string;
  bands: Band[];
  value?: Band;
  onChange: (band: Band) => void;
}): JSX.Element {
  const scattered = props.bands.some(({ at, ship }) => at !== props.bands[0]?.at || ship !== props.bands[0]?.ship);
  const options = props.bands.map((band, value) => ({
    value,
    label: (
      <span>
        {titleOf(band)} {scattered && <small>{placeOf(band.at)}</small>}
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
  const company = (beside && figuresOf(shipById(beside.ship)).company) ?? [];
  const others = company.filter(
    ({ ship, at, profile }) => ship === beside?.ship && at === beside.at && profile !== beside.profile,
  );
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
                label={band.name}
                high={Math.min(band.count, most)}
                value={count}
                onChange={(to) => change(band, { count: to })}
              />
              {count > 0 && (
                <Toggle
                  label={`${band.name}: two-handed`}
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

const MOST_LIKE_FIGHTS = 12;

/** How many such fights there are, of as many as both bands have the models for. Each is rolled apart. */
function LikeFights({ command, set, ours, theirs }: Order & { ours?: Band; theirs?: Band }): JSX.Element | null {
  const { count = 1, target_count = 1, times = 1 } = command as Record<string, number>;
  const pairs = Math.floor(Math.min((ours?.count ?? 1) / count, (theirs?.count ?? 1) / target_count));
  const most = Math.max(1, Math.min(pairs, MOST_LIKE_FIGHTS));
  useLayoutEffect(() => void (times > most && set({ times: most })));
  const options = Array.from({ length: most }, (_, index) => ({ value: index + 1, label: index + 1 }));
  if (most < 2) return null;
  return <Segmented label="Fights like this" options={options} value={times} onChange={(to) => set({ times: to })} />;
}

/** The decks that a band can reach in this way, the likeliest first: grappled ones, its own, and then its friends'. */
function decksFor({ ship, at, steps_to, foe_of }: Band, how: unknown): string[] {
  const decks = ships.value.filter((deck) => onTable(deck) && deck.id !== at);
  const friends = decks.filter((deck) => (holderOf(deck) ?? deck.side) !== foe_of);
  const ids = [...friends, ...decks].map(({ id }) => id);
  const others = how === "step" && steps_to ? [] : [ship, ...ids];
  return [...new Set([...(steps_to ?? []), ...others])].filter((id) => ids.includes(id));
}

/** The way and the deck that are wanted, as far as they are open to the band. Swimmers name no way. */
function crossing(band: Band, wanted: Values): Values {
  const ways = Object.keys(band.ways).sort((a, b) => WAYS.indexOf(a) - WAYS.indexOf(b));
  const how = ways.find((way) => way === wanted.how) ?? ways[0];
  const decks = decksFor(band, how);
  return {
    how: band.climbs ? undefined : how,
    deck: decks.find((id) => id === wanted.deck) ?? decks[0],
    count: Math.min((wanted.count as number) ?? 1, band.ways[how ?? ""] ?? 1),
  };
}

function Crossing({ command, set, band }: Order & { band: Band }): JSX.Element {
  const offered = decksFor(band, command.how);
  const decks = ships.value.filter(({ id }) => offered.includes(id));
  return (
    <>
      {!band.climbs && (
        <Segmented<unknown>
          label="How"
          options={WAYS.filter((way) => band.ways[way]).map((value) => ({ value, label: inWords(value) }))}
          value={command.how}
          onChange={(how) => set(crossing(band, { ...command, how }))}
        />
      )}
      <Segmented<unknown>
        label={band.climbs ? "Climbing aboard" : "Going aboard"}
        options={decks.map(({ id }) => ({ value: id, label: shipName(id) }))}
        value={command.deck}
        onChange={(deck) => set({ deck })}
      />
    </>
  );
}

/** A ship with enemy models on her deck or away from it, as a wreck may have. One with no card yet is offered. */
async function pickMark(home: Vessel, title: string): Promise<Vessel | undefined> {
  const among = (ship: Ship): boolean =>
    figuresOf(ship).company?.some(({ foe_of }) => foe_of === home.side) ?? ship.side !== home.side;
  const mark = await pickShip<Vessel>(`${shipName(home.id)}: ${title}`, { side: enemyOf(home.side), among });
  if (mark) await freshCards(mark.id);
  return mark;
}

/** How many of a band can take the order. */
function mostOf(band: Band | undefined, { type, how, wounds_only }: Command): number | undefined {
  if (type.endsWith(".board")) return band?.ways[(how as string) ?? "climb"];
  return type.endsWith(".shoot") ? band?.shots : wounds_only ? 99 : band?.count;
}

/** Any command that names models: whose, where and how many, and for a fight or a volley, against whom. */
export async function orderModels(given: Command, prompt: Prompt): Promise<unknown> {
  const kind = given.type.split(".")[1];
  const home = shipById<Vessel>(given.ship as string);
  const title = commandPage(given.type)?.title ?? "";
  await freshCards(home.id);
  const { company = [], in_reach = [] } = figuresOf(home);
  const bands = company.filter(({ ship, orders }) => ship === home.id && orders.includes(given.type));
  const first = find(bands, home.id, given.profile, given.at) ?? bands[0];
  if (!first) return tell(title, `${shipName(home.id)} has nobody left who can.`);
  const target = kind === "shoot" ? await (given.target ? targetOf(given, prompt) : pickMark(home, title)) : null;
  if (target === undefined) return undefined;

  const shotAt = target && figuresOf(target).company?.filter(({ foe_of }) => foe_of === home.side);
  const foes = shotAt ?? (kind === "fight" ? in_reach : []);
  await freshCards(...foes.map(({ ship }) => ship));
  const foe =
    find(foes, given.target, given.target_profile, given.target_at) ?? [...foes].sort((a, b) => b.count - a.count)[0];
  if (!foe && (target || kind === "fight")) return tell(title, "No enemy model is in reach.");
  const deckFor = (band: Band, wanted: Values): Values => (kind === "board" ? crossing(band, wanted) : {});
  const start: Command = { ...keysOf(first), ...given, profile: first.profile, at: first.at, ...deckFor(first, given) };
  if (kind === "board" && !start.deck) return tell(title, "There is no other deck to go aboard.");
  if (foe) Object.assign(start, keysOf(foe, true));

  return askOrder(`${shipName(home.id)}: ${title}`, start, (props) => {
    const { command, set } = props;
    const ours = find(bands, command.ship, command.profile, command.at);
    const theirs = find(foes, command.target, command.target_profile, command.target_at);
    const most = { count: mostOf(ours, command), target_count: theirs?.count };
    return (
      <>
        <BandChoice
          label="Who"
          bands={bands}
          value={ours}
          onChange={(band) => set({ ...keysOf(band), ...deckFor(band, { how: command.how, deck: command.deck }) })}
        />
        <Keys {...props} most={most} names="count" />
        {foe && <BandChoice label="Against" bands={foes} value={theirs} onChange={(band) => set(keysOf(band, true))} />}
        {kind === "fight" && <LikeFights {...props} ours={ours} theirs={theirs} />}
        {kind === "board" && <Crossing {...props} band={ours ?? first} />}
        <Keys {...props} most={most} names="target_count obstacles drop wounds_only" />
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
