import type { JSX } from "preact";
import type { Drawn, Figures } from "../../diagrams/figures";
import { counting, type Point, towards, wedge } from "../../diagrams/geometry";
import { Arrow, Diagram, Hull, type HullProps, Label, North, Span } from "../../diagrams/parts";

function Ship(props: HullProps): JSX.Element {
  return <Hull rig="sail" {...props} />;
}

export function PointsOfSail({ figures: { of } }: Drawn): JSX.Element {
  const [bow, stern, inches] = [of("bow_on_under"), of("astern_over"), `${of("sail_inches")}"`];
  const ship: Point = [160, 108];
  return (
    <Diagram
      height={190}
      says={`With the wind bow on, under ${bow}° off her bow, a ship sails ${inches}. Abeam, from the side, she adds a die. Astern, over ${stern}° off, she adds two.`}
    >
      <path class="zone bad" d={wedge(ship, 72, 90 - bow, 90 + bow)} />
      <path class="zone good" d={wedge(ship, 72, 90 + stern, 450 - stern)} />
      <Ship at={ship} heading={90} />
      {[0, 90, 180, 270].map((from) => (
        <Arrow key={from} class="wind" from={towards(ship, from, 66)} to={towards(ship, from, 38)} />
      ))}
      <Label at={[160, 18]}>{`Wind abeam\nD6+${inches}`}</Label>
      <Label at={[48, 18]}>D6: a die</Label>
      <Label at={[276, 104]} class="bad">{`Bow on\n${inches}`}</Label>
      <Label at={[44, 104]} class="good">{`Astern\n2D6+${inches}`}</Label>
      <Label at={towards(ship, 90 + bow, 94)}>{`${bow}°`}</Label>
      <Label at={towards(ship, 90 + stern, 94)}>{`${stern}°`}</Label>
    </Diagram>
  );
}

/** The tightest course of one stretch, turning one way and then the other. */
export function TurnUnderSail({ figures: { of, shown }, size = "medium" }: Drawn & { size?: string }): JSX.Element {
  const [runId, turnsId] = [`${size}.run_before_turn`, `${size}.turns_per_ten_inches`];
  const [run, stretch, sharpest] = [of(runId), of("stretch_inches"), of("sharpest_turn")];
  const turns = counting(of(turnsId)).filter((turn) => (turn + 1) * run < stretch).length;
  const legs = [...counting(turns).map(() => run), stretch - turns * run];
  const headingOf = (leg: number): number => 90 - (leg % 2) * sharpest;
  const rise = legs.reduce((sum, inches, leg) => sum - towards([0, 0], headingOf(leg), inches)[1], 0);
  const inch = Math.min(22, 84 / Math.max(rise, 1));
  const marks: Point[] = [[56, 112]];
  for (const [leg, inches] of legs.entries()) marks.push(towards(marks[leg] as Point, headingOf(leg), inches * inch));
  const [last, end] = marks.slice(-2) as [Point, Point];
  const limit = `A ${size} ship: ${shown(turnsId)} ${of(turnsId) === 1 ? "turn" : "turns"} in each ${stretch}"`;
  const straight = `${shown(runId, '"')} straight before each turn`;
  return (
    <Diagram height={190} says={`A turn under sail is ${sharpest}° at most. ${limit}, with ${straight}.`}>
      {marks.slice(1, -1).map((mark, turn) => (
        <path key={turn} class="zone good" d={wedge(mark, 28, 90 - sharpest, 90)} />
      ))}
      <Ship at={[32, 112]} heading={90} length={48} />
      <Arrow from={last} to={end} path={`M${marks.join(" ")}`} />
      {turns > 0 && (
        <>
          <Span from={[56, 126]} to={[56 + run * inch, 126]} />
          <Label at={[128 + run * inch, 124]}>{`Up to ${sharpest}°`}</Label>
        </>
      )}
      <Label at={[160, 150]}>{`${straight}\n${limit}`}</Label>
      {`${limit}${straight}`.includes("*") && <Label at={[90, 18]}>* Our stand-in</Label>}
    </Diagram>
  );
}

export function Contact(): JSX.Element {
  return (
    <Diagram
      height={160}
      says="Headlong: a bow meets a bow, a stern, or a side squarely. Alongside: any other contact, after which the hulls are swung together."
    >
      <Ship at={[76, 26]} heading={90} side={1} />
      <Ship at={[76, 64]} />
      <Arrow from={[100, 90]} to={[100, 54]} />
      <Label at={[76, 118]}>{"Headlong\nbest to ram"}</Label>
      <Ship at={[256, 50]} side={1} />
      <Ship at={[226, 50]} heading={45} ghost />
      <Ship at={[237, 58]} />
      <Arrow from={[212, 90]} to={[226, 92]} path="M202 78q6 14 24 14" />
      <Label at={[240, 118]}>{"Alongside\nbest to board"}</Label>
    </Diagram>
  );
}

export function Scoring(): JSX.Element {
  return (
    <Diagram height={150} says="Ram a ship until she sinks, or board her and beat everyone on her deck.">
      <Ship at={[80, 30]} heading={100} side={1} ghost />
      <Ship at={[80, 68]} />
      <Label at={[80, 118]}>{"Sink her\nby ramming"}</Label>
      <Ship at={[230, 54]} />
      <Ship at={[250, 54]} side={1} />
      <Arrow from={[232, 62]} to={[254, 62]} />
      <Label at={[240, 118]}>{"Or clear her deck\nand take her"}</Label>
    </Diagram>
  );
}

/** Inches between the ships of the coached game: within any move, whatever the wind. */
export function opening({ of }: Figures): number {
  return Math.max(0, Math.min(of("oar_inches"), of("sail_inches")) - 1);
}

export function Start({ figures }: Drawn): JSX.Element {
  const gap = `${opening(figures)}"`;
  return (
    <Diagram
      height={200}
      says={`Gondor's ships point north. Umbar 1 points at the bow of Gondor 1, ${gap} away. A ship's length to the east, Umbar 2 faces Gondor 2 in the same way.`}
    >
      {[90, 220].map((x, ship) => (
        <g key={x}>
          <Hull at={[x, 40]} heading={180} side={1} length={64} name={`${ship + 1}`} />
          <Ship at={[x, 160]} length={64} name={`${ship + 1}`} />
          <Span from={[x, 74]} to={[x, 126]} />
          <Label at={[x + 18, 104]}>{gap}</Label>
        </g>
      ))}
      <Label at={[155, 44]}>Umbar</Label>
      <Label at={[155, 164]}>Gondor</Label>
      <North at={[298, 18]} />
    </Diagram>
  );
}
