import { asciiDigits, NUMBER, readAmount } from "./amount";
import { currencyOf, hasThreeDecimals, isIsoCurrency, symbolPattern } from "./currency";
import { phraseMatcher } from "./phrases";
import freeWords from "./words/free.json";

export interface Price {
  /** A decimal string. */
  amount: string;
  /** An ISO 4217 code; null where unknown. */
  currency: string | null;
}

export interface FoundPrice extends Price {
  symbol: string;
  /** The amount and its currency, exactly as written. */
  text: string;
  index: number;
}

export interface PriceOptions {
  /** An ISO code, or text from near the price: it supplies a missing currency and settles "$" or "kr". */
  currencyHint?: string | null;
  /** Where it is known; otherwise it is worked out from the number. */
  decimalSeparator?: string;
}

const LETTER = "A-Za-zÀ-ÖØ-öø-žА-я";
const NOT_IN_WORD = `(?:(?<![${LETTER}])|(?![${LETTER}]))`;
const BEFORE = new RegExp(`${NOT_IN_WORD}(${symbolPattern("before")})(?:(?<![$€£])\\.)?\\s{0,3}$`);
const AFTER = new RegExp(`^(?:[.,]\\s?[-–—]{1,2})?\\s{0,3}(${symbolPattern("after")})${NOT_IN_WORD}`);
const CODE_BEFORE = /\b([A-Z]{3})\s?$/;
const CODE_AFTER = /^\s?([A-Z]{3})\b/;
/** Cents that stand apart, as a superscript leaves them: "119. 95" and "35€ 99". */
const AMOUNT = new RegExp(
  `${NUMBER}(?:(?<![.,]\\d\\d)(?:[.,] |€ ?)\\d\\d(?![\\d%]|[.,]\\d| ?[€%]))?|(?<![\\w.])\\.\\d\\d?(?!\\d)`,
  "g",
);
const CONTEXT = 12;
const FREE = phraseMatcher(freeWords);

/** Reads the first price in a text, however it is written. Null when there is none. */
export function parsePrice(text: string | null | undefined, options: PriceOptions = {}): Price | null {
  if (typeof text !== "string") return null;
  const hint = hintedCurrency(options.currencyHint);
  const plain = asciiDigits(text).replace(/\s+/g, " ");
  const found = findPrices(plain, { ...options, currencyHint: hint })[0];
  const bare = found ? null : bareAmount(plain, options.decimalSeparator ?? (hasThreeDecimals(hint) ? "." : undefined));
  const amount = found?.amount ?? bare ?? (FREE.equals(plain) ? "0" : null);
  return amount === null ? null : { amount, currency: found ? found.currency : hint };
}

/** Every amount that stands with a currency in running text. */
export function findPrices(text: string, { currencyHint, decimalSeparator }: PriceOptions = {}): FoundPrice[] {
  const plain = asciiDigits(text);
  const prices: FoundPrice[] = [];
  let taken = 0;
  for (const match of plain.matchAll(AMOUNT)) {
    const span = currencyAround(plain, match.index, match.index + match[0].length, taken);
    if (!span) continue;
    const currency = span.code ?? currencyOf(span.symbol, currencyHint);
    const mark = decimalSeparator ?? (hasThreeDecimals(currency) && match[0].includes(".") ? "." : undefined);
    const amount = match[0].includes("€")
      ? readAmount(match[0].replace(/\./g, "").replace("€", "."), ".")
      : readAmount(match[0], mark);
    if (amount === null) continue;
    prices.push({ amount, currency, symbol: span.symbol, text: text.slice(span.start, span.end), index: span.start });
    taken = span.end;
  }
  return prices;
}

interface Span {
  symbol: string;
  /** A code beside an ambiguous symbol, as in "$20 CAD". */
  code?: string;
  start: number;
  end: number;
}

function currencyAround(text: string, start: number, end: number, taken: number): Span | null {
  if (text.slice(start, end).includes("€")) return { symbol: "€", start, end };
  const left = text.slice(Math.max(taken, start - CONTEXT), start);
  const right = text.slice(end, end + CONTEXT);
  if (/^ ?%/.test(right)) return null;
  const before = BEFORE.exec(left);
  const beforeFits =
    !before?.[0].includes("\n") ||
    /(?:^|\n)\s*$/.test(text.slice(Math.max(0, start - CONTEXT), start - before[0].length));
  if (before?.[1] && beforeFits && !isModelName(before[1], text.slice(start, end), right)) {
    const code = CODE_AFTER.exec(right)?.[1] ?? CODE_BEFORE.exec(left.slice(0, before.index))?.[1];
    const settles = code && isIsoCurrency(code) && currencyOf(before[1], code) === code;
    return { symbol: before[1], code: settles ? code : undefined, start: start - before[0].length, end };
  }
  const after = AFTER.exec(right);
  if (!after?.[1] || new RegExp(`[${LETTER}]$`).test(left)) return null;
  // In "2 $15.00" the symbol belongs to the number that it touches.
  const claimedByNext = /\s/.test(after[0]) && /^\d/.test(right.slice(after[0].length));
  // A symbol on another line belongs to this number only when it stands there alone.
  const onOwnLine = after[0].includes("\n") && !/^\.?\*?(?:\n|$)/.test(right.slice(after[0].length));
  return claimedByNext || onOwnLine ? null : { symbol: after[1], start, end: end + after[0].length };
}

/** "R2" and "RM500X" name things; "R 199" and "R199.00" are prices. */
function isModelName(symbol: string, number: string, right: string): boolean {
  return /[A-Za-z]$/.test(symbol) && (/^[A-Za-z]/.test(right) || (symbol === "R" && /^\d{1,2}$/.test(number)));
}

/** A number with no currency counts unless it is a percentage or part of a date. */
function bareAmount(text: string, decimalMark: string | undefined): string | null {
  for (const match of text.matchAll(AMOUNT)) {
    const right = text.slice(match.index + match[0].length, match.index + match[0].length + CONTEXT);
    if (/^ ?%/.test(right)) continue;
    return /^(?:[-/]\d+[-/]\d|-0\d)/.test(right) ? null : readAmount(match[0], decimalMark);
  }
  return null;
}

function hintedCurrency(hint: string | null | undefined): string | null {
  if (!hint) return null;
  return currencyOf(hint.trim()) ?? findPrices(hint)[0]?.currency ?? null;
}
