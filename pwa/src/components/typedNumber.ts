import { plainDigits } from "../digits";

export interface NumberRange {
  low: number;
  high: number;
  /** Let a value have a fraction, as a distance may. */
  fractions?: boolean;
}

export function nearestIn({ low, high, fractions }: NumberRange, wanted: number): number {
  return Math.min(high, Math.max(low, fractions ? Math.round(wanted * 1000) / 1000 : Math.round(wanted)));
}

/** The nearest allowed value to what was typed, if it is a number at all, and why it was not taken as it stands. */
export function readNumber(typed: string, range: NumberRange): { value?: number; fault?: string } {
  const text = plainDigits(typed.normalize("NFKC")).trim().replace("−", "-");
  if (["", "-"].includes(text)) return {};
  const form = range.fractions ? /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/ : /^[-+]?\d+$/;
  if (!form.test(text)) return { fault: `“${typed.trim()}” is not a ${range.fractions ? "" : "whole "}number.` };
  const wanted = Number(text.replace(",", "."));
  const value = nearestIn(range, wanted);
  if (value === wanted) return { value };
  if (wanted > range.high) return { value, fault: `${text} is too high: the most is ${value}.` };
  if (wanted < range.low) return { value, fault: `${text} is too low: the least is ${value}.` };
  return { value, fault: `${text} is rounded to ${value}.` };
}
