import { WORDS } from "@/lib/lexicon";
import { asciiDigits, NUMBER, readAmount } from "./amount";
import { currencyOf, hasThreeDecimals } from "./currency";
import { type CurrencySpan, currencyAround } from "./currency-span";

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

/** Cents that stand apart, as a superscript leaves them: "119. 95" and "35€ 99". */
const LOOSE_CENTS = String.raw`(?<![.,]\d\d)(?:[.,] |€ ?)\d\d(?![\d%]|[.,]\d| ?[€%]| [\p{L}\d]{4})`;
const AMOUNT = new RegExp(String.raw`${NUMBER}(?:${LOOSE_CENTS})?|(?<![\p{L}\d.])\.\d\d?(?![\d.,])`, "gu");
const RANGE_DASH = /^ ?(?:[-–—~～]|to|bis|à|a) ?$/;

/** Reads the first price in a text, however it is written. Null when there is none. */
export function parsePrice(text: string | null | undefined, options: PriceOptions = {}): Price | null {
  if (typeof text !== "string") return null;
  const hint = hintedCurrency(options.currencyHint);
  const plain = asciiDigits(text)
    .replace(/\s+/g, " ")
    .replace(/([$€£])\.(?=\d{1,3}[.,]\d)/, "$1");
  const found = findPrices(plain, { ...options, currencyHint: hint })[0];
  if (found) return { amount: found.amount, currency: found.currency };
  const mark = options.decimalSeparator ?? (hasThreeDecimals(hint) ? "." : undefined);
  const amount = bareAmount(plain, mark) ?? (WORDS.free.equals(plain) ? "0" : null);
  return amount === null ? null : { amount, currency: hint };
}

/** Every amount that stands with a currency in running text. */
export function findPrices(text: string, options: PriceOptions = {}): FoundPrice[] {
  const plain = asciiDigits(text);
  const prices: FoundPrice[] = [];
  let taken = 0;
  let bare: RegExpExecArray | null = null;
  for (const match of plain.matchAll(AMOUNT)) {
    const span = currencyAround(plain, match.index, match.index + match[0].length, taken);
    const price = span && priceOf(text, match[0], span, options);
    if (span && price) {
      const low =
        bare &&
        opensRange(plain, bare, match) &&
        priceOf(text, bare[0], { ...span, start: bare.index, end: bare.index + bare[0].length }, options);
      if (low && Number(low.amount) < Number(price.amount)) prices.push(low);
      prices.push(price);
      taken = span.end;
    }
    bare = price ? null : match;
  }
  return prices;
}

function priceOf(text: string, number: string, span: CurrencySpan, options: PriceOptions): FoundPrice | null {
  const currency = span.code ?? currencyOf(span.symbol, options.currencyHint);
  const mark = options.decimalSeparator ?? (hasThreeDecimals(currency) && number.includes(".") ? "." : undefined);
  const amount = number.includes("€")
    ? readAmount(number.replaceAll(".", "").replace("€", "."), ".")
    : readAmount(number, mark);
  if (amount === null) return null;
  return { amount, currency, symbol: span.symbol, text: text.slice(span.start, span.end), index: span.start };
}

/** In "12,50 – 19,90 €" one symbol serves both; in "Kettle 2 – 19,90 €" the numbers are not alike. */
function opensRange(text: string, low: RegExpExecArray, high: RegExpExecArray): boolean {
  const gap = text.slice(low.index + low[0].length, Math.min(high.index, low.index + low[0].length + 8));
  const hasCents = (number: string): boolean => /[.,]\d\d$/.test(number);
  return RANGE_DASH.test(gap) && hasCents(low[0]) === hasCents(high[0]) && high[0].length - low[0].length <= 2;
}

/** A number with no currency counts unless it is a percentage or part of a date. */
function bareAmount(text: string, decimalMark: string | undefined): string | null {
  for (const match of text.matchAll(AMOUNT)) {
    const right = text.slice(match.index + match[0].length, match.index + match[0].length + 12);
    if (/^ ?%/.test(right)) continue;
    return /^(?:[-/]\d+[-/]\d|-0\d)/.test(right) ? null : readAmount(match[0], decimalMark);
  }
  return null;
}

function hintedCurrency(hint: string | null | undefined): string | null {
  if (!hint) return null;
  return currencyOf(hint.trim()) ?? findPrices(hint)[0]?.currency ?? null;
}
