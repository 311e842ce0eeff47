import { isIsoCurrency, mayMean, symbolPattern } from "./currency";

/** An amount together with its currency, as a stretch of text. */
export interface CurrencySpan {
  symbol: string;
  /** A code beside an ambiguous symbol, as in "$20 CAD". */
  code?: string;
  start: number;
  end: number;
}

const CONTEXT = 12;
const LETTER = "[A-Za-zÀ-ÖØ-öø-žА-я]";
const WORD_EDGE = `(?:(?<!${LETTER})|(?!${LETTER}))`;
const SYMBOL_BEFORE = new RegExp(`${WORD_EDGE}(${symbolPattern("before")})(?:(?<![$€£])\\.)?\\s{0,3}$`);
const SYMBOL_AFTER = new RegExp(`^(?:[.,]\\s?[-–—]{1,2})?\\s{0,3}(${symbolPattern("after")})${WORD_EDGE}`);
const ENDS_IN_LETTER = new RegExp(`${LETTER}$`);

/** The currency that goes with the number from `start` to `end`. Text before `taken` is an earlier price's. */
export function currencyAround(text: string, start: number, end: number, taken: number): CurrencySpan | null {
  const number = text.slice(start, end);
  if (number.includes("€")) return { symbol: "€", start, end };
  const left = text.slice(Math.max(taken, start - CONTEXT), start);
  const right = text.slice(end, end + CONTEXT);
  if (/^ ?%/.test(right)) return null;
  const found = symbolBefore(left, number, right) ?? symbolAfter(left, right) ?? dashAfter(left, right);
  if (!found) return null;
  const code =
    /^\s?([A-Z]{3})\b/.exec(right.slice(found.after))?.[1] ??
    /\b([A-Z]{3})\s?$/.exec(left.slice(0, left.length - found.before))?.[1];
  const settles = code !== undefined && isIsoCurrency(code) && mayMean(found.symbol, code);
  return {
    symbol: found.symbol,
    code: settles ? code : undefined,
    start: start - found.before,
    end: end + found.after,
  };
}

/** A symbol, and how far it extends the number on each side. */
interface Found {
  symbol: string;
  before: number;
  after: number;
}

function symbolBefore(left: string, number: string, right: string): Found | null {
  const match = SYMBOL_BEFORE.exec(left);
  const symbol = match?.[1];
  if (!symbol) return null;
  // A symbol on another line belongs to the number only when it stands there alone.
  if (match[0].includes("\n") && !/(?:^|\n)\s*$/.test(left.slice(0, match.index))) return null;
  // "R2" and "RM500X" name things; "R 199" is a price.
  if (/[A-Za-z]$/.test(symbol) && (/^[A-Za-z]/.test(right) || (symbol === "R" && /^\d\d?$/.test(number)))) return null;
  return { symbol, before: match[0].length, after: 0 };
}

function symbolAfter(left: string, right: string): Found | null {
  const match = SYMBOL_AFTER.exec(right);
  const symbol = match?.[1];
  if (!symbol || ENDS_IN_LETTER.test(left)) return null;
  const rest = right.slice(match[0].length);
  if (match[0].includes("\n") && !/^\.?\*?(?:\n|$)/.test(rest)) return null;
  // In "2 $15.00" the symbol belongs to the number that it touches.
  if (/\s/.test(match[0]) && /^\d/.test(rest)) return null;
  return { symbol, before: 0, after: match[0].length };
}

/** In the Nordic countries "1 890,-" is a price with no symbol. */
function dashAfter(left: string, right: string): Found | null {
  const isPrice = /^,[-–](?![\p{L}\d-])/u.test(right) && !ENDS_IN_LETTER.test(left);
  return isPrice ? { symbol: "", before: 0, after: 2 } : null;
}
