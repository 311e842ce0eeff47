import { isSamePage } from "@/lib/extract/page-address";
import { resolveUrl } from "@/lib/extract/url";
import { LIMITS } from "@/lib/net/limits";
import type { GuardedBrowser } from "../browser/guarded-browser";
import type { OutgoingRequest } from "../browser/navigation-gate";
import { isCartAddress } from "../read/cart-controls";

/** Where a plain load ends for the browser's own visitor. Null when that is no page. The tab stays as it is. */
async function endOf({ access, page }: GuardedBrowser, address: string): Promise<string | null> {
  let url: string | null = address;
  for (let hops = 0; url !== null && hops <= LIMITS.redirects; hops += 1) {
    // What a checkout redirects to may show an order, or place one, so we stop at the first address that tells.
    if (hops > 0 && (isCartAddress(url) || !isSamePage(url, address))) return url;
    const cookie = (await page.context().cookies(url)).map(({ name, value }) => `${name}=${value}`).join("; ");
    const headers = { accept: "text/html", ...(cookie && { cookie }), ...access.wayInHeaders(url) };
    const { exchange } = await access.client.send(url, { method: "GET", headers, anonymous: true, headersOnly: true });
    const { status = 404, headers: { location = "" } = {} } = exchange.response ?? {};
    if (status < 300) return url;
    url = status < 400 && location ? resolveUrl(location, url) : null;
  }
  return null;
}

/** Whether the checkout only leads back to the cart, though that is filled. A write to `target` is about to leave it. */
export async function hasNoCheckoutPage(browser: GuardedBrowser, target: OutgoingRequest): Promise<boolean> {
  const mayBePage = target.type === "Document" && !isCartAddress(target.url);
  const own = mayBePage ? await endOf(browser, target.url) : null;
  return isCartAddress(own ?? (await endOf(browser, new URL("/checkout", target.url).href)));
}
