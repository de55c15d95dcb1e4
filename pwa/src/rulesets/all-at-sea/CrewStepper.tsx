import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { enterCommand } from "../../battle/actions/enterCommand";
import { shipById } from "../../battle/state/ships";
import { battle, openKey } from "../../battle/state/signals";
import { Stepper } from "../../components/controls";
import type { Vessel } from "./vessel";

const PAUSE_MS = 700;

/** Every tap shows at once. A run of them is entered as one nomination, at a pause or before the player's next act. */
export function CrewStepper({ ship, hands, pace }: { ship: Vessel; hands: number; pace: string }): JSX.Element {
  const [wanted, setWanted] = useState<number>();
  const box = useRef<HTMLDivElement>(null);
  const waiting = useRef<{ enter: () => void; timer: ReturnType<typeof setTimeout> } | null>(null);
  const flush = (): void => {
    const run = waiting.current;
    waiting.current = null;
    clearTimeout(run?.timer);
    run?.enter();
  };
  useEffect(() => {
    const elsewhere = ({ target }: Event): unknown => box.current?.contains(target as Node) || flush();
    const events = ["pointerdown", "keydown", "visibilitychange"];
    for (const name of events) document.addEventListener(name, elsewhere, true);
    return () => {
      for (const name of events) document.removeEventListener(name, elsewhere, true);
      flush();
    };
  }, []);
  const nominated = Math.min(ship.crew, hands);
  const change = (sailors: number): void => {
    const [key, { turn }] = [openKey.value, battle.value];
    const enter = async (): Promise<void> => {
      if (openKey.value === key && sailors !== Math.min(shipById<Vessel>(ship.id).crew, hands)) {
        await enterCommand({ type: "all-at-sea.crew", ship: ship.id, sailors, turn }, { quiet: true });
      }
      setWanted((latest) => (latest === sailors && !waiting.current ? undefined : latest));
    };
    clearTimeout(waiting.current?.timer);
    waiting.current = { enter, timer: setTimeout(flush, PAUSE_MS) };
    setWanted(sailors);
  };
  return (
    <div ref={box}>
      <Stepper label="Crew" help={pace} high={hands} value={wanted ?? nominated} onChange={change} />
    </div>
  );
}
