/** Digits with their grouping and decimal marks. A space groups only in threes. */
export const NUMBER = String.raw`(?:\d{1,3}(?:[ \u00a0\u202f\u2009]\d{3}(?!\d)){1,5}|\d{1,15})(?:[.,'’]\d{1,24}){0,6}`;

const ZEROS = [0x660, 0x6f0, 0x966, 0xff10];

/** Arabic, Devanagari and full-width digits and marks as ASCII; every character keeps its place. */
export function asciiDigits(text: string): string {
  return text.replace(
    /[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\uff10-\uff19٫٬，．\u200e\u200f\u061c]/g,
    (character) => {
      const code = character.charCodeAt(0);
      const zero = ZEROS.find((first) => code >= first && code <= first + 9);
      if (zero !== undefined) return String(code - zero);
      return "٫．".includes(character) ? "." : "٬，".includes(character) ? "," : " ";
    },
  );
}

/** A written number as a decimal string; null when its marks make it a date or a version. */
export function readAmount(written: string, decimalMark?: string): string | null {
  const number = written.replace(/[\s'’]/g, "");
  const mark = decimalMark ?? guessDecimalMark(number);
  const cut = mark ? number.lastIndexOf(mark) : -1;
  const whole = cut < 0 ? number : number.slice(0, cut);
  if (!/^\d*(?:(?:[.,]\d{2,3})*[.,]\d{3})?$/.test(whole)) return null;
  const fraction = cut < 0 ? "" : number.slice(cut + 1).replace(/\D/g, "");
  const units = whole.replace(/\D/g, "").replace(/^0+/, "") || "0";
  return fraction ? `${units}.${fraction}` : units;
}

function guessDecimalMark(number: string): string | null {
  const [, before = "", mark, after = ""] = /^(.*)([.,])(\d*)$/.exec(number) ?? [];
  if (!mark) return null;
  const groups =
    after.length === 3 && /^[1-9]\d{0,2}(?:$|[.,])/.test(before) && !before.includes(mark === "." ? "," : ".");
  return groups ? null : mark;
}

/** "19.9" and "19.90" are the same amount. */
export function sameAmount(a: string, b: string): boolean {
  return shortest(a) === shortest(b);
}

export function isZero(amount: string): boolean {
  return !/[1-9]/.test(amount);
}

function shortest(amount: string): string {
  return amount.includes(".") ? amount.replace(/\.?0*$/, "") : amount;
}
