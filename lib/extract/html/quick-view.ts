import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { contains, isHeading, type PageElement } from "./element";
import type { Tree } from "./tree";

/** An open modal that sells a product, or a chosen card, is the page's content, and the rest is out of sight. */
export function focusOnQuickView(tree: Tree): void {
  const modal = tree.rendered ? tree.elements.find(isModal) : undefined;
  const focus = chosenCard(tree) ?? (modal && sellsProduct(tree, modal) ? modal : undefined);
  if (!focus) return;
  for (const element of tree.elements) {
    element.region = contains(focus, element) ? "main" : "nav";
    if (!contains(focus, element) && !contains(element, focus)) element.hidden = true;
  }
}

/** In a shop whose products have no pages, the card that the shopper took for one. */
export function chosenCard({ rendered, elements }: Tree): PageElement | undefined {
  return rendered ? elements.find(({ attributes }) => "data-rendered-card" in attributes) : undefined;
}

export function isModal({ attributes, hidden }: PageElement): boolean {
  return "data-rendered-modal" in attributes && !hidden;
}

function sellsProduct({ elements, text }: Tree, modal: PageElement): boolean {
  const inner = elements.slice(modal.index, modal.lastIndex + 1).filter(({ hidden }) => !hidden);
  const shown = text.slice(modal.start, modal.end);
  const labels = inner.map(({ attributes }) => attributes["aria-label"] ?? attributes.value ?? "").join(" | ");
  const buys = ({ tag, start, end }: PageElement): boolean =>
    tag === "button" && WORDS.buyNow.equals(text.slice(start, end));
  const offers = WORDS.addToCart.within(`${shown} | ${labels}`) || (inner.some(buys) && !WORDS.total.within(shown));
  return inner.some(isHeading) && findPrices(shown).length > 0 && offers;
}
