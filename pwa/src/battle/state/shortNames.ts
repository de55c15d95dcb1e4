const isLong = (name: string): boolean => name.length > 14;
const byItsStart = (name: string): string => name.replace(/^(.{11}\S?).{3,}$/u, "$1…");
const byItsEnd = (name: string): string => name.replace(/^.{3,}?\s(.{1,12})$|^.{3,}(.{12})$/u, "…$1$2");

/** Long names keep their starts, or their ends if only those tell them apart. If neither does, they stay whole. */
export function withShortNames(text: string, names: string[]): string {
  const isTelling = (cut: (name: string) => string): boolean =>
    names.every((name, at) => !isLong(name) || !names[1 - at]?.includes(cut(name).replace("…", "")));
  const cut = [byItsStart, byItsEnd].find(isTelling);
  const longestFirst = names.filter(isLong).sort((one, other) => other.length - one.length);
  return cut ? longestFirst.reduce((short, name) => short.split(name).join(cut(name)), text) : text;
}
