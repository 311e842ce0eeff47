import currencies from "./currencies.json";

/** Each symbol with the currencies that it stands for, the likeliest first. */
const SYMBOLS = new Map<string, readonly string[]>(
  Object.entries(currencies).map(([symbol, codes]) => [symbol.toLowerCase(), codes]),
);
const ISO_CODES = new Set(Intl.supportedValuesOf("currency"));
/** Codes that are more often a word or part of a model's name. */
const WORDLIKE_CODES = /^(?:ALL|TOP|CUP|MOP|BOB|GEL|PEN|MAD|SOS|AMD|LSL|SVC|STD|SSP|ESP|ATS|BAM|DEM|MRO|SIT|ERN|X..)$/;
/** Symbols that are also units or initials, and so count on one side of the number only. */
const ONLY_BEFORE = ["R", "RM", "Rp", "S/", "Tk"];
const ONLY_AFTER = ["р", "Ft", "kn", "din", "đ", ":-", "元", "원", "円", "lei", "zl"];

export function isIsoCurrency(code: string): boolean {
  return ISO_CODES.has(code);
}

export function mayMean(symbol: string, code: string): boolean {
  return meaningsOf(symbol).includes(code);
}

/** The ISO code of a symbol. "kr" has none without a hint, since no one meaning prevails. */
export function currencyOf(symbol: string, hint?: string | null): string | null {
  const meanings = meaningsOf(symbol);
  if (hint && (symbol === "" || meanings.includes(hint))) return hint;
  return /^kr/i.test(symbol) && symbol !== "KRW" ? null : (meanings[0] ?? null);
}

function meaningsOf(symbol: string): readonly string[] {
  if (ISO_CODES.has(symbol)) return [symbol];
  return SYMBOLS.get(symbol.normalize("NFKC").toLowerCase().replace(/\.$/, "")) ?? SYMBOLS.get(symbol) ?? [];
}

/** A regular expression's source for the symbols and codes that can stand on one side of an amount. */
export function symbolPattern(side: "before" | "after"): string {
  const excluded = side === "before" ? ONLY_AFTER : ONLY_BEFORE;
  const symbols = Object.keys(currencies).filter((symbol) => !excluded.includes(symbol));
  const cased = symbols.flatMap((symbol) => (/^[a-zа-я]/.test(symbol) ? [symbol, ...otherCases(symbol)] : [symbol]));
  const codes = [...ISO_CODES].filter((code) => !WORDLIKE_CODES.test(code));
  return [...new Set([...cased, "￥", "＄", "￡", "￦", ...codes])]
    .sort((a, b) => b.length - a.length)
    .map((symbol) => symbol.replace(/[$.]/g, "\\$&"))
    .join("|");
}

function otherCases(symbol: string): string[] {
  return [symbol.toUpperCase(), symbol.charAt(0).toUpperCase() + symbol.slice(1)];
}

/** Dinars and rials divide into thousandths, so "12.500" is twelve and a half. */
export function hasThreeDecimals(code: string | null): boolean {
  return code !== null && /^(?:KWD|BHD|OMR|JOD|TND|LYD)$/.test(code);
}
