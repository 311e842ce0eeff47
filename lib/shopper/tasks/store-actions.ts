import { judgeAdd } from "@/lib/checks/judge/add";
import { pathOf } from "@/lib/checks/wording";
import { rankProductLinks } from "@/lib/extract/links";
import { isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { mayAct } from "../permits/ordering";
import { addToCart } from "../propose/add";
import { leadTo } from "../propose/leads";
import { openPageAt } from "../propose/open-page";
import { awaitWholeProduct } from "../propose/readiness";
import { WantedOptions, type Wish } from "../propose/wanted-options";
import { readPurchasePolicy } from "../purchase-policy";
import { isCartPage } from "../read/cart-place";
import { isAtCheckout } from "../read/checkout";
import { linksOf } from "../read/leads";
import { plainlyOrders } from "../read/order-signs";
import { productOn } from "../read/product-page";
import { readWholeCart } from "../read/whole-cart";
import { excerpt, says } from "../view/controls";
import type { View } from "../view/view";
import { endedAt, Refused, type Trip, throwIfStopped } from "./trip";

const MAX_ADD_CLICKS = 3;

/** Menus, and a listing's links to products. A link beside a product or a cart may be a way to buy it. */
function noteLinks(trip: Trip, view: View): void {
  const links = linksOf(view).filter(
    ({ url, element }) =>
      trip.shopper.browser.access.grant.inScope(url) &&
      !mayAct(url) &&
      !plainlyOrders(element) &&
      !says(element, WORDS.buyNow),
  );
  const isListing = !productOn(view) && !isCartPage(view);
  const leads = isListing ? rankProductLinks(links, view.url).filter(({ score }) => score > 0) : [];
  for (const { url } of [...links.filter(({ element }) => element.region !== "main"), ...leads]) trip.openable.add(url);
}

export async function openPage(trip: Trip, address: string): Promise<string> {
  const { shopper } = trip;
  const url = URL.parse(address, trip.store.homeUrl)?.href ?? "";
  if (!trip.openable.has(url)) {
    throw new Refused("Only the store's known pages and its plain links are opened, as another address might act.");
  }
  const closed = await shopper.browser.access.client.permits(url);
  if (closed) throw new Refused(closed.message);
  shopper.item = null;
  const { attempts } = await trip.pursue("find", openPageAt(shopper, url));
  if (shopper.hasLoadFailed || attempts.at(-1)?.after.wall) throwIfStopped({ step: "open", attempts });
  if (productOn(trip.view)) await trip.pursue("find", awaitWholeProduct());
  noteLinks(trip, trip.view);
  return `Opened ${pathOf(trip.view.url)}.`;
}

/** A subscription, for one, may have to be bought alone, and the task had no way to know. */
function isRuleOfStore({ kind, detail }: Obstacle): boolean {
  return kind === "store_message" || (kind === "environment" && /^The store (answered|asked|turned)/.test(detail));
}

export async function addProduct(trip: Trip, wishes: readonly Wish[]): Promise<string> {
  const { shopper, view } = trip;
  const shown = productOn(view);
  if (!shown) throw new Refused("This is not one product's page.");
  const others = [...trip.items.map(({ url, names }) => ({ url, name: names[0] ?? "" })), ...trip.store.products];
  const item = { ...shown.item, others: others.filter(({ url }) => !isSamePage(url, view.url)) };
  const { closedUrl, isOpen } = await readPurchasePolicy(shopper, item);
  if (closedUrl)
    throw endedAt({ kind: "robots_closed", url: closedUrl, detail: `robots.txt closes ${pathOf(closedUrl)} to us.` });
  shopper.item = item;
  const options = new WantedOptions(wishes, item.names[0] ?? "");
  const purchase = {
    item,
    lead: leadTo(view.url),
    maxClicks: MAX_ADD_CLICKS,
    isOpen,
    options,
    readsCartFirst: trip.items.length > 0,
  };
  const { attempts } = await trip.pursue("add", addToCart(shopper, purchase));
  const stage = judgeAdd(attempts, item.names);
  if (!stage?.clicks && options.unmet.length > 0) throw new Refused(`${stage?.obstacle?.detail} Nothing was added.`);
  const chosen = stage?.options.map(({ value }) => value) ?? [];
  trip.items.unshift(item);
  trip.adds.push({ url: view.url, names: item.names, options: chosen, shown_price: stage?.shown_price ?? null });
  trip.cart = readWholeCart(trip.view, trip.items, trip.store.currency);
  trip.throwIfHandedOff();
  const { obstacle } = stage ?? {};
  // A cart that holds something else, or another number of it, is for the grading to name.
  const holdsOther =
    stage?.cart &&
    (stage.cart.holds_item || (obstacle?.kind === "cart_empty" && (trip.cart?.lines.length ?? 0) >= trip.items.length));
  if (obstacle && trip.adds.length > 1 && isRuleOfStore(obstacle)) {
    throw trip.ended("our_limit", `The store may not sell these products together. ${obstacle.detail}`);
  }
  if (!holdsOther) throwIfStopped({ step: "add", attempts, names: item.names });
  if (!isCartPage(trip.view) && !isSamePage(trip.view.url, item.url) && isAtCheckout(trip.view, item))
    shopper.phase = "details";
  return `Added “${excerpt(item.names[0] ?? "the product", 80)}”${chosen.length > 0 ? ` (${excerpt(chosen.join(", "), 80)})` : ""}.`;
}
