import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { contains, isHeading, type PageElement } from "./element";
import type { Tree } from "./tree";

/** An open modal that sells a product is the page's content, and what lies behind it is out of sight. */
export function focusOnQuickView(tree: Tree): void {
  const modal = tree.rendered ? tree.elements.find(isModal) : undefined;
  if (!modal || !sellsProduct(tree, modal)) return;
  for (const element of tree.elements) {
    element.region = contains(modal, element) ? "main" : "nav";
    if (!contains(modal, element) && !contains(element, modal)) element.hidden = true;
  }
}

export function isModal({ attributes, hidden }: PageElement): boolean {
  return "data-rendered-modal" in attributes && !hidden;
}

function sellsProduct({ elements, text }: Tree, modal: PageElement): boolean {
  const inner = elements.slice(modal.index, modal.lastIndex + 1).filter(({ hidden }) => !hidden);
  const shown = text.slice(modal.start, modal.end);
  const labels = inner.map(({ attributes }) => attributes["aria-label"] ?? attributes.value ?? "").join(" | ");
  return inner.some(isHeading) && findPrices(shown).length > 0 && WORDS.addToCart.within(`${shown} | ${labels}`);
}
