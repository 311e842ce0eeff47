import { commonAncestor, isHeading } from "./html/element";
import { firstWithin } from "./html/search";
import type { Candidate } from "./markup/candidates";
import type { OpenGraph } from "./markup/open-graph";
import { descendantsOf, type Page } from "./page";
import { isHomeUrl } from "./page-address";
import { rankProductUrls } from "./rank-links";
import { readLayout } from "./shown/layout";
import { pricesIn } from "./shown/price-mentions";
import { ownControls, type Shown } from "./shown/shown";
import { findShownPrice } from "./shown/shown-price";
import { parseUrl, routeOf } from "./url";
import { WORDS } from "./vocabulary";

export interface Signs {
  own: Candidate[];
  types: string[];
  openGraph: OpenGraph;
  shown: Shown;
}

const GRID = 4;

/** Whether the page is one product's: by its own markup, or by a heading, a price and a buy control together. */
export function isProductPage(page: Page, signs: Signs): boolean {
  if (isCartOrCheckout(page)) return false;
  if (signs.own.length > 0) return !isCategoryMarkup(page, signs);
  const { openGraph, shown, types } = signs;
  const { heading } = readLayout(page);
  const declared = /product(?!\.group)/.test(openGraph.type ?? "");
  if (openGraph.price && !isHomeUrl(page.url) && (declared || !leadsWithGrid(page))) return true;
  if (!heading || isOneOfSeveral(page)) return false;
  if (isHomeUrl(page.url) && !(heading.element.tag === "h1" && isNearestHeading(page))) return false;
  const named = ownControls(page).some(({ kind }) => kind === "add" || kind === "buy" || kind === "sold-out");
  const price = findShownPrice(page);
  const isIdentified = shown.sku !== null && ownControls(page).some(({ kind }) => kind === "add");
  if (leadsWithGrid(page) && !isIdentified) return false;
  const isArticle =
    types.some((type) => /^(?:BlogPosting|NewsArticle|Article)$/.test(type)) || openGraph.type === "article";
  if (!price) return (declared || shown.sku !== null) && (named || shown.availability !== null);
  if (isArticle && !(named && isNearestHeading(page) && price.score > -1.5)) return false;
  if (named) return true;
  const supported = declared || shown.sku !== null || shown.availability !== null || types.includes("Offer");
  return (
    supported || (price.score > -1.5 && (ownControls(page).length > 0 || (heading.inTitle && hasProductAddress(page))))
  );
}

/** Stands in for the buy control on pages that have none: an ended auction, a classified advertisement. */
function hasProductAddress({ url }: Page): boolean {
  return /\d{6,}/.test(parseUrl(url)?.pathname ?? "") || rankProductUrls([url], "")[0]?.expected === "product";
}

function isCartOrCheckout(page: Page): boolean {
  const heading = readLayout(page).heading?.text ?? "";
  const url = parseUrl(page.url);
  const names = [heading, (url ? routeOf(url) : "").split("/").at(-1) ?? ""];
  const isNamed = names.some((name) => WORDS.cart.equals(name) || WORDS.checkout.equals(name));
  // "Shopping Bag" may also be a product.
  return isNamed && !ownControls(page).some(({ kind }) => kind === "add");
}

/** Some categories describe themselves as one Product, to earn a price range or stars in search results. */
function isCategoryMarkup(page: Page, { own }: Signs): boolean {
  const isSpecific = own.some(
    ({ graph, thing, offers }) =>
      graph.text(thing, "sku", "gtin13", "gtin", "mpn") && offers.some((offer) => !offer.aggregate),
  );
  if (isSpecific) return false;
  const hasOneOffer = own.some(({ offers }) => offers.some((offer) => offer.price && !offer.aggregate));
  return !hasOneOffer && leadsWithGrid(page);
}

/** Other products come between the heading and anything that could be bought here. */
function leadsWithGrid(page: Page): boolean {
  const { heading, cards, distanceTo } = readLayout(page);
  const price = findShownPrice(page);
  const control = ownControls(page).find(({ kind }) => kind === "add" || kind === "sold-out");
  if (price && (control || (heading?.inTitle && price.score > 0)) && distanceTo(price.element) < 900) return false;
  const following = cards.filter((card) => card.region === "main" && card.index > (heading?.element.index ?? 0));
  const firstOwn =
    control?.element.index ?? (price && price.score > 0 && heading?.inTitle ? price.element.index : Infinity);
  return following.filter((card) => card.index < firstOwn).length >= (price || control ? GRID : 1);
}

/** The heading that we took is just the first card's, in a grid that has none of its own. */
function isOneOfSeveral(page: Page): boolean {
  const heading = readLayout(page).heading;
  const price = findShownPrice(page);
  if (!heading || !price) return false;

  const peers = page.elements.filter(({ tag, hidden }) => tag === heading.element.tag && !hidden);
  if (peers.length < 2 || (heading.inTitle && heading.element.tag === "h1") || !isHeading(heading.element))
    return false;
  const box = commonAncestor(heading.element, price.element);
  return [box, box.parent, box.parent?.parent].some((card) =>
    card?.parent?.children.some(
      (other) =>
        other !== card &&
        other.tag === card.tag &&
        other.children[0]?.tag === card.children[0]?.tag &&
        firstWithin(peers, other) &&
        pricesIn(page, other).count > 0 &&
        !heading.inTitle,
    ),
  );
}

/** No other heading claims the price, as that of a featured product would. */
function isNearestHeading(page: Page): boolean {
  const heading = readLayout(page).heading?.element;
  const price = findShownPrice(page)?.element;
  if (!heading || !price) return false;
  const between = descendantsOf(page, commonAncestor(heading, price), Infinity).filter(
    ({ index, lastIndex }) => index > heading.lastIndex && lastIndex < price.index,
  );
  return !between.some((element) => isHeading(element) && !element.hidden);
}
