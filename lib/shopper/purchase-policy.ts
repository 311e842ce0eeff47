import { closedPurchasePath, purchaseUrls } from "@/lib/checks/purchase-policy";
import { withoutFragment } from "@/lib/extract/url";
import type { PurchasePaths } from "@/lib/run/controls";
import type { IsOpen } from "./propose/prepare-add";
import { readPurchasePaths } from "./read/offer";
import type { WantedItem } from "./read/wanted-item";
import type { Shopper } from "./shopper";

export interface PurchasePolicy {
  paths: PurchasePaths;
  /** The address by which robots.txt closes the purchase; null when the way is open. */
  closedUrl: string | null;
  isOpen: IsOpen;
}

/** Decides, before any add, whether robots.txt lets us use the cart and the checkout. */
export async function readPurchasePolicy({ browser, view }: Shopper, item: WantedItem): Promise<PurchasePolicy> {
  const paths = readPurchasePaths(view, item);
  const closed = new Set<string>();
  for (const url of purchaseUrls(paths, view.url)) {
    if ((await browser.access.client.permits(url))?.kind === "robots_closed") closed.add(url);
  }
  const isOpen: IsOpen = (url) => url === null || !closed.has(withoutFragment(url));
  return { paths, closedUrl: closedPurchasePath(paths, view.url, isOpen), isOpen };
}
