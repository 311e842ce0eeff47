import { isHomeUrl, isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import { isNativeControl, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { findAddControls } from "./add-controls";
import { cardAround, titleOf } from "./leads";
import { productOn, type ShownProduct } from "./product-page";
import { namesItem } from "./wanted-item";

export interface SellingCard extends ShownProduct {
  /** The page, read as if it held this card alone. */
  view: View;
  /** Its button says that it adds, or is a bare plus. Any other may as well open the product. */
  saysAdd: boolean;
}

/** Each is read as a page of its own, which takes time. */
const MOST_CARDS = 24;

/** A price and its button may stand in a box of their own, below the name. */
function namedCardAround(control: PageElement): PageElement | null {
  const hasName = (box: PageElement): boolean => titleOf(box) !== box && !titleOf(box).closest(isNativeControl);
  return cardAround(control)?.lineage.slice(0, 3).find(hasName) ?? null;
}

/** The products of a one-page shop: each has a name, a price and a button, and no page of its own. */
export function findSellingCards(view: View): SellingCard[] {
  const leadsAway = (inner: PageElement): boolean => !isSamePage(linkUrl(inner) ?? view.url, view.url);
  const buttons = visibleControls(view).filter((control) => control.region === "main" && !control.floatingAncestor);
  const cards = [...new Set(buttons.flatMap((control) => namedCardAround(control) ?? []))];
  const holdsAnother = (card: PageElement): boolean => cards.filter((other) => card.contains(other)).length > 2;
  return cards
    .filter((card) => !holdsAnother(card) && !card.subtree.some(leadsAway) && !WORDS.soldOut.within(card.text))
    .slice(0, MOST_CARDS)
    .flatMap((card) => {
      const focused = view.focusedOn({ card, title: titleOf(card) });
      const shown = productOn(focused);
      const [add] = shown ? findAddControls(focused, shown.item) : [];
      if (!shown || !add || !card.contains(add.element)) return [];
      return [{ ...shown, view: focused, saysAdd: add.isSure || /^[+＋]$/.test(add.element.text) }];
    });
}

/** A home page whose heading is the shop's name, above several products that each have their own add. */
export function isPriceList(view: View): boolean {
  const shown = isHomeUrl(view.url) ? productOn(view) : null;
  if (!shown || shown.hasMarkup) return false;
  const cards = view.derive(findSellingCards).filter(({ saysAdd }) => saysAdd);
  return cards.length > 1 && !cards.some(({ item }) => namesItem(item.names[0] ?? "", shown.item));
}
