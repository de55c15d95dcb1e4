const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, from 0 to 9. */
function worthOf(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/** `text` with the digits of any script, such as Arabic or Devanagari, as 0 to 9. */
export function plainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => `${worthOf(digit)}`);
}
