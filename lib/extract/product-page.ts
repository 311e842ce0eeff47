import { commonAncestor, isHeading, type PageElement } from "./html/element";
import { firstWithin } from "./html/search";
import type { Candidate } from "./markup/candidates";
import type { OpenGraph } from "./markup/open-graph";
import type { Page } from "./page";
import { isHomeUrl } from "./page-address";
import { rankProductUrls } from "./rank-links";
import type { BuyControl } from "./shown/controls";
import type { Heading } from "./shown/heading";
import { readLayout } from "./shown/layout";
import { pricesIn } from "./shown/price-mentions";
import { ownControls, type Shown } from "./shown/shown";
import { findShownPrice, type OwnPrice } from "./shown/shown-price";
import { parseUrl, routeOf } from "./url";
import { WORDS } from "./vocabulary";

interface Signs {
  own: Candidate[];
  types: string[];
  openGraph: OpenGraph;
  shown: Shown;
}

/** So many cards in a row make a listing. */
const GRID = 4;
/** In characters of visible text from the heading. */
const BUY_BOX_REACH = 900;
const FILTER_REACH = 120;

/** Whether the page is one product's: by its own markup, or by a heading, a price and a buy control together. */
export function isProductPage(page: Page, signs: Signs): boolean {
  if (isCartOrCheckout(page)) return false;
  if (signs.own.length > 0) return !isCategoryMarkup(page, signs.own);
  const { openGraph } = signs;
  if (openGraph.price && !isHomeUrl(page.url) && (declaresProduct(openGraph) || !leadsWithGrid(page))) return true;
  const { heading } = readLayout(page);
  return heading !== null && showsOneProduct(page, heading, signs);
}

function showsOneProduct(page: Page, heading: Heading, { openGraph, shown, types }: Signs): boolean {
  const price = findShownPrice(page);
  const canBuy = hasControl(page, "add", "buy", "sold-out");
  if (leadsWithGrid(page) && !(shown.sku && hasControl(page, "add"))) return false;
  if (!price) {
    const isIdentified = declaresProduct(openGraph) || shown.sku !== null || hasProductAddress(page);
    return isIdentified && !isHomeUrl(page.url) && (canBuy || shown.availability !== null);
  }
  if (isOneOfSeveral(page, heading, price)) return false;
  if (isHomeUrl(page.url) && !(heading.element.tag === "h1" && namesThePrice(page, heading, price))) return false;
  const isArticle = openGraph.type === "article" || types.some((type) => /^(?:BlogPosting|\w*Article)$/.test(type));
  if (isArticle) return canBuy && namesThePrice(page, heading, price) && (price.score > -1.5 || shown.sku !== null);
  if (canBuy) return true;
  if (declaresProduct(openGraph) || types.includes("Offer")) return true;
  if (price.inProse) return false;
  if (shown.sku !== null || shown.availability !== null) return true;
  return price.score > -1.5 && (hasControl(page, "implied") || (heading.inTitle && hasProductAddress(page)));
}

function declaresProduct({ type }: OpenGraph): boolean {
  return /product(?!\.group)/.test(type ?? "");
}

function hasControl(page: Page, ...kinds: BuyControl["kind"][]): boolean {
  return ownControls(page).some(({ kind }) => kinds.includes(kind));
}

/** Stands in for a missing price or buy control, as on an ended auction or a product that a script prices. */
function hasProductAddress({ url }: Page): boolean {
  return /\d{6,}/.test(parseUrl(url)?.pathname ?? "") || rankProductUrls([url], "")[0]?.expected === "product";
}

function isCartOrCheckout(page: Page): boolean {
  const url = parseUrl(page.url);
  const names = [readLayout(page).heading?.text ?? "", (url ? routeOf(url) : "").split("/").at(-1) ?? ""];
  // "Shopping Bag" may also be a product.
  return (
    names.some((name) => WORDS.cart.equals(name) || WORDS.checkout.equals(name)) &&
    !hasControl(page, "add") &&
    !hasProductAddress(page)
  );
}

/** Some categories describe themselves as one Product, to earn a price range or stars in search results. */
function isCategoryMarkup(page: Page, own: Candidate[]): boolean {
  const sellsOneThing = own.some(({ offers }) =>
    offers.some((offer) => (offer.price ?? offer.sku) && !offer.aggregate),
  );
  return !sellsOneThing && leadsWithGrid(page);
}

/** Other products come between the heading and anything that could be bought here. */
function leadsWithGrid(page: Page): boolean {
  const { heading, cards, distanceTo } = readLayout(page);
  const price = findShownPrice(page);
  const control = ownControls(page).find(({ kind }) => kind === "add" || kind === "sold-out");
  const firstCard = cards.find(({ region, index }) => region === "main" && index > (heading?.element.index ?? 0));
  // With no control beside it, a price just above a grid is a filter's.
  const isAboveGrid = firstCard !== undefined && distanceTo(firstCard) < FILTER_REACH;
  const clearPrice = price && price.score > 0 && heading?.inTitle && !isAboveGrid ? price : null;
  if (price && (control || clearPrice) && distanceTo(price.element) < BUY_BOX_REACH) return false;
  const [from, to] = [heading?.element.index ?? 0, (control ?? clearPrice)?.element.index ?? Infinity];
  const between = cards.filter(({ region, index }) => region === "main" && index > from && index < to);
  return between.length >= (price || control ? GRID : 1);
}

/** The heading that we took is only the first card's, in a grid that has none of its own. */
function isOneOfSeveral(page: Page, heading: Heading, price: OwnPrice): boolean {
  if (heading.inTitle || !isHeading(heading.element)) return false;
  const peers = page.elements.filter(({ tag, hidden }) => tag === heading.element.tag && !hidden);
  const hasTwin = (card: PageElement | null | undefined): boolean =>
    (card?.parent?.children ?? []).some((other) => {
      const isAlike = other !== card && other.tag === card?.tag && other.children[0]?.tag === card.children[0]?.tag;
      const peer = isAlike && firstWithin(peers, other);
      return (
        peer && pricesIn(page, other).count > 0 && !WORDS.relatedProducts.within(page.text.slice(peer.start, peer.end))
      );
    });
  const box = commonAncestor(heading.element, price.element);
  return [box, box.parent, box.parent?.parent].some(hasTwin);
}

/** No other heading comes between the two, as a featured product's would. */
function namesThePrice(page: Page, heading: Heading, price: OwnPrice): boolean {
  const between = page.elements.slice(heading.element.lastIndex + 1, price.element.index);
  return !between.some((element) => isHeading(element) && !element.hidden && element.lastIndex < price.element.index);
}
