/** Bearings are degrees clockwise from the top of the picture. */

export type Point = [x: number, y: number];

export function towards([x, y]: Point, bearing: number, distance: number): Point {
  const angle = (bearing * Math.PI) / 180;
  return [x + Math.sin(angle) * distance, y - Math.cos(angle) * distance];
}

/** The path of a clockwise arc. */
export function arc(centre: Point, radius: number, from: number, to: number): string {
  const [start, end] = [towards(centre, from, radius), towards(centre, to, radius)];
  return `M${start}A${radius} ${radius} 0 ${+(to - from > 180)} 1 ${end}`;
}

export function wedge(centre: Point, radius: number, from: number, to: number): string {
  return `${arc(centre, radius, from, to)}L${centre}z`;
}

/** A hull from above, about the origin with her bow at the top. */
export function hullOutline(length: number, beam: number): string {
  const [l, b] = [length / 2, beam / 2];
  const starboard = `C${b * 0.7} ${-l * 0.7} ${b} ${-l * 0.4} ${b} 0Q${b} ${l * 0.6} ${b * 0.55} ${l}`;
  return `M0 ${-l}${starboard}H${-b * 0.55}Q${-b} ${l * 0.6} ${-b} 0C${-b} ${-l * 0.4} ${-b * 0.7} ${-l * 0.7} 0 ${-l}`;
}

export function counting(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
