import { closest, contains, hintsOf, isHeading, isImage, type PageElement } from "@/lib/extract/html/element";
import { firstWithin } from "@/lib/extract/html/search";
import { descendantsOf, type Page, textOf } from "@/lib/extract/page";
import { isThisPage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import { pricesIn } from "./price-mentions";

const LONGEST_CARD = 700;
const RELATED_HINT =
  /\b(?:related|upsells?|up sells?|cross ?sells?|recommendations?|recently viewed|similar|mini ?cart|cart drawer)\b/;
const NOT_A_PAGE = /^(?:#(?![!/])|javascript:|$)|\.(?:jpe?g|png|webp|gif|avif|pdf)(?:\?|$)/i;

/** The elements that each present one other product: one of several alike, or one that links to its product. */
export function findCards(page: Page, heading: PageElement | null): PageElement[] {
  const small = page.elements.filter((element) => element.end - element.start <= LONGEST_CARD && !element.hidden);
  const priced = small.filter(
    (element) => pricesIn(page, element).count > 0 && !(heading && contains(element, heading)),
  );
  const names = small.filter(
    (element) =>
      isImage(element) || leadsAway(page, element) || (isHeading(element) && pricesIn(page, element).count === 0),
  );
  const links = names.filter((element) => element.link === element && isProductLink(page, element));
  const options = small.filter(({ attributes }) => attributes.type === "radio" || attributes.role === "radio");
  const adds = small.filter((element) => element.tag === "button" && WORDS.addToCart.within(textOf(page, element)));

  const priceStart = (element: PageElement): number => pricesIn(page, element).first?.index ?? 0;
  const opensWithWords = (element: PageElement): boolean =>
    /\p{L}/u.test(page.text.slice(element.start, priceStart(element)));
  const holdsLinkedPrice = (element: PageElement): boolean =>
    firstWithin(links, element) !== undefined && opensWithWords(element);
  const fitting = priced.filter((element) => {
    const name = firstWithin(names, element);
    if (
      element.tag === "label" ||
      (firstWithin(options, element) && !firstWithin(links, element) && !firstWithin(adds, element))
    )
      return false;
    return (name && name.start <= priceStart(element)) || (opensWithWords(element) && firstWithin(adds, element));
  });
  const shapes = new Map<string, number>();
  for (const element of fitting) shapes.set(shapeOf(element), (shapes.get(shapeOf(element)) ?? 0) + 1);
  const isLinked = (element: PageElement): boolean =>
    holdsLinkedPrice(element) && !element.children.some(holdsLinkedPrice);
  return fitting.filter((element) => (shapes.get(shapeOf(element)) ?? 0) >= 2 || isLinked(element));
}

/** Sections such as "You may also like", which hold other products even where no price shows. */
export function findRelatedSections(page: Page, heading: PageElement | null): PageElement[] {
  const isApart = (element: PageElement): boolean => heading !== null && !contains(element, heading);
  return page.elements.flatMap((element) => {
    if (element.children.length > 0 && isApart(element) && RELATED_HINT.test(hintsOf(element))) return element;
    if (!isHeading(element) || !isApart(element) || !WORDS.relatedProducts.within(textOf(page, element))) return [];
    const section = closest(element, (outer) => outer.end > element.end + 10, 4);
    if (section && isApart(section) && section.start >= element.start - 20) return section;
    const next = page.elements[element.lastIndex + 1];
    return next && isApart(next) ? next : [];
  });
}

/** Siblings of one shape come from one template. */
function shapeOf({ tag, children, parent }: PageElement): string {
  return `${parent?.index} ${tag} ${children[0]?.tag}`;
}

function leadsAway(page: Page, element: PageElement): boolean {
  const href = element.link === element ? element.attributes.href : undefined;
  return href !== undefined && !NOT_A_PAGE.test(href) && !isThisPage(page, href);
}

/** It holds a picture or a name, or it opens an entry of a list. */
function isProductLink(page: Page, link: PageElement): boolean {
  const opensEntry = closest(link, ({ tag, start }) => /^(?:li|tr|article)$/.test(tag) && start === link.start, 2);
  const isPictured = descendantsOf(page, link, 20).some((element) => isImage(element) || isHeading(element));
  return isPictured || opensEntry !== null || closest(link, isHeading, 2) !== null;
}
