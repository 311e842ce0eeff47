import { closedPurchasePath, purchaseUrls } from "@/lib/checks/purchase-policy";
import { callsFor } from "@/lib/checks/routes/tool-cart";
import { hasShopifyHeaders } from "@/lib/extract/platform";
import type { Goods, PageTool, WebMcpTrial } from "@/lib/run/route-evidence";
import type { WalkLog } from "@/lib/run/walk-evidence";
import { type GuardedBrowser, lock, unlock } from "@/lib/shopper/browser/guarded-browser";
import { goTo } from "@/lib/shopper/browser/hands";
import { NavigationRefused } from "@/lib/shopper/browser/navigation-gate";
import { PageHung } from "@/lib/shopper/browser/page-calls";
import { fromPage, wantedOf } from "@/lib/shopper/webmcp/knowledge";
import { toolsFor } from "@/lib/shopper/webmcp/meaning";
import { ToolTrip } from "@/lib/shopper/webmcp/tool-trip";
import type { Session } from "../session";

const NOT_INVITED =
  "Your robots.txt closes the cart and does not send agents to the page's tools, so we called none. A comment in it that names WebMCP does.";
const NO_CHECKOUT_TOOL =
  "The page offers no tool that we positively know to lead to the checkout, and we call no other.";

export function isShopify({ visits }: WalkLog): boolean {
  return visits.some(({ served }) => hasShopifyHeaders(served?.response?.headers));
}

/** Where robots.txt closes the cart, tools are for us only if that file or the platform sends agents to them. */
async function mayCallTools({ client }: Session, log: WalkLog, productUrl: string): Promise<boolean> {
  const paths = log.purchase_paths ?? { add: [], cart: [], checkout: [] };
  const closed = new Set<string>();
  for (const url of purchaseUrls(paths, productUrl))
    if ((await client.permits(url))?.kind === "robots_closed") closed.add(url);
  const wasStopped = [log.add, log.checkout].some((stage) => stage?.obstacle?.kind === "robots_closed");
  if (!wasStopped && closedPurchasePath(paths, productUrl, (url) => !closed.has(url)) === null) return true;
  const { answer } = await client.robotsFor(productUrl);
  return isShopify(log) || (answer.kind === "rules" && /webmcp|modelcontext|shopify/i.test(answer.text));
}

/** The walk's own add is still in the cart, and the tools' must be told from it. */
async function forgetCart(browser: GuardedBrowser, productUrl: string): Promise<void> {
  await browser.page.evaluate("sessionStorage.clear()").catch(() => undefined);
  await goTo(browser, "about:blank");
  await browser.page.context().clearCookies();
  await browser.devtools.send("Storage.clearDataForOrigin", {
    origin: new URL(productUrl).origin,
    storageTypes: "local_storage,indexeddb",
  });
}

function whyNoAdd(tools: readonly PageTool[]): string {
  const [tool] = toolsFor("add", tools);
  if (!tool) return "The page offers no tool that we positively know to add to the cart, and we call no other.";
  return tool.awaits_person
    ? "The page's tool for the cart fills in a form, and leaves it for a person to send."
    : "We could not fill in what the page's tool for the cart asks for.";
}

/** Gives why it went no further, where no call says so. */
async function shop(trip: ToolTrip, goods: Goods, log: WalkLog, trial: WebMcpTrial): Promise<string | null> {
  await trip.open(goods.url);
  if (toolsFor("add", trip.tools).every(({ awaits_person }) => awaits_person)) return whyNoAdd(trip.tools);
  const known = await trip.lookUp(fromPage(goods, 1, isShopify(log)));
  const { ids, labels, others } = wantedOf(known);
  trial.wanted = { ids, labels, others: [...others] };
  if (known.goods.sold_out) return "The store's own tools say that this variant is sold out.";
  if ((await trip.add(known))?.state !== "held")
    return callsFor("add", trip.steps).length > 0 ? null : whyNoAdd(trip.tools);
  const hasWayOn = await trip.checkOut(known);
  await trip.readByPage(known);
  return hasWayOn ? null : NO_CHECKOUT_TOOL;
}

/** A page that hangs the browser or leaves the site ends the shopping by tools, and not the run. */
export function unlessInterrupted<Result>(
  shopping: Promise<Result>,
  instead: (why: string) => Result,
): Promise<Result> {
  return shopping.catch((error) => {
    if (error instanceof PageHung || error instanceof NavigationRefused) return instead(error.message);
    throw error;
  });
}

/** Shops by the page's tools in the walk's own tab, which is locked again afterwards. */
export async function tryWebMcp(
  session: Session,
  browser: GuardedBrowser,
  log: WalkLog,
  goods: Goods,
  lastStartAt: number,
): Promise<WebMcpTrial> {
  if (!(await mayCallTools(session, log, goods.url))) return { not_tried: NOT_INVITED, wanted: null, steps: [] };
  session.progress("routes", "Shopping through the page's WebMCP tools");
  const trip = new ToolTrip(browser, lastStartAt);
  const trial: WebMcpTrial = { not_tried: null, wanted: null, steps: trip.steps };
  unlock(browser);
  try {
    if (log.add) await forgetCart(browser, goods.url);
    trial.not_tried = await unlessInterrupted(shop(trip, goods, log, trial), (why) => why);
  } finally {
    lock(browser);
  }
  return { ...trial, order_seen: trip.orderSeen };
}
