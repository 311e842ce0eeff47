import { isHomeUrl } from "@/lib/extract/page-address";
import { isCartPage, readCart } from "./cart-contents";
import { findOnwardControls, type OnwardControl } from "./checkout-controls";
import { findSignIn, newFormsOf } from "./checkout-form";
import { linkUrl } from "./names";
import type { View } from "./view";
import { linksToItem, type WantedItem } from "./wanted-item";

/**
 * Controls that may lead on although they do not say so, for a page with no plain way on.
 * A button is tried only inside the cart; past it a button may order, so only links are.
 */
export function findGuesses(view: View, item: WantedItem, isOnCart: boolean): OnwardControl[] {
  const cart = readCart(view, item);
  const hasForm = newFormsOf(view, item).some(({ purpose }) => purpose !== "other");
  const line = isOnCart && cart.holds === "item" ? cart.line.element : null;
  if (isOnCart && !line) return [];
  const drawer = isCartPage(view) ? null : line?.floatingAncestor;
  const start = line ?? findSignIn(view, item) ?? view.elements.find(({ tag, text }) => tag === "h1" && text !== "");
  return findOnwardControls(view).filter(({ element, kind }) => {
    const url = linkUrl(element);
    if ((kind !== "unknown" && kind !== "wallet") || (drawer && !drawer.contains(element))) return false;
    if (url === null) return line !== null && !hasForm && !line.contains(element);
    const leadsBack = isHomeUrl(url) || url === view.url || linksToItem(element, item) || item.pageLinks.includes(url);
    const staysHere = line !== null || new URL(url).origin === new URL(view.url).origin;
    return !leadsBack && staysHere && element.index > (start?.index ?? 0) && (line !== null || kind === "unknown");
  });
}
