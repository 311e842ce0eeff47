import type { PageElement } from "@/lib/extract/html/element";
import { elementAt } from "@/lib/extract/html/search";
import { oncePerPage } from "@/lib/extract/page";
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
