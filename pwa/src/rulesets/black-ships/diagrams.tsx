import type { JSX } from "preact";
import type { Drawn, Figures } from "../../diagrams/figures";
import { arc, counting, type Point, towards } from "../../diagrams/geometry";
import { Arrow, Diagram, Hull, type HullProps, Label, Span } from "../../diagrams/parts";

const DEPTH = 44;
const WIDTH = DEPTH / 2;

function Base(props: HullProps): JSX.Element {
  return <Hull length={DEPTH} rig="base" {...props} />;
}

export function moveOf({ of }: Figures, how: "alone" | "in_formation"): string {
  return `${of(`move.${how}`) * of("base_depth_mm")} mm`;
}

export function Wheeling({ figures }: Drawn): JSX.Element {
  const pivot: Point = [110, 136];
  const radius = 4 * WIDTH;
  const angle = Math.min(90, ((figures.of("move.in_formation") * DEPTH) / radius) * (180 / Math.PI));
  const move = moveOf(figures, "in_formation");
  const outer = (bearing: number): Point => towards(pivot, bearing, radius + 20);
  return (
    <Diagram says={`A line wheels like a gate. The inner ship turns on the spot, and the outer ship goes ${move}.`}>
      {[0, angle].map((turned, after) =>
        counting(5).map((ship) => (
          <Base key={ship} at={towards(pivot, 90 - turned, ship * WIDTH)} heading={-turned} ghost={!after} />
        )),
      )}
      <Arrow from={outer(95 - angle)} to={outer(90 - angle)} path={arc(pivot, radius + 20, 90 - angle, 90)} />
      <Label at={[262, 62]}>{`Outer ship\n${move}`}</Label>
      <Label at={[46, 118]}>{"Inner ship\nonly turns"}</Label>
    </Diagram>
  );
}

export function ChangingShape({ figures }: Drawn): JSX.Element {
  const most = moveOf(figures, "alone");
  return (
    <Diagram
      says={`Three ships in line ahead, one behind another, move up into line abreast, side by side. None goes more than ${most}.`}
    >
      {counting(3).map((ship) => (
        <g key={ship}>
          <Base at={[56, 30 + ship * DEPTH]} name={`${ship + 1}`} />
          {ship > 0 && <Base at={[250, 30 + ship * DEPTH]} ghost />}
          <Base at={[250 + ([0, -WIDTH, WIDTH][ship] as number), 30]} name={`${ship + 1}`} />
        </g>
      ))}
      <Arrow from={[228, 70]} to={[228, 56]} path="M238 78q-10 0-10-22" />
      <Arrow from={[272, 70]} to={[272, 56]} path="M262 120q10 0 10-64" />
      <Arrow from={[110, 56]} to={[185, 56]} />
      <Label at={[148, 82]}>{`Each goes\n${most} at most`}</Label>
      <Label at={[56, 160]}>Line ahead</Label>
      <Label at={[250, 160]}>Line abreast</Label>
    </Diagram>
  );
}

export function Flank({ figures }: Drawn): JSX.Element {
  const bonus = figures.of("factor.flank");
  const added = bonus < 0 ? `−${-bonus}` : `+${bonus}`;
  return (
    <Diagram height={150} says={`Meeting an enemy bow to bow adds nothing. Striking her side, her flank, is ${added}.`}>
      <Base at={[76, 36]} heading={180} side={1} />
      <Base at={[76, 80]} />
      <Arrow from={[98, 98]} to={[98, 66]} />
      <Label at={[76, 124]}>{"Head on\nno bonus"}</Label>
      <Base at={[230, 47]} heading={270} side={1} />
      <Base at={[230, 80]} />
      <Arrow from={[252, 98]} to={[252, 66]} />
      <Label at={[230, 124]} class="good">{`Her side: the flank\n${added}`}</Label>
    </Diagram>
  );
}

export function Scoring(): JSX.Element {
  return (
    <Diagram
      height={150}
      says="A formation that loses a fight breaks up. A lone ship that loses is rammed and removed."
    >
      <Base at={[50, 30]} heading={210} side={1} />
      <Base at={[104, 30]} heading={150} side={1} />
      <Base at={[66, 80]} />
      <Base at={[88, 80]} />
      <Label at={[77, 124]}>{"A beaten line\nbreaks up"}</Label>
      <Base at={[236, 36]} heading={170} side={1} ghost />
      <Base at={[240, 80]} />
      <Label at={[240, 124]}>{"A beaten lone\nship is lost"}</Label>
    </Diagram>
  );
}

export function Start({ figures }: Drawn): JSX.Element {
  const gap = moveOf(figures, "in_formation");
  return (
    <Diagram
      height={190}
      says={`Each side's two ships stand side by side with bases touching. The pairs face each other, ${gap} apart.`}
    >
      {counting(2).map((ship) => (
        <g key={ship}>
          <Base at={[149 + ship * WIDTH, 32]} heading={180} side={1} name={`${ship + 1}`} />
          <Base at={[149 + ship * WIDTH, 158]} name={`${ship + 1}`} />
        </g>
      ))}
      <Span from={[160, 54]} to={[160, 136]} />
      <Label at={[198, 99]}>{gap}</Label>
      <Label at={[84, 36]}>Corinth</Label>
      <Label at={[84, 162]}>Athens</Label>
    </Diagram>
  );
}
