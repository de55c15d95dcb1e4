import type { JSX } from "preact";
import type { Drawn, Figures } from "../../diagrams/figures";
import { counting, type Point, wedge } from "../../diagrams/geometry";
import { Arrow, Diagram, Hull, Label, North, Span } from "../../diagrams/parts";

export function RamArc({ figures }: Drawn): JSX.Element {
  const arc = figures.of("ram_arc");
  const target: Point = [150, 85];
  return (
    <Diagram
      says={`A ship may be rammed in the side or the stern, but not from within ${arc}° either side of her bow.`}
    >
      <path class="zone good" d={wedge(target, 78, 90 + arc, 450 - arc)} />
      <path class="zone bad" d={wedge(target, 110, 90 - arc, 90 + arc)} />
      <path class="span" d={`M${target}h110`} stroke-dasharray="2 4" />
      <Hull at={target} heading={90} side={1} />
      <Hull at={[146, 143]} length={46} />
      <Arrow from={[146, 117]} to={[146, 100]} />
      <Hull at={[62, 85]} heading={90} length={46} />
      <Arrow from={[90, 85]} to={[116, 85]} />
      <Label at={[138, 38]} class="good">
        {"Ram side\nor stern"}
      </Label>
      <Label at={[218, 72]}>{`${arc}°`}</Label>
      <Label at={[218, 108]}>{`${arc}°`}</Label>
      <Label at={[288, 82]} class="bad">
        {"No\nram"}
      </Label>
    </Diagram>
  );
}

export function Rake(): JSX.Element {
  return (
    <Diagram
      height={140}
      says="A ship rows close along at least half an enemy's length, through the oars on one side. Port is the enemy's left, and starboard her right."
    >
      <Hull at={[190, 56]} heading={270} side={1} length={90} />
      <path class="zone bad" d="M145 68h45v16h-45z" />
      <Hull at={[50, 92]} heading={90} length={70} ghost />
      <Hull at={[155, 92]} heading={90} length={70} />
      <Arrow from={[88, 92]} to={[116, 92]} />
      <Span from={[145, 116]} to={[190, 116]} />
      <Label at={[168, 133]}>Half her length, or more</Label>
      <Label at={[190, 22]}>Starboard: her right</Label>
      <Label at={[262, 96]}>{"Port:\nher left"}</Label>
    </Diagram>
  );
}

export function Ranges({ figures }: Drawn): JSX.Element {
  const [hooks, engines] = [figures.of("range.grapple"), figures.of("range.artillery")];
  const inch = 170 / Math.max(hooks, engines, 1);
  const reach = (inches: number, y: number, name: string): JSX.Element => (
    <>
      <Span from={[47, y]} to={[47 + inches * inch, y]} />
      <Hull at={[53 + inches * inch, y]} side={1} length={46} />
      <Label at={[Math.min(266, 112 + inches * inch), y - (inches * inch > 140 ? 4 : -4)]}>
        {`${name}${inches * inch > 140 ? "\n" : " "}${inches}"`}
      </Label>
    </>
  );
  return (
    <Diagram
      height={140}
      says={`Measure from hull to hull. A grapple or a corvus reaches ${hooks}", and artillery ${engines}".`}
    >
      <path class="zone" d={`M47 6h${engines * inch}v128H47z`} />
      <path class="zone good" d={`M47 6h${hooks * inch}v128H47z`} />
      <Hull at={[41, 38]} length={46} />
      <Hull at={[41, 102]} length={46} />
      {reach(hooks, 38, "Grapple")}
      {reach(engines, 102, "Shoot")}
    </Diagram>
  );
}

export function Scoring({ figures }: Drawn): JSX.Element {
  const [sunk, captured] = [figures.of("points.sunk"), figures.of("points.captured")];
  return (
    <Diagram
      height={180}
      says={`A ship has square boxes for her hull and round ones for her marines. Ram her and sink her for ${sunk}. Board her and capture her for ${captured}.`}
    >
      <Hull at={[80, 28]} heading={100} side={1} />
      <Hull at={[80, 64]} />
      <Hull at={[220, 52]} />
      <Hull at={[260, 52]} side={1} />
      <Arrow from={[230, 44]} to={[251, 44]} />
      <Arrow from={[230, 60]} to={[251, 60]} />
      {counting(8).map((box) => {
        const x = box < 4 ? 42 + box * 20 : 122 + box * 20;
        return (
          <g key={box} class="span">
            <rect x={x} y="106" width="16" height="16" rx={box < 4 ? 1 : 8} />
            <path class="arrow bad" d={`M${x + 4} 110l8 8m0-8l-8 8`} />
          </g>
        );
      })}
      <Label at={[80, 144]}>{`Smash her hull\nSunk: +${sunk}`}</Label>
      <Label at={[240, 144]}>{`Beat her marines\nCaptured: +${captured}`}</Label>
    </Diagram>
  );
}

/** Inches between the ships of the coached game, so that either side can both ram and shoot. */
export function opening({ of }: Figures): number {
  return Math.min(of("range.artillery"), of("speed.regular"), of("speed.experienced"));
}

export function Start({ figures }: Drawn): JSX.Element {
  const gap = `${opening(figures)}"`;
  return (
    <Diagram
      height={190}
      says={`Rome 1 points at the side of Carthage 1, ${gap} away. A hand's width to the right, Carthage 2 points at the side of Rome 2, ${gap} away.`}
    >
      <Hull at={[80, 40]} heading={270} side={1} name="1" />
      <Hull at={[80, 138]} name="1" />
      <Span from={[80, 48]} to={[80, 110]} />
      <Label at={[96, 84]}>{gap}</Label>
      <Hull at={[220, 52]} heading={180} side={1} name="2" />
      <Hull at={[220, 150]} heading={90} name="2" />
      <Span from={[220, 80]} to={[220, 142]} />
      <Label at={[236, 115]}>{gap}</Label>
      <Label at={[150, 18]}>Carthage</Label>
      <Label at={[150, 182]}>Rome</Label>
      <North at={[298, 18]} />
    </Diagram>
  );
}
