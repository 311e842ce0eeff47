import { withoutQuery } from "@/lib/extract/url";
import { WORDS } from "@/lib/lexicon";
import { processorFor } from "@/lib/net/processors";
import type { LiveCart } from "@/lib/run/live-task";
import type { Arrival, HeldLine, ToolCall } from "@/lib/run/route-evidence";
import { pursue } from "../loop";
import { reachCheckout } from "../propose/checkout";
import { openCart } from "../propose/open-cart";
import { openPageAt } from "../propose/open-page";
import { look, only } from "../propose/press";
import { lineOf, readCart } from "../read/cart";
import { isAtCheckout, readCheckout } from "../read/checkout";
import { readPurchasePaths } from "../read/offer";
import type { WantedItem } from "../read/wanted-item";
import { readWholeCart } from "../read/whole-cart";
import type { Shopper } from "../shopper";

/** The cart page that the product's page links to. Null where robots.txt closes it, undefined where there is no link. */
export async function findCartUrl({ view, browser }: Shopper, item: WantedItem): Promise<string | null | undefined> {
  const [link] = readPurchasePaths(view, item).cart;
  const objection = await browser.access.client.permits(link ?? new URL("/cart", view.url).href);
  return objection ? null : link;
}

/** The store's own cart, by the walk's reader. With no address, it is opened by its controls and no page is loaded. */
export async function readCartPage(
  shopper: Shopper,
  items: WantedItem[],
  url: string | undefined,
  currency: string | null,
): Promise<LiveCart | null> {
  const [item] = items;
  if (!item) return null;
  await pursue<unknown>(
    shopper,
    "add",
    url ? openPageAt(shopper, url, (view) => lineOf(view, item)) : openCart(shopper, item, false),
  );
  const cart = shopper.hasLoadFailed ? null : readCart(shopper.view, item);
  // A drawer is drawn by the theme, which a tool need not have told.
  const isStale = cart?.source === "drawer" && !lineOf(shopper.view, item);
  return cart && !isStale ? readWholeCart(shopper.view, items, currency) : null;
}

export function linesOf({ lines }: LiveCart): HeldLine[] {
  return lines.map(({ text, urls, quantity }) => ({
    ids: urls.flatMap((url) => new URL(url).searchParams.get("variant") ?? []),
    text,
    quantity,
  }));
}

/** A path that robots.txt closes is the handoff unless it is plainly something else; another site must be a known one. */
function isHandoff({ url, why }: ToolCall["stopped"][number]): boolean {
  const { hostname, pathname } = new URL(url);
  if (why === "robots_closed") return !WORDS.topicAccount.within(pathname) && !WORDS.cart.equals(pathname);
  return (
    processorFor(url) !== null || (hostname.endsWith(".myshopify.com") && /^\/(checkouts?|cart\/c)\b/.test(pathname))
  );
}

/** Where the tab was led since it had made `loadsBefore` loads. Null when it went nowhere, and shows no checkout. */
export async function readArrival(
  shopper: Shopper,
  stopped: ToolCall["stopped"],
  loadsBefore: number,
): Promise<Arrival | null> {
  const { browser, item } = shopper;
  const page = stopped.find(({ why }) => why !== "may_order");
  if (page) return { kind: "arrival", url: page.url, found: isHandoff(page) ? "handoff" : "other", status: null };
  if (!item) return null;
  await pursue(
    shopper,
    "checkout",
    only(look([{ patience: "page", fromLoad: true, until: (view) => isAtCheckout(view, item) }])),
  );
  const load = browser.loads.all.slice(loadsBefore).findLast(({ state }) => state !== "dropped");
  const where = {
    kind: "arrival",
    url: withoutQuery(load?.finalUrl ?? shopper.view.url),
    status: load?.status ?? null,
  } as const;
  const { is, flaw } = readCheckout(shopper.view, item);
  const isWalled = shopper.attempts.at(-1)?.after.wall !== undefined;
  if (!isWalled && (load?.failure?.kind === "timeout" || where.status === 404 || (where.status ?? 0) >= 500))
    return { ...where, found: "error" };
  if (is === "present" && !flaw) return { ...where, found: "checkout" };
  return load ? { ...where, found: "other" } : null;
}

/** From the cart in view by its own controls, as an agent would where no tool leads on. Null unless that proved the way. */
export async function goOnByPage(shopper: Shopper): Promise<Arrival | null> {
  const { item } = shopper;
  if (!item) return null;
  await pursue(shopper, "checkout", reachCheckout(shopper, item));
  const { is, flaw } = readCheckout(shopper.view, item);
  const host = shopper.attempts.at(-1)?.handoff?.host;
  const url = host ? `https://${host}/` : withoutQuery(shopper.view.url);
  if (!host && (is !== "present" || flaw)) return null;
  return { kind: "arrival", url, found: host ? "handoff" : "checkout", status: null, by_page: true };
}
