import { isZero } from "@/lib/extract/amount";
import { WORDS } from "@/lib/lexicon";
import { controlsIn, isHeading, nameOf, passagesOf, says, saysOnly } from "../view/controls";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import { findAddControls } from "./add-controls";
import { isCartAddress } from "./cart-controls";
import { findTitle, pricesIn, type WantedItem } from "./wanted-item";

function showsCartPage(view: View): boolean {
  if (view.addresses.some(isCartAddress)) return true;
  const isPageHeading = (element: PageElement): boolean =>
    /^h[12]$/.test(element.tag) && element.text !== "" && !element.floatingAncestor && element.region === "main";
  return WORDS.cart.equals(view.elements.find(isPageHeading)?.text.replace(/\(.*\)/, "") ?? "");
}

/** Whether the page as a whole is a cart, by its address or its heading. */
export function isCartPage(view: View): boolean {
  return view.derive(showsCartPage);
}

/** "Your own little basket" is one, and "Added to your basket" is not. */
function isCartTitle(text: string): boolean {
  const isNews = [WORDS.added, WORDS.addToCart].some((words) => words.within(text));
  return WORDS.cart.equals(text) || (text.split(" ").length <= 4 && WORDS.cart.within(text) && !isNews);
}

function labelsIn(view: View, box: PageElement): PageElement[] {
  return box.among(passagesOf(view)).filter((passage) => passage.text.length <= 60);
}

function isTitledDrawer(view: View, box: PageElement): boolean {
  return (
    box.state.floats === true && [box.attribute("aria-label"), labelsIn(view, box)[0]?.text ?? ""].some(isCartTitle)
  );
}

function leadsToCheckout(view: View, box: PageElement): boolean {
  return controlsIn(view, box).some((control) => says(control, WORDS.checkout));
}

/** It stands in a drawer that calls itself the cart, and has a way to the checkout. */
export function isInCartDrawer(view: View, element: PageElement): boolean {
  return element.lineage.some((box) => isTitledDrawer(view, box) && leadsToCheckout(view, box));
}

/** A cart has a total, a way to the checkout or a heading that says so. */
export function isCartLike(view: View, box: PageElement): boolean {
  const isCartHeading = (text: PageElement): boolean =>
    isHeading(text) && WORDS.cart.within(text.text) && !WORDS.added.within(text.text);
  return (
    isTitledDrawer(view, box) ||
    leadsToCheckout(view, box) ||
    labelsIn(view, box).some((label) => WORDS.total.within(label.text) || isCartHeading(label))
  );
}

/** The item's title, while its own page is in view. A cart there can only be something apart from it, as a drawer is. */
export function titleOnOwnPage(view: View, item: WantedItem): PageElement | null {
  const title = isCartPage(view) ? null : findTitle(view, item);
  if (!title) return null;
  // A "Buy" that its page did not have, below a total, is a cart's.
  const isCarts = (control: PageElement): boolean =>
    saysOnly(control, WORDS.buyNow) &&
    item.pageControls?.includes(nameOf(control)) === false &&
    totalsAmong(passagesOf(view)).length > 0;
  const hasOwnControl = (): boolean =>
    findAddControls(view, item).some(({ element, isSure, score }) => isSure && score > 35 && !isCarts(element));
  return title.tag === "h1" || hasOwnControl() ? title : null;
}

/** The short texts that may belong to a cart: on the item's own page, only those in a drawer. */
export function cartPassages(view: View, isOnOwnPage: boolean): PageElement[] {
  return passagesOf(view).filter((passage) => passage.text.length <= 200 && (!isOnOwnPage || passage.floatingAncestor));
}

/** The rows in which a total stands with its amount. */
export function totalsAmong(passages: readonly PageElement[]): PageElement[] {
  const isSum = (box: PageElement): boolean => box.text.length <= 80 && pricesIn(box).length > 0;
  return passages
    .filter((passage) => passage.region === "main" && WORDS.total.within(passage.text))
    .flatMap((label) => label.lineage.slice(0, 2).find(isSum) ?? []);
}

/** The first total, where all of them are nothing. */
export function findZeroTotal(passages: readonly PageElement[]): PageElement | undefined {
  const totals = totalsAmong(passages);
  return totals.every((total) => pricesIn(total).every(isZero)) ? totals[0] : undefined;
}
