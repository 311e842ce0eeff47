import { hintsOf, type PageElement, type Span } from "@/lib/extract/html/element";
import { countBefore, elementAt } from "@/lib/extract/html/search";
import { oncePerPage, type Page, textOf } from "@/lib/extract/page";
import { type FoundPrice, findPrices, parsePrice } from "@/lib/extract/price";

export interface PriceMention extends FoundPrice {
  /** The element that holds its first digit. */
  element: PageElement;
}

const LONGEST_NUMBER = 14;
/** How far from a number its currency can start. */
const SYMBOL_REACH = 12;

/** Every price in the visible text, in order. */
export const priceMentions = oncePerPage((page): PriceMention[] => {
  const written = findPrices(page.text).flatMap((price) => {
    const element = elementAt(page, price.index + Math.max(price.text.search(/\p{Nd}/u), 0));
    return element ? [{ ...price, element }] : [];
  });
  return [...written, ...bareMentions(page, written)].sort((a, b) => a.index - b.index);
});

/** The prices that start in a stretch of the visible text, such as an element's. */
export function pricesIn(page: Page, span: Span): { count: number; first: PriceMention | undefined } {
  return within(priceMentions(page), span);
}

function within(mentions: PriceMention[], { start, end }: Span): ReturnType<typeof pricesIn> {
  const from = countBefore(mentions, start, ({ index }) => index);
  const count = countBefore(mentions, end, ({ index }) => index) - from;
  return { count, first: count > 0 ? mentions[from] : undefined };
}

/** Numbers that a theme calls prices, whose currency is drawn by CSS or as an icon. */
function bareMentions(page: Page, written: PriceMention[]): PriceMention[] {
  return page.runs.flatMap(({ start, element }) => {
    if (element.end - element.start > LONGEST_NUMBER || start > element.start + 1) return [];
    const text = textOf(page, element);
    if (!/^\d[\d.,\s]*\d$/.test(text) || !/\bprice\b/.test(hintsOf(element))) return [];
    if (within(written, { start: start - SYMBOL_REACH, end: element.end + 1 }).count > 0) return [];
    const amount = parsePrice(text)?.amount;
    return amount ? [{ amount, currency: null, symbol: "", text, index: start, element }] : [];
  });
}
