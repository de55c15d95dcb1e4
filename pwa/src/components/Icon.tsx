import type { JSX } from "preact";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l4 4L19 7",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 010 12H8",
  more: "M4 7h16M4 12h16M4 17h16",
  ship: "M2 12c1 6 3 8 7 8h13l-3-2 1-5-3 3H7zM12 16v-4M12 2v2M7 4h10c1 3 1 5 0 8H7c1-3 1-5 0-8",
  owed: "M7 3h10M7 21h10M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M15.5 15.5h.1M12 12h.1",
  people: "M9 11a3 3 0 100-6 3 3 0 000 6M3 20c0-8 12-8 12 0M16 5c4 1 4 5 0 6M18 15c2 1 3 3 3 5",
  file: "M12 4v11M8 11l4 4 4-4M5 20h14",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  fire: "M12 3c1 5 6 6 6 12a6 6 0 01-12 0c0-2 1-4 3-5 0 2 1 3 2 3 1-3-1-6 1-10",
  hook: "M12 3v17M5 13c0 9 14 9 14 0M3 15l2-2 2 2M17 15l2-2 2 2M9 6h6",
  oar: "M20 4l-6 6M11 13l-2 2M9 15l-3-1-3 4 3 3 4-3zM11 8l1 3M16 13l-3-1",
  ram: "M3 12h13M11 7l5 5-5 5M20 4v16",
  shot: "M4 20L20 4M13 4h7v7M4 15h5v5",
  swords: "M4 4l14 14M20 4L6 18M15 20l5-5M4 15l5 5",
  bridge: "M3 19h18M6 19V5l13 9M6 19l13-5v3",
  flag: "M6 21V4h12l-3 4 3 4H6",
  waves: "M3 9c3-4 6 4 9 0s6 4 9 0M3 16c3-4 6 4 9 0s6 4 9 0",
  turn: "M20 12a8 8 0 11-3-6M17 2v4h-4",
  alert: "M12 3l10 18H2zM12 10v5M12 18h.1",
};

export type IconName = keyof typeof PATHS;

/** One of our icons by name, or a rule set's own as a path on a 24 by 24 grid. */
export function Icon({ name }: { name: IconName | `M${string}` }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name as IconName] ?? name} />
    </svg>
  );
}
