import { closest, hintsOf, isHeading, isHomeLink, type PageElement } from "@/lib/extract/html/element";

import { likeness, shareFound } from "@/lib/extract/likeness";
import { descendantsOf, oncePerPage, type Page, textOf } from "@/lib/extract/page";
import { isThisPage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import { pricesIn } from "./price-mentions";

export interface Heading {
  element: PageElement;
  text: string;
  /** The page's title says the same. */
  inTitle: boolean;
}

const LONGEST = 300;
const MOST_CANDIDATES = 400;
const PRICE_REACH = 300;
const TAG_SCORES: Readonly<Record<string, number>> = { h1: 4, h2: 2, h3: 1.5, h4: 1, h5: 1, h6: 1 };

/** The heading that names what the page is about. It need not be an `h1`, or a heading element at all. */
export function findHeading(page: Page): Heading | null {
  const titles = [page.title, page.meta.get("og:title") ?? ""].filter(Boolean);
  let best: (Heading & { score: number }) | null = null;
  const candidates = candidatesOf(page, titles);
  for (const [place, element] of candidates.entries()) {
    const text = textOf(page, element);
    if (!/\p{L}/u.test(text) || isPrice(page, element)) continue;
    const inTitle = titles.some((title) => shareFound(text, title) >= 0.7);
    const titleFit = Math.max(0, ...titles.map((title) => likeness(text, title)));
    const nearPrice = priceFit(page, element, candidates[place + 1]);
    // A shop that a script draws leaves the outer page's masthead and title as they are.
    const isMasthead = page.rendered && element.region === "header" && text === page.title && nearPrice < 1;
    const score = ownScore(page, element, text) + (titleFit >= 0.5 && !isMasthead ? 4 * titleFit : 0) + nearPrice;
    if (score > (best?.score ?? 0)) best = { element, text, inTitle, score };
  }
  return best;
}

function candidatesOf(page: Page, titles: string[]): PageElement[] {
  const isShort = ({ start, end, hidden }: PageElement): boolean => !hidden && end > start && end - start <= LONGEST;
  const headings = page.elements.filter(
    (element) => isShort(element) && isHeading(element) && (element.tag === "h1" || element.region === "main"),
  );
  const titled = titles.map((title) => title.toLowerCase());
  const others = page.elements.filter((element) => {
    if (!isShort(element) || element.region !== "main" || element.link || element.end - element.start < 4) return false;
    if (element.children.length > 1 || closest(element, (outer) => isHeading(outer) || isMenuItem(outer), 2))
      return false;
    const text = textOf(page, element).toLowerCase();
    return (
      titled.some((title) => title.startsWith(text) && text.length > title.length / 4) ||
      /\bproduct (?:name|title)\b/.test(hintsOf(element))
    );
  });
  return [...headings.slice(0, MOST_CANDIDATES), ...others.slice(0, 20)].sort((a, b) => a.index - b.index);
}

/** The last crumb of a trail repeats the name, away from the price. */
function isMenuItem({ tag, start, end }: PageElement): boolean {
  return /^(?:li|option|button)$/.test(tag) && end - start < 150;
}

/** What the site calls itself, in Open Graph or on a link to its home page. */
const siteNames = oncePerPage((page): Set<string> => {
  const names = [
    page.meta.get("og:site_name") ?? "",
    ...page.elements.filter(isHomeLink).map((link) => textOf(page, link)),
  ];
  return new Set(names.map((name) => name.toLowerCase()));
});

function ownScore(page: Page, element: PageElement, text: string): number {
  const link =
    element.link ??
    descendantsOf(page, element, 4).find((inner) => inner.link && inner.end - inner.start >= text.length * 0.8)?.link;
  const leadsAway = link && !isThisPage(page, link.attributes.href ?? "");
  // A shop that a script or a frame draws sits under the outer page's "Shop".
  const isSiteName = siteNames(page).has(text.toLowerCase()) || (page.rendered && WORDS.shop.equals(text));
  const level = element.attributes["aria-level"] ? `h${element.attributes["aria-level"]}` : element.tag;
  return (
    (TAG_SCORES[level] ?? (isHeading(element) ? 2 : 0.5)) -
    (element.region === "main" ? 0 : 3.5) -
    (leadsAway ? 4 : 0) -
    (isSiteName ? 7 : 0) -
    (WORDS.relatedProducts.within(text) && element.tag !== "h1" ? 3 : 0)
  );
}

/** A product's name is the last heading before its price. */
function priceFit(page: Page, element: PageElement, next: PageElement | undefined): number {
  const price = pricesIn(page, { start: element.end, end: element.end + PRICE_REACH }).first;
  if (!price) return 0;
  if (!next || next.start < element.end || next.end > price.index) return 1.5;
  // An app's top bar repeats the page's title, which is the shop's name on every page.
  return next.tag === "h1" && !isHeading(element) ? -1 : 0.5;
}

function isPrice(page: Page, { start, end }: PageElement): boolean {
  const price = pricesIn(page, { start, end }).first;
  return price !== undefined && price.text.length >= (end - start) / 2.5;
}
