import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { sameAmount } from "@/lib/extract/amount";
import { isSoldOut } from "@/lib/extract/availability";
import { parsePrice } from "@/lib/extract/price";
import { type Product, readProduct } from "@/lib/extract/product";

export interface Tally {
  right: number;
  of: number;
}

interface PageLabel {
  url: string;
  price: string[];
  sku: string[];
  availability: string[];
}

interface PriceLabel {
  text: string | null;
  amount: string | null;
  currency_hint: string | null;
  decimal_separator?: string;
}

export type Rewrite = (html: string) => string;

/** Blinds a page's JSON-LD, microdata and Open Graph prices, leaving only what a visitor sees. */
export const withoutMarkup: Rewrite = (html) =>
  html.replace(/ld\+json|item(?:prop|scope|type)|(?:og|product):(?:price|sale|avail|type)/g, "x");

function readFolder<Label extends { url: string }>(
  folder: string,
  rewrite?: Rewrite,
): { label: Label; product: Product | null }[] {
  const labels: Record<string, Label> = JSON.parse(readFileSync(`${folder}/expected.json`, "utf8"));
  return Object.entries(labels).map(([file, label]) => {
    const html = gunzipSync(readFileSync(`${folder}/${file}`)).toString();
    return { label, product: readProduct(rewrite?.(html) ?? html, label.url) };
  });
}

/** An unlisted answer is a false positive, and also a false negative where some answer is right. */
function f1(
  rows: { answer: string | null | undefined; accepted: string[] }[],
  same: (a: string, b: string) => boolean,
): number {
  const hits = rows.filter(({ answer, accepted }) => answer && accepted.some((one) => same(one, answer))).length;
  const answered = rows.filter(({ answer }) => answer).length;
  const answerable = rows.filter(({ accepted }) => accepted.length > 0).length;
  return (2 * hits) / (answered + answerable);
}

function tally<Row>(rows: Row[], isRight: (row: Row) => boolean): Tally {
  return { right: rows.filter(isRight).length, of: rows.length };
}

export function scorePages(
  corpus: string,
  rewrite?: Rewrite,
): { priceF1: number; skuF1: number; soldOut: Tally; falseAlarms: number } {
  const pages = readFolder<PageLabel>(`${corpus}/products`, rewrite);
  const labelledOut = pages.filter(({ label }) => label.availability.includes("OutOfStock"));
  const readOut = pages.filter(({ product }) => isSoldOut(product?.availability));
  return {
    priceF1: f1(
      pages.map(({ label, product }) => ({ answer: product?.price, accepted: label.price })),
      (a, b) => sameAmount(a.trim(), b),
    ),
    skuF1: f1(
      pages.map(({ label, product }) => ({ answer: product?.sku, accepted: label.sku })),
      (a, b) => a === b,
    ),
    soldOut: tally(labelledOut, (page) => readOut.includes(page)),
    falseAlarms: readOut.filter((page) => !labelledOut.includes(page)).length,
  };
}

/** The right price is the one shown, or the markup's where the page shows none. */
export function scoreRecentPrices(corpus: string): Tally {
  const pages = readFolder<{ url: string; price: string | null; markup_price: string }>(`${corpus}/products/recent`);
  return tally(pages, ({ label, product }) => sameAmount(product?.price ?? "", label.price ?? label.markup_price));
}

export function scoreRejections(corpus: string): Tally {
  return tally(readFolder(`${corpus}/products/non-product`), ({ product }) => product === null);
}

export function scorePriceTexts(corpus: string): Tally {
  const cases: PriceLabel[] = JSON.parse(readFileSync(`${corpus}/prices/cases.json`, "utf8"));
  return tally(cases, ({ text, amount, currency_hint, decimal_separator }) => {
    const price = parsePrice(text, { currencyHint: currency_hint, decimalSeparator: decimal_separator });
    return price && amount !== null ? sameAmount(price.amount, amount) : price === amount;
  });
}
