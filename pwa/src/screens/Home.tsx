import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { closedBattlesVersion } from "../closedBattles";
import { toast } from "../components/announce";
import { Button } from "../components/controls";
import { FileButton } from "../components/files";
import { Galley, Icon } from "../components/Icon";
import { useLoaded } from "../components/Screen";
import { attempt } from "../components/sheets";
import { BattlesOutOfReach, NotRemembered } from "../components/storageNotices";
import { UpdateOffer } from "../components/UpdateOffer";
import { allRulesets, playable } from "../engine/catalogue";
import { lookForRulesets } from "../engine/preload";
import { storage } from "../phone";
import { shelfOf } from "../rules/houseRules";
import { StorageLost } from "../sync/storage";

const starting = (): Promise<typeof import("../setup/start")> => import("../setup/start");

/** The name of the house rules that a new battle would take, if they change anything. */
function houseRulesName(ruleset: string): string | undefined {
  const { sets, chosen } = shelfOf(ruleset);
  return Object.keys(sets[chosen]?.settings ?? {}).length ? sets[chosen]?.name || "House rules" : undefined;
}

export function Home(): JSX.Element {
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    document.title = "Trierarch";
  }, []);
  const play = async (ruleset: string): Promise<void> => {
    setBusy(true);
    await attempt("The battle has not started", async () => {
      await (await starting()).startReadyMade(ruleset);
      if (houseRulesName(ruleset)) toast(`Playing by “${houseRulesName(ruleset)}”. See More, Rules.`);
    });
    setBusy(false);
  };
  return (
    <>
      <header class="masthead">
        <Galley />
        <h1>Trierarch</h1>
        <p>Dice, sums and roster sheets for fleets on a table</p>
      </header>
      <main class="stack">
        <UpdateOffer />
        <NotRemembered />
        <div class="pair">
          <a class="button primary" href="#/new">
            New battle
          </a>
          <a class="button primary" href="#/join">
            Join by code
          </a>
        </div>
        <MyBattles />
        <h3>Resolve something now</h3>
        <RulesetLinks to="#/resolve" />
        <h3>Ready to play</h3>
        <div class="card list">
          {playable.value
            .filter(({ readyMade }) => readyMade)
            .map(({ id, title, readyMade }) => (
              <Button key={id} class="line" icon="ship" disabled={busy} onClick={() => play(id)}>
                <span>
                  {readyMade} <small>{title}</small>
                  {houseRulesName(id) && <span class="tag house">House rules: {houseRulesName(id)}</span>}
                </span>
              </Button>
            ))}
        </div>
        <div class="pair">
          <a class="button" href="#/rules">
            Rules and house rules
          </a>
          <FileButton onFile={async (file) => (await import("./openFile")).openFile(file)}>
            Open a saved battle
          </FileButton>
        </div>
        {!isSecureContext && (
          <small>
            This address is plain HTTP. Everything works, with or without a signal, except opening or reloading the app
            while you have none.
          </small>
        )}
      </main>
    </>
  );
}

function MyBattles(): JSX.Element | null {
  const { value: [battles, outbox] = [[], []], error } = useLoaded(
    () => Promise.all([storage.battles(), storage.outbox()]),
    [closedBattlesVersion.value],
  );
  if (error) return error instanceof StorageLost ? <BattlesOutOfReach /> : <p class="notice">{error.message}</p>;
  if (!battles.length) return null;
  return (
    <>
      <h3>My battles</h3>
      <div class="card list">
        {battles
          .sort((a, b) => b.touched - a.touched)
          .map(({ key, name, turn, touched, remote, seat }) => {
            const waiting = outbox.filter(({ battle }) => battle === key);
            const refused = waiting.filter(({ problem }) => problem).length;
            const unsent = waiting.length - refused;
            const day = new Date(touched).toLocaleDateString([], { day: "numeric", month: "short" });
            return (
              <a key={key} class="button line" href={`#/battle/${key}`}>
                <span class="grow">
                  {name} <small>{`Turn ${turn} · ${day} · ${remote ? seat.name : "on this phone only"}`}</small>
                </span>
                {unsent > 0 && <span class="tag warn">{unsent} unsent</span>}
                {refused > 0 && <span class="tag warn">{refused} not accepted</span>}
                <Icon name="next" />
              </a>
            );
          })}
      </div>
    </>
  );
}

/** A link to `to`/<id> for each rule set. A new battle needs the rule set on the phone; the other screens do not. */
export function RulesetLinks({ to, error }: { to: string; error?: Error }): JSX.Element {
  useEffect(lookForRulesets, []);
  return (
    <div class="card list">
      {error && (
        <p class="bad" role="alert">
          {error.message}
        </p>
      )}
      {(to === "#/new" ? playable : allRulesets).value.map(({ id, title, about }) => (
        <a key={id} class="button line" href={`${to}/${id}`}>
          <span class="grow">
            {title} <small>{about}</small>
          </span>
          <Icon name="next" />
        </a>
      ))}
    </div>
  );
}
