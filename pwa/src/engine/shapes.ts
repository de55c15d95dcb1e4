import type { Field, Shape, Values } from "./types";

/** What a form starts with for this shape. A ship, side or entry has no start: the player must pick one. */
export function startOf(shape: Shape | Field): unknown {
  if (shape.default !== undefined && !("required" in shape && shape.required)) return shape.default;
  if (shape.start != null) return shape.start;
  if (shape.nullable) return null;
  switch (shape.kind) {
    case "whole":
    case "distance":
      return Math.max(shape.low ?? 0, 0);
    case "flag":
      return false;
    case "text":
      return shape.suggestions?.[0] ?? "";
    case "choice":
      return shape.choices?.[0]?.value;
    case "list":
      return Array.from({ length: shape.low ?? 0 }, () => startOf(shape.item as Shape)).filter(
        (item) => item !== undefined,
      );
    case "record":
      return startsOf(shape.fields ?? []);
    case "map":
      return {};
  }
}

export function startsOf(fields: Field[]): Values {
  return Object.fromEntries(fields.map((field) => [field.name, startOf(field)]));
}

/** `lost_sunk` or `line-ahead` as a player would read it. */
export function inWords(name: string): string {
  return name.replace(/[-_.]/g, " ").replace(/^./, (first) => first.toUpperCase());
}

/** A value in words, for a summary line. */
export function describe(shape: Shape, value: unknown): string {
  if (value == null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map((item) => describe(shape.item ?? shape, item)).join(", ") || "none";
  if (shape.kind === "distance") return `${value}″`;
  if (typeof value === "object") {
    const parts = Object.entries(value).map(([name, part]) => {
      const field = shape.fields?.find((each) => each.name === name);
      return `${field?.label ?? inWords(name)} ${describe(field ?? shape.item ?? shape, part)}`;
    });
    return parts.join(", ") || "none";
  }
  return shape.choices?.find((choice) => choice.value === value)?.label ?? `${value}`;
}
