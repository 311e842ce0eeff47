import { commonAncestor, isHeading, type PageElement } from "@/lib/extract/html/element";
import { firstWithin, linesBetween } from "@/lib/extract/html/search";
import { type Page, textOf } from "@/lib/extract/page";
import { rankProductUrls } from "@/lib/extract/rank-links";
import { parseUrl } from "@/lib/extract/url";
import { WORDS } from "@/lib/lexicon";
import type { Heading } from "./heading";
import { readLayout } from "./layout";
import { pricesIn } from "./price-mentions";
import { ownControls } from "./shown";
import { findShownPrice, type OwnPrice } from "./shown-price";

/** So many cards in a row make a listing. */
const GRID = 4;
/** These are in characters of visible text. */
const BUY_BOX_REACH = 900;
const FILTER_REACH = 120;
const TOOLBAR_REACH = 400;

/** Other products come between the heading and anything that could be bought here. */
export function leadsWithGrid(page: Page): boolean {
  const { heading, cards, distanceTo } = readLayout(page);
  const following = cards.filter(({ region, index }) => region === "main" && index > (heading?.element.index ?? 0));
  const [firstCard] = following;
  if (!firstCard) return false;
  const control = ownControls(page).find(
    ({ kind, element }) => kind !== "implied" && (kind !== "buy" || !element.link),
  );
  if ((!control || control.kind === "buy") && hasToolbar(page, firstCard)) return true;
  const price = findShownPrice(page);
  // With no control beside it, a price just above a grid is a filter's.
  const isFilter = distanceTo(firstCard) < FILTER_REACH && !hasProductAddress(page);
  const clearPrice = price && isClear(page, price) && heading?.inTitle && !isFilter ? price : null;
  if (price && (control || clearPrice) && distanceTo(price.element) < BUY_BOX_REACH) return false;
  const firstOwn = (control ?? clearPrice)?.element.index ?? Infinity;
  return following.filter(({ index }) => index < firstOwn).length >= (price || control ? GRID : 1);
}

/** The heading that we took is only the first card's, in a grid that has none of its own. */
export function isOneOfSeveral(page: Page, heading: Heading, price: OwnPrice): boolean {
  if (heading.inTitle || !isHeading(heading.element)) return false;
  const peers = page.elements.filter(({ tag, hidden }) => tag === heading.element.tag && !hidden);
  const hasTwin = (card: PageElement | null | undefined): boolean =>
    (card?.parent?.children ?? []).some((other) => {
      const isAlike = other !== card && other.tag === card?.tag && other.children[0]?.tag === card.children[0]?.tag;
      const peer = isAlike && firstWithin(peers, other);
      return peer && pricesIn(page, other).count > 0 && !WORDS.relatedProducts.within(textOf(page, peer));
    });
  const box = commonAncestor(heading.element, price.element);
  return [box, box.parent, box.parent?.parent].some(hasTwin);
}

/** The address is shaped like a product's, which settles doubtful pages. */
export function hasProductAddress({ url }: Page): boolean {
  return /\d{6,}/.test(parseUrl(url)?.pathname ?? "") || rankProductUrls([url], "")[0]?.expected === "product";
}

/** It stands by itself near the heading. At a product's address, it may stand a little further off. */
export function isClear(page: Page, price: OwnPrice): boolean {
  return !price.inProse && price.score > (hasProductAddress(page) ? -2 : -0.8);
}

/** Sorting and filtering stand just above a listing's first card. */
export function hasToolbar(page: Page, { start }: PageElement): boolean {
  const lines = linesBetween(page, Math.max(start - TOOLBAR_REACH, 0), start);
  return lines.some(({ text, element }) => element.region === "main" && WORDS.listingTools.equals(text));
}
