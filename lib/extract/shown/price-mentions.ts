import type { PageElement, Span } from "@/lib/extract/html/element";
import { countBefore, elementAt } from "@/lib/extract/html/search";
import { oncePerPage, type Page } from "@/lib/extract/page";
import { type FoundPrice, findPrices } from "@/lib/extract/price";

export interface PriceMention extends FoundPrice {
  /** The element that holds its first digit. */
  element: PageElement;
}

/** Every price in the visible text, in order. */
export const priceMentions = oncePerPage((page): PriceMention[] =>
  findPrices(page.text).flatMap((price) => {
    const element = elementAt(page, price.index + Math.max(price.text.search(/\p{Nd}/u), 0));
    return element ? [{ ...price, element }] : [];
  }),
);

/** The prices that start in a stretch of the visible text, such as an element's. */
export function pricesIn(page: Page, { start, end }: Span): { count: number; first: PriceMention | undefined } {
  const mentions = priceMentions(page);
  const from = countBefore(mentions, start, ({ index }) => index);
  const count = countBefore(mentions, end, ({ index }) => index) - from;
  return { count, first: count > 0 ? mentions[from] : undefined };
}
