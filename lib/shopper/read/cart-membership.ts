import { isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import { controlsIn, nameOf, passagesOf, saysOnly } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl, ownFormOf } from "../view/names";
import type { View } from "../view/view";
import { type CartLine, offersToAdd } from "./cart-lines";
import { isCartLike, isCartPage } from "./cart-place";
import { findOnwardControls } from "./checkout-controls";
import { isSuggestion, linksToItem, namesItem, pricesIn, type WantedItem } from "./wanted-item";

const MOST_PRICES_IN_SMALL_CART = 5;

/** With no word to go by, a line differs from a listing's card by a quantity, or by standing alone and unlinked. */
function isPlainLine(view: View, item: WantedItem, { element, isEditable, quantity, prices }: CartLine): boolean {
  if (isEditable || (quantity !== null && prices.length > 0)) return true;
  const standsAlone = view.elements.slice(0, 1).every((root) => pricesIn(root).length <= MOST_PRICES_IN_SMALL_CART);
  const isLinked = [...element.lineage, ...element.descendants].some((inner) => linksToItem(inner, item));
  return standsAlone && !isLinked && (prices.length > 0 || (quantity !== null && element.text.includes("×")));
}

/** An app may draw its shelf at any address, /cart too. The item's card then still has the button that it had. */
function isOwnCard(
  view: View,
  { pageControls = [] }: WantedItem,
  { element, isEditable, quantity }: CartLine,
): boolean {
  if (isEditable || quantity !== null || WORDS.total.within(element.text)) return false;
  const wasThere = (control: PageElement): boolean =>
    !linkUrl(control) && /\p{L}{2}/u.test(control.text) && pageControls.includes(nameOf(control));
  return controlsIn(view, element).some(wasThere);
}

function hasWayOn(view: View): boolean {
  return findOnwardControls(view).some(
    ({ kind, element }) => kind !== "unknown" && kind !== "wallet" && !saysOnly(element, WORDS.buyNow),
  );
}

/** A shelf whose cards have no buttons shows other products too, and no count, total, heading or way on. */
function isOnShelf(view: View, item: WantedItem, { isEditable, quantity }: CartLine): boolean {
  const [root] = view.elements;
  if (!root || isEditable || quantity !== null || isCartLike(view, root)) return false;
  const others = { names: item.others.map(({ name }) => name).filter((name) => !namesItem(name, item)) };
  return !hasWayOn(view) && passagesOf(view).some(({ text }) => namesItem(text, others));
}

/** The product's own quantity, beside a running total, in the form that adds it. */
export function isBuyBox(view: View, { element }: CartLine): boolean {
  const form = ownFormOf(element);
  return form !== null && offersToAdd(view, form);
}

/** A one-page shop draws its cart in place of its shelf, perhaps with no total: nothing adds, and something goes on. */
function hasReplacedShelf(view: View): boolean {
  const [root] = view.elements;
  return root !== undefined && !offersToAdd(view, root) && hasWayOn(view);
}

/** Whether a row that looks like a line is the cart's, and no card, suggestion or buying form. */
export function isInCart(view: View, item: WantedItem, line: CartLine, title: PageElement | null): boolean {
  if (isSuggestion(view, line.element, title) || offersToAdd(view, line.element) || isOwnCard(view, item, line))
    return false;
  if (isOnShelf(view, item, line)) return false;
  if (!title && (isCartPage(view) || !isSamePage(view.url, item.url)) && isPlainLine(view, item, line)) return true;
  if (!title && isCartPage(view) && line.prices.length === 0) return true;
  if (!title && line.quantity !== null && line.prices.length > 0 && hasReplacedShelf(view)) return true;
  return line.element.lineage.some((box) => !(title && box.contains(title)) && isCartLike(view, box));
}
