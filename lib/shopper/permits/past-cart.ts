import { isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import { readCart } from "../read/cart";
import { isCartPage } from "../read/cart-place";
import { findModal } from "../read/layers";
import { mayBeLastStep } from "../read/order-signs";
import type { WantedItem } from "../read/wanted-item";
import { isHeading } from "../view/controls";
import type { PageElement } from "../view/element";
import { addressParts, linkUrl } from "../view/names";
import type { View } from "../view/view";

/** A cart from which a way on was pressed. */
export interface Departure {
  place: string;
  wasCartPage: boolean;
  /** Where the way on was a link. */
  linkedUrl: string | null;
}

function hasEditableLine(view: View, item: WantedItem): boolean {
  return readCart(view, item)?.lines.some(({ isEditable }) => isEditable) ?? false;
}

/** Tells a cart from the steps that a script draws in its place, or in a dialog over it. */
function placeOf(view: View, item: WantedItem, control: PageElement): string {
  const modal = findModal(view);
  const box = modal?.contains(control) ? modal : view.elements[0];
  const headings = box?.subtree.filter(
    (each) => isHeading(each) && each.isVisible && each.region === "main" && (box === modal || !modal?.contains(each)),
  );
  const titles = headings?.slice(0, 2).map(({ text }) => text.replace(/[\d.,]/g, ""));
  return JSON.stringify([
    view.addresses.map((url) => url.replace(/[?&](error|msg|notice)\w*=[^&#]*/g, "")),
    box === modal,
    titles,
    hasEditableLine(view, item),
  ]);
}

export function departureFrom(view: View, item: WantedItem, control: PageElement): Departure {
  return { place: placeOf(view, item, control), wasCartPage: isCartPage(view), linkedUrl: linkUrl(control) };
}

/** Once a way on has been pressed, everything is past the cart but the cart itself, which a drawer may lead to. */
export function isPastCart(
  view: View,
  item: WantedItem,
  control: PageElement,
  departures: readonly Departure[],
): boolean {
  if (departures.length === 0) return false;
  if (departures.some(({ place }) => place === placeOf(view, item, control))) return false;
  // A checkout may send us back to the cart with a reason in its query, where the same link still stands.
  const isSameLink = departures.some(({ linkedUrl }) => linkedUrl !== null && linkedUrl === linkUrl(control));
  if (
    isSameLink &&
    isCartPage(view) &&
    !mayBeLastStep(view) &&
    !findModal(view) &&
    !isSamePage(linkUrl(control) ?? "", view.url)
  )
    return false;
  const isCartProper = isCartPage(view) && !findModal(view)?.contains(control) && readCart(view, item) !== null;
  const mayBeReview =
    !hasEditableLine(view, item) && (mayBeLastStep(view) || !WORDS.cart.within(addressParts(view.url).at(-1) ?? ""));
  return !(isCartProper && !mayBeReview && departures.every(({ wasCartPage }) => !wasCartPage));
}
