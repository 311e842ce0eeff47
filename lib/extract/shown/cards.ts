import { closest, contains, hintsOf, isHeading, isImage, type PageElement } from "@/lib/extract/html/element";
import { firstWithin } from "@/lib/extract/html/search";
import { descendantsOf, type Page, textOf } from "@/lib/extract/page";
import { isThisPage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/extract/vocabulary";
import { priceMentions } from "./price-mentions";

const LONGEST_CARD = 700;
const RELATED_HINT =
  /\b(?:related|upsells?|up sells?|cross ?sells?|recommendations?|recently viewed|similar|mini ?cart|cart drawer)\b/;

/** The outermost elements that each present one other product: a picture or a name, then a price. */
export function findCards(page: Page, heading: PageElement | null): PageElement[] {
  const prices = priceMentions(page)
    .map(({ element }) => element)
    .sort((a, b) => a.index - b.index);
  const names = page.elements.filter(
    (element) => isImage(element) || (isHeading(element) && !firstWithin(prices, element)) || leadsAway(page, element),
  );
  const productLinks = names.filter((element) => element.link === element && isProductLink(page, element));
  const namedPrices = (element: PageElement): boolean => {
    const [price, name] = [firstWithin(prices, element), firstWithin(names, element)];
    return (
      price !== undefined &&
      name !== undefined &&
      name.index <= price.index &&
      element.end - element.start <= LONGEST_CARD
    );
  };
  const cards: PageElement[] = [];
  for (const parent of page.elements) {
    const fitting = parent.children.filter((child) => namedPrices(child) && !(heading && contains(child, heading)));
    const shapes = new Map<string, number>();
    for (const child of fitting) shapes.set(shapeOf(child), (shapes.get(shapeOf(child)) ?? 0) + 1);
    for (const child of fitting) {
      const repeats = (shapes.get(shapeOf(child)) ?? 0) >= 2;
      if (repeats || isLinkedCard(child, productLinks, prices)) cards.push(child);
    }
  }
  return cards.sort((a, b) => a.index - b.index);
}

/** Sections such as "You may also like", which hold other products even where no price shows. */
export function findRelatedSections(page: Page, heading: PageElement | null): PageElement[] {
  const isApart = (element: PageElement): boolean => heading !== null && !contains(element, heading);
  return page.elements.flatMap((element) => {
    if (element.children.length > 0 && isApart(element) && RELATED_HINT.test(hintsOf(element))) return element;
    if (!isHeading(element) || !isApart(element) || !WORDS.relatedProducts.within(textOf(page, element))) return [];
    const section = closest(element, (outer) => outer.end > element.end + 10, 4);
    if (!section) return [];
    if (isApart(section) && section.start >= element.start - 20) return section;
    const rest = section.children.find((child) => child.index > element.lastIndex);
    return rest && isApart(rest) ? rest : [];
  });
}

function shapeOf({ tag, children }: PageElement): string {
  return `${tag} ${children[0]?.tag} ${children.at(-1)?.tag}`;
}

/** The smallest element that holds both a product's link and a price. */
function isLinkedCard(element: PageElement, links: PageElement[], prices: PageElement[]): boolean {
  const holdsBoth = (outer: PageElement): boolean => Boolean(firstWithin(links, outer) && firstWithin(prices, outer));
  if (!holdsBoth(element)) return false;
  return !element.children.some(holdsBoth);
}

function leadsAway(page: Page, element: PageElement): boolean {
  const href = element.link === element ? element.attributes.href : undefined;
  return (
    href !== undefined &&
    !/^(?:#(?![!/])|javascript:|$)|\.(?:jpe?g|png|webp|gif|avif|pdf)(?:\?|$)/i.test(href) &&
    !isThisPage(page, href)
  );
}

function isProductLink(page: Page, link: PageElement): boolean {
  const inner = descendantsOf(page, link, 20);
  return inner.some((element) => isImage(element) || isHeading(element)) || closest(link, isHeading, 2) !== null;
}
