import { z } from "zod";
import { isSamePage } from "@/lib/extract/page-address";
import type { GuardedBrowser } from "../browser/guarded-browser";
import type { RequestRule } from "../browser/navigation-gate";
import { callInPage } from "../browser/page-calls";
import { ordersByAddress } from "../permits/ordering";
import { isRead } from "../permits/request-words";
import { isCartAddress } from "../read/cart-controls";

const NO_CHECKOUT_PAGE =
  "The checkout's address only leads back to the cart, so this may be the whole purchase, and we did not send it.";

async function endOf({ access, page }: GuardedBrowser, url: string): Promise<string | null> {
  if (ordersByAddress({ url, method: "GET", body: "" }) !== "no" || (await access.client.permits(url))) return null;
  await access.client.awaitTurn(url);
  return callInPage(page.mainFrame(), z.string().nullable(), "whereLeads", url);
}

/**
 * Looks before a form is posted out of the cart. Where the checkout has no page even for a filled cart, nothing may be
 * left to ask, and the rule that this returns stops the post.
 */
export async function scoutPost(browser: GuardedBrowser, target: string): Promise<RequestRule | undefined> {
  const own = isCartAddress(target) ? null : await endOf(browser, target);
  const end = own ?? (await endOf(browser, new URL("/checkout", target).href));
  if (!isCartAddress(end)) return undefined;
  return (request) => (!isRead(request) && isSamePage(request.url, target) ? NO_CHECKOUT_PAGE : null);
}
