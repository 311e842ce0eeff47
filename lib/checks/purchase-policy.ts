import type { PurchasePaths } from "@/lib/run/walk-evidence";

/** The first address that robots.txt closes on the way to a purchase, or null when the way is open. */
export function closedPurchasePath(
  paths: PurchasePaths,
  productUrl: string,
  isAllowed: (url: string) => boolean,
): string | null {
  return closedPurchasePaths(paths, productUrl, isAllowed)[0] ?? null;
}

/** One address for each leg of the purchase that has no open alternative. */
export function closedPurchasePaths(
  paths: PurchasePaths,
  productUrl: string,
  isAllowed: (url: string) => boolean,
): string[] {
  const closedLegs = purchaseLegs(paths, productUrl).filter((leg) => !leg.some((url) => isAllowed(url)));
  return [...new Set(closedLegs.flatMap((leg) => leg.slice(0, 1)))];
}

/** Every address that `closedPurchasePath` may ask about. */
export function purchaseUrls(paths: PurchasePaths, productUrl: string): string[] {
  return [...new Set(purchaseLegs(paths, productUrl).flat())];
}

/** Each leg lists its alternatives, and is open when any of them is. */
function purchaseLegs(paths: PurchasePaths, productUrl: string): string[][] {
  const resolved = (targets: readonly (string | null)[]): string[] =>
    targets.flatMap((target) => (target === null ? [] : (webAddress(target, productUrl) ?? [])));
  // A link to `#` opens a drawer: it is no way to the cart or checkout page, open or closed.
  const here = webAddress(productUrl, productUrl);
  const links = (targets: readonly string[]): string[] => resolved(targets).filter((url) => url !== here);
  // robots.txt does not govern the requests of the store's own scripts, so a scripted control is always open.
  const add = resolved(paths.add);
  const scriptedAdd = add.length < paths.add.length;
  return [
    scriptedAdd ? [] : add,
    links(paths.cart),
    resolved(["/cart"]),
    links(paths.checkout),
    resolved(["/checkout"]),
  ].filter((leg) => leg.length > 0);
}

function webAddress(target: string, base: string): string | null {
  if (!URL.canParse(target, base)) return null;
  const url = new URL(target, base);
  url.hash = "";
  return url.protocol === "http:" || url.protocol === "https:" ? url.href : null;
}
