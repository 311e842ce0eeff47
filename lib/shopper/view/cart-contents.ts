import { isZero } from "@/lib/extract/amount";
import { findAddControls } from "./add-controls";
import { isCartAddress } from "./cart-controls";
import { type CartLine, editableLinesOf, isRemover, lineAround, offersToAdd } from "./cart-lines";
import { controlsIn, isHeading, isNativeControl, passagesOf, regionOf, says, saysOnly } from "./controls";
import type { PageElement } from "./element";
import { linkUrl } from "./names";
import type { View } from "./view";
import {
  findTitle,
  isSamePage,
  isSuggestion,
  linksToItem,
  namesItem,
  pricesIn,
  showsItemPrice,
  type WantedItem,
  withoutName,
} from "./wanted-item";
import { WORDS } from "./words";

export type CartContents =
  | { holds: "item"; line: CartLine }
  /** `quote` shows that the item is not there: the words for an empty cart, a line of none, or another product. */
  | { holds: "nothing"; quote: string }
  | { holds: "something-else"; quote: string; prices: string[] }
  /** No cart is in view, or none that we can read. */
  | { holds: "unknown" };

const MOST_PRICES_IN_SMALL_CART = 5;

/** Whether the page as a whole is a cart, by its address or its heading. */
export function isCartPage(view: View): boolean {
  if (view.addresses.some(isCartAddress)) return true;
  const isPageHeading = (element: PageElement): boolean =>
    /^h[12]$/.test(element.tag) && element.text !== "" && !element.floatingAncestor && regionOf(element) === "main";
  return WORDS.cart.equals(view.elements.find(isPageHeading)?.text.replace(/\(.*\)/, "") ?? "");
}

/** A cart has a total, a way to the checkout or a heading that says so. */
function isCartLike(view: View, box: PageElement): boolean {
  const isCartHeading = (text: PageElement): boolean =>
    isHeading(text) && WORDS.cart.within(text.text) && !WORDS.added.within(text.text);
  const labels = passagesOf(view).filter((passage) => box.contains(passage) && passage.text.length <= 60);
  return (
    controlsIn(view, box).some((control) => says(control, WORDS.checkout)) ||
    labels.some((label) => WORDS.total.within(label.text) || isCartHeading(label))
  );
}

/** The item's title, while its own page is in view. A cart there can only be something apart from it, as a drawer is. */
function titleOnOwnPage(view: View, item: WantedItem): PageElement | null {
  const title = findTitle(view, item);
  if (!title || isCartPage(view)) return null;
  const hasOwnControl = findAddControls(view, item).some((control) => control.isSure && control.score > 35);
  return title.tag === "h1" || hasOwnControl ? title : null;
}

/** With no word to go by, a line differs from a listing's card by a quantity, or by standing alone and unlinked. */
function isPlainLine(view: View, item: WantedItem, { element, isEditable, quantity, prices }: CartLine): boolean {
  if (isEditable || (quantity !== null && prices.length > 0)) return true;
  const standsAlone = view.elements.slice(0, 1).every((root) => pricesIn(root).length <= MOST_PRICES_IN_SMALL_CART);
  return (
    prices.length > 0 &&
    standsAlone &&
    !element.closest((at) => linksToItem(at, item)) &&
    !element.subtree.some((inner) => linksToItem(inner, item))
  );
}

function isInCart(view: View, item: WantedItem, line: CartLine): boolean {
  const title = titleOnOwnPage(view, item);
  if (!title && (isCartPage(view) || (!isSamePage(view.url, item.url) && isPlainLine(view, item, line)))) return true;
  return line.element.lineage.some((box) => !(title && box.contains(title)) && isCartLike(view, box));
}

/** Every line of the cart in view that can be changed, whatever it holds. */
export function findEditableLines(view: View, item: WantedItem): CartLine[] {
  return editableLinesOf(view).filter((line) => isInCart(view, item, line));
}

/** The short texts that may belong to a cart: on the item's own page, only those in a drawer. */
function cartPassages(view: View, isOnOwnPage: boolean): PageElement[] {
  return passagesOf(view).filter((passage) => passage.text.length <= 200 && (!isOnOwnPage || passage.floatingAncestor));
}

function totalsAmong(passages: PageElement[]): PageElement[] {
  const isSum = (box: PageElement): boolean => box.text.length <= 80 && pricesIn(box).length > 0;
  return passages
    .filter((passage) => regionOf(passage) === "main" && WORDS.total.within(passage.text))
    .flatMap((label) => label.lineage.slice(0, 2).find(isSum) ?? []);
}

/** The words for an empty cart, or a total of nothing. */
function findEmptyNotice(passages: PageElement[]): PageElement | undefined {
  const saysEmpty = (passage: PageElement): boolean =>
    WORDS.cartEmpty.within(passage.text) &&
    !WORDS.notForBuying.within(passage.text) &&
    !passage.closest((at) => isNativeControl(at) && (at.tag === "a" || saysOnly(at, WORDS.remove)));
  const totals = totalsAmong(passages);
  return passages.find(saysEmpty) ?? (totals.every((total) => pricesIn(total).every(isZero)) ? totals[0] : undefined);
}

/** Where the item is named or linked to, other than in a message about it or a suggestion of it. */
function mentionsOf(view: View, item: WantedItem, title: PageElement | null): PageElement[] {
  const naming = passagesOf(view).filter((passage) => namesItem(passage.text, item));
  const named = naming.filter((outer) => !naming.some((inner) => inner !== outer && outer.contains(inner)));
  const linked = title
    ? []
    : view.elements.filter((link) => linksToItem(link, item) && link.text !== "" && !says(link, WORDS.keepShopping));
  const isMessage = ({ text }: PageElement): boolean =>
    [WORDS.added, WORDS.trouble].some((words) => words.within(withoutName(text, item)));
  return [...named, ...linked].filter((mention) => !isMessage(mention) && !isSuggestion(view, mention, title));
}

/** A cart may call the item by its article number, or in another language. */
function mayBeRenamed({ element }: CartLine, item: WantedItem): boolean {
  const linksToOther = element.subtree.some((inner) => linkUrl(inner) && inner.text.length > 5 && !isRemover(inner));
  return showsItemPrice(element, item) && !linksToOther;
}

function isOfNone({ quantity, prices }: CartLine): boolean {
  return quantity === 0 || (prices.length > 0 && prices.every(isZero));
}

function readContents(view: View, item: WantedItem): CartContents {
  const title = titleOnOwnPage(view, item);
  const passages = cartPassages(view, title !== null);
  const emptyNotice = findEmptyNotice(passages);
  const named = mentionsOf(view, item, title)
    .map((mention) => lineAround(view, mention))
    .filter(
      (line) => (line.isEditable || !emptyNotice) && !offersToAdd(view, line.element) && isInCart(view, item, line),
    )
    .sort((a, b) => Number(b.isEditable) - Number(a.isEditable));
  const others = named.length > 0 ? [] : findEditableLines(view, item);
  const own = [...named, ...others.filter((line) => mayBeRenamed(line, item))];
  const line = own.find((held) => !isOfNone(held));
  if (line) return { holds: "item", line };
  const quote = own[0]?.element.text ?? emptyNotice?.text;
  if (quote !== undefined) return { holds: "nothing", quote };
  // A cart page whose total is not the item's price, and that never names it, holds another product.
  const [total] = isCartPage(view) ? totalsAmong(passages).filter((sum) => !showsItemPrice(sum, item)) : [];
  const isNamed = passages.some((passage) => namesItem(passage.text, item) || showsItemPrice(passage, item));
  const other = others[0]?.element ?? (isNamed ? undefined : total);
  return other ? { holds: "something-else", quote: other.text, prices: pricesIn(other) } : { holds: "unknown" };
}

/** What the cart in view, a page or a drawer, holds. */
export function readCart(view: View, item: WantedItem): CartContents {
  return view.deriveFor(item, readContents);
}
