import { WORDS } from "@/lib/lexicon";
import { commonAncestor, isHeading, type PageElement } from "./html/element";
import { chosenCard, isModal } from "./html/quick-view";
import { shareFound } from "./likeness";
import type { Candidate } from "./markup/candidates";
import type { OpenGraph } from "./markup/open-graph";
import { descendantsOf, type Page } from "./page";
import { isHomeUrl, isThisPage } from "./page-address";
import { type BuyControl, isDisabled, labelOf } from "./shown/controls";
import type { Heading } from "./shown/heading";
import { readLayout } from "./shown/layout";
import { hasProductAddress, hasToolbar, isClear, isOneOfSeveral, leadsWithGrid } from "./shown/listing";
import { pricesIn } from "./shown/price-mentions";
import { ownControls, type Shown } from "./shown/shown";
import { findShownPrice, type OwnPrice } from "./shown/shown-price";
import { hasProductTemplate } from "./shown/theme-kind";
import { parseUrl, routeOf } from "./url";

interface Signs {
  own: Candidate[];
  types: string[];
  openGraph: OpenGraph;
  shown: Shown;
}

/** In characters of visible text. */
const PRICE_UNDER_HEADING = 250;

/** Without markup of its own, a page needs a heading, and a price or a buy control that belongs to it. */
export function isProductPage(page: Page, signs: Signs): boolean {
  if (chosenCard(page)) return true;
  if (isCartOrCheckout(page)) return false;
  const isDeclared = hasProductTemplate(page) && !isHomeUrl(page.url);
  if (signs.own.length > 0) return isDeclared || !isBorrowedMarkup(page, signs);
  const { openGraph } = signs;
  if (openGraph.price && !isHomeUrl(page.url) && openGraph.type !== "product.group") return true;
  const { heading } = readLayout(page);
  if (!heading) return false;
  const isOffered = signs.shown.price !== null || hasControl(page, "add", "sold-out");
  return (isDeclared && isOffered) || opensWithItsPrice(page, heading, signs) || showsOneProduct(page, heading, signs);
}

/** A listing, an article or a page of terms does not set one price by itself right under its main heading. */
function opensWithItsPrice(page: Page, heading: Heading, signs: Signs): boolean {
  const price = findShownPrice(page);
  if (!price || price.inProse || heading.element.tag !== "h1" || isHomeUrl(page.url) || isArticle(signs)) return false;
  const { cards, distanceTo } = readLayout(page);
  const firstCard = cards.find(({ region, index }) => region === "main" && index > heading.element.index);
  if (firstCard && (firstCard.index < price.element.index || hasToolbar(page, firstCard))) return false;
  if (distanceTo(price.element) > PRICE_UNDER_HEADING || !namesThePrice(page, heading, price)) return false;
  if (hasProductAddress(page)) return price.score > -0.5;
  const isFilter =
    firstCard !== undefined && pricesIn(page, { start: heading.element.end, end: firstCard.start }).count > 1;
  return heading.inTitle && price.score > 1 && !isFilter && !WORDS.nonShopPages.within(heading.text);
}

function showsOneProduct(page: Page, heading: Heading, signs: Signs): boolean {
  const { openGraph, shown, types } = signs;
  const price = findShownPrice(page);
  const canBuy = hasControl(page, "add", "buy", "sold-out");
  if (leadsWithGrid(page) && !(shown.sku && hasControl(page, "add"))) return false;
  if (!price) {
    const isIdentified = declaresProduct(openGraph) || shown.sku !== null || hasProductAddress(page);
    const isOffered = isIdentified && (canBuy || shown.availability !== null);
    return !isHomeUrl(page.url) && (isOffered || (!isArticle(signs) && holdsPriceBack(page, heading)));
  }
  if (isOneOfSeveral(page, heading, price)) return false;
  if (isHomeUrl(page.url) && !fillsHomePage(page, heading, price)) return false;
  if (isArticle(signs) || openGraph.type === "article")
    return canBuy && namesThePrice(page, heading, price) && (price.score > -1.5 || shown.sku !== null);
  if (canBuy) return true;
  if (declaresProduct(openGraph) || types.includes("Offer")) return true;
  if (price.inProse) return false;
  if (shown.sku !== null || shown.availability !== null) return true;
  if (hasControl(page, "implied") && price.score > -1.5) return true;
  return heading.inTitle && hasProductAddress(page) && isClear(page, price);
}

/** An app may show the price only once an option is chosen. Until then the button below the options waits. */
function holdsPriceBack(page: Page, heading: Heading): boolean {
  const { cards, isOwn, distanceTo } = readLayout(page);
  if (!page.rendered || heading.element.tag !== "h1" || cards.length > 0) return false;
  if (WORDS.nonShopPages.within(heading.text)) return false;
  const isChoice = ({ tag, attributes }: PageElement): boolean =>
    tag === "select" || attributes.type === "radio" || /^(radio|combobox)$/.test(attributes.role ?? "");
  const first = page.elements.find((element) => isChoice(element) && element.index > heading.element.index);
  const waits = (element: PageElement): boolean =>
    element.tag === "button" &&
    element.index > (first?.lastIndex ?? Infinity) &&
    !(element.hidden || isChoice(element) || "aria-haspopup" in element.attributes) &&
    isDisabled(element) &&
    isOwn(element) &&
    distanceTo(element) <= PRICE_UNDER_HEADING &&
    [WORDS.choose, WORDS.addToCart].some((words) => words.within(labelOf(page, element)));
  return page.elements.some(waits);
}

/** A one-product store, or an app that shows every product at one address; a featured product links to its page. */
function fillsHomePage(page: Page, heading: Heading, price: OwnPrice): boolean {
  if (!namesThePrice(page, heading, price)) return false;
  if (heading.element.tag === "h1" || page.elements.some((element) => isModal(element) && element.region === "main"))
    return true;
  const box = descendantsOf(page, commonAncestor(heading.element, price.element), 200);
  const linksOn = box.some((element) => element.link === element && !isThisPage(page, element.attributes.href ?? ""));
  return page.rendered && !linksOn && readLayout(page).cards.length === 0 && hasControl(page, "add", "buy", "sold-out");
}

function declaresProduct({ type }: OpenGraph): boolean {
  return /product(?!\.group)/.test(type ?? "");
}

function hasControl(page: Page, ...kinds: BuyControl["kind"][]): boolean {
  return ownControls(page).some(({ kind }) => kinds.includes(kind));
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

/** Categories and articles carry Product markup too, to earn a price or stars in search results. */
function isBorrowedMarkup(page: Page, signs: Signs): boolean {
  const { own, openGraph } = signs;
  if (isArticle(signs) && !declaresProduct(openGraph) && ownControls(page).length === 0 && !hasProductAddress(page))
    return true;
  if (!leadsWithGrid(page)) return false;
  const { heading } = readLayout(page);
  if (heading && opensWithItsPrice(page, heading, signs)) return false;
  const titles = `${heading?.text} ${page.title}`;
  if (!own.some(({ name }) => shareFound(name, titles) >= 0.5)) return true;
  return !own.some(({ offers }) => offers.some((offer) => offer.price && !offer.aggregate)) && !hasProductAddress(page);
}

/** `og:type` is left aside here: blogging platforms call every page an article. */
function isArticle({ types }: Signs): boolean {
  return types.some((type) => /^(?:BlogPosting|\w*Article)$/.test(type));
}

/** No other heading comes between the two, as a featured product's would. */
function namesThePrice(page: Page, heading: Heading, price: OwnPrice): boolean {
  const between = page.elements.slice(heading.element.lastIndex + 1, price.element.index);
  return !between.some((element) => isHeading(element) && !element.hidden && element.lastIndex < price.element.index);
}
