import { closedPurchasePath, purchaseUrls } from "@/lib/checks/purchase-policy";
import type { PurchasePaths } from "@/lib/run/walk-evidence";
import type { Shopper } from "../shopper";
import { findAddControls } from "../view/add-controls";
import { findCartControls } from "../view/cart-controls";
import { checkoutAddresses } from "../view/checkout-controls";
import { targetUrl } from "../view/names";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";

export interface PurchasePolicy {
  paths: PurchasePaths;
  /** The address by which robots.txt closes the purchase; null when the way is open. */
  closedUrl: string | null;
  isOpen(url: string | null): boolean;
}

/** Decides, before any add, whether robots.txt lets us use the cart and the checkout. */
export async function readPurchasePolicy(shopper: Shopper, view: View, item: WantedItem): Promise<PurchasePolicy> {
  const { client } = shopper.browser.access;
  const paths: PurchasePaths = {
    add: findAddControls(view, item).flatMap((control) => (control.isSure ? [targetUrl(control.element)] : [])),
    cart: [...new Set(findCartControls(view).flatMap(({ isSure, url }) => (isSure && url ? [url] : [])))],
    checkout: checkoutAddresses(view),
  };
  const closed = new Set<string>();
  for (const url of purchaseUrls(paths, view.url)) {
    if ((await client.permits(url))?.kind === "robots_closed") closed.add(url);
  }
  const isOpen = (url: string | null): boolean => url === null || !closed.has(url.replace(/#.*/, ""));
  return { paths, closedUrl: closedPurchasePath(paths, view.url, isOpen), isOpen };
}
