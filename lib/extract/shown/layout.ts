import { commonAncestor, contains, isHomeLink, type PageElement } from "@/lib/extract/html/element";
import { oncePerPage } from "@/lib/extract/page";
import { findCards, findRelatedSections } from "./cards";
import { findHeading, type Heading } from "./heading";

/** Which parts of a page are about its own subject. */
export interface Layout {
  heading: Heading | null;
  cards: PageElement[];
  /** In another product's card, or in a section of related products. */
  isAside(element: PageElement): boolean;
  /** Neither aside nor part of the site's header, menus, footer or dialogs. */
  isOwn(element: PageElement): boolean;
  /** How much visible text lies between the heading and the element; what comes before the heading counts for more. */
  distanceTo(element: PageElement): number;
}

export const readLayout = oncePerPage((page): Layout => {
  const heading = findHeading(page);
  const anchor = heading?.element ?? null;
  const cards = findCards(page, anchor);
  const aside = new Uint8Array(page.elements.length);
  let covered = -1;
  for (const { index, lastIndex } of [...cards, ...findRelatedSections(page, anchor)].sort(
    (a, b) => a.index - b.index,
  )) {
    if (lastIndex > covered) aside.fill(1, index, lastIndex + 1);
    covered = Math.max(covered, lastIndex);
  }
  // What stands above the logo or the breadcrumbs is the site's, even where no <header> says so.
  const top =
    page.elements.find((element) => isHomeLink(element) && anchor && element.index < anchor.index)?.index ?? 0;
  const isAside = (element: PageElement): boolean => aside[element.index] === 1;
  const sharesRegion = (element: PageElement): boolean =>
    anchor !== null && element.region === anchor.region && commonAncestor(anchor, element).region === anchor.region;
  return {
    heading,
    cards,
    isAside,
    isOwn: (element) =>
      element.lastIndex >= top && !isAside(element) && (element.region === "main" || sharesRegion(element)),
    distanceTo: (element) => {
      if (!anchor || contains(anchor, element)) return 0;
      return element.index > anchor.index
        ? Math.max(element.start - anchor.end, 0)
        : 3 * Math.max(anchor.start - element.end, 0) + 60;
    },
  };
});
