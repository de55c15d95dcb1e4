const SHORTEST = 40;

/**
 * JSON with each repeated part written once, as `[parts, whole]`, where `{"$": n}` stands for part n.
 * The catalogue repeats itself over distances too long for gzip to see. `src/engine/unpack.ts` undoes this.
 */
export function pack(whole) {
  const counts = new Map();
  const count = (value) => {
    const text = JSON.stringify(value);
    if (text.length < SHORTEST) return;
    counts.set(text, (counts.get(text) ?? 0) + 1);
    if (counts.get(text) === 1 && typeof value === "object") Object.values(value).forEach(count);
  };
  count(whole);

  const parts = [];
  const places = new Map();
  const inside = (value) => {
    if (Array.isArray(value)) return value.map(shared);
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shared(part)]));
  };
  const shared = (value) => {
    const text = JSON.stringify(value);
    if (!(counts.get(text) > 1)) return inside(value);
    if (!places.has(text)) places.set(text, parts.push(inside(value)) - 1);
    return { $: places.get(text) };
  };
  return [parts, shared(whole)];
}
