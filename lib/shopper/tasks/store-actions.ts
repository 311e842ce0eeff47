import { rankProductLinks } from "@/lib/extract/links";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { look, settle, watch } from "../browser/eyes";
import { addToCart } from "../moves/add-to-cart";
import { open } from "../moves/arrive";
import { chooseOptions } from "../moves/choose-options";
import { homeLead } from "../moves/leads";
import { readPurchasePolicy } from "../moves/purchase-paths";
import { awaitReadiness } from "../moves/readiness";
import { pathOf } from "../obstacles";
import { mayAct } from "../ordering-addresses";
import { PATIENCE, Stopped } from "../shopper";
import { isCartPage } from "../view/cart-contents";
import { findCheckoutForm } from "../view/checkout-form";
import { quote, regionOf, says } from "../view/controls";
import { linksOf } from "../view/leads";
import { findOptionGroups } from "../view/option-groups";
import { productOn } from "../view/product-page";
import type { View } from "../view/view";
import { isSamePage } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { plainlyOrders } from "./checkout-rules";
import { Refused, type Trip } from "./trip";
import { WantedOptions, type Wish } from "./wanted-options";
import { readWholeCart } from "./whole-cart";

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
  for (const { url } of [...links.filter(({ element }) => regionOf(element) !== "main"), ...leads])
    trip.openable.add(url);
}

export async function openPage(trip: Trip, address: string): Promise<string> {
  const { shopper } = trip;
  const url = URL.parse(address, trip.store.homeUrl)?.href ?? "";
  if (!trip.openable.has(url)) {
    throw new Refused("Only the store's known pages and its plain links are opened, as another address might act.");
  }
  const closed = await shopper.browser.access.client.permits(url);
  if (closed) throw new Refused(closed.message);
  const load = shopper.browser.loads.current();
  trip.since = Date.now();
  await open(shopper, url);
  const isRouted = shopper.browser.loads.current() === load;
  trip.view = (await watch(shopper.browser, PATIENCE.page(trip.since), (view) => !isRouted && productOn(view))).view;
  noteLinks(trip, trip.view);
  return `Opened ${pathOf(trip.view.url)}.`;
}

/** Chooses the wished values. Gives the page as it then stands, which may name and price the variant anew. */
async function chooseWished(trip: Trip, plan: WantedOptions): Promise<View> {
  const { shopper } = trip;
  const item = productOn(trip.view)?.item;
  if (!item) throw new Refused("This is not one product's page.");
  trip.view = await awaitReadiness(shopper, item, trip.since, false);
  if (plan.unmet.length === 0 && findOptionGroups(trip.view, item).length === 0) return trip.view;
  const since = Date.now();
  await chooseOptions(shopper, trip.view, item, plan.choose);
  trip.view = await settle(shopper.browser, PATIENCE.reaction(since));
  const [unmet] = plan.unmet;
  if (unmet)
    throw new Refused(`We found no way to choose “${quote(unmet.value, 60)}” that is on sale, so nothing was added.`);
  return trip.view;
}

/** A subscription, for one, may have to be bought alone, and the task had no way to know. */
function isRuleOfStore({ kind, status }: Obstacle): boolean {
  return kind === "store_message" || status === 400 || status === 409 || status === 422;
}

export async function addProduct(trip: Trip, wishes: readonly Wish[]): Promise<string> {
  const { shopper } = trip;
  const { url } = trip.view;
  const plan = new WantedOptions(wishes, productOn(trip.view)?.item.names[0] ?? "");
  const view = await chooseWished(trip, plan);
  const shown = productOn(view);
  if (!shown) throw new Refused("This is not one product's page.");
  const { item } = shown;
  const { closedUrl, isOpen } = await readPurchasePolicy(shopper, view, item);
  if (closedUrl) {
    throw new Stopped({
      kind: "robots_closed",
      url: closedUrl,
      detail: `robots.txt closes ${pathOf(closedUrl)} to us.`,
    });
  }
  trip.items.unshift(item);
  const page = { ...shown, view, since: trip.since, lead: homeLead(view.url), visit: 0 };
  const { stage, view: after } = await addToCart(shopper, page, { maxClicks: MAX_ADD_CLICKS, isOpen, plan });
  trip.view = shopper.browser.isLocked ? await look(shopper.browser) : after;
  const options = stage.options.map(({ value }) => value);
  trip.adds.push({ url, names: item.names, options, shown_price: stage.shown_price });
  trip.cart = readWholeCart(trip.view, trip.items, trip.store.currency);
  // A cart that holds something else is for the grading to name.
  const holdsOther = stage.obstacle?.kind === "cart_empty" && (trip.cart?.lines.length ?? 0) >= trip.items.length;
  if (stage.obstacle && trip.adds.length > 1 && isRuleOfStore(stage.obstacle)) {
    throw trip.ended("our_limit", `The store may not sell these products together. ${stage.obstacle.detail}`);
  }
  if (stage.obstacle && !holdsOther) throw new Stopped(stage.obstacle);
  trip.isInCheckout = !isCartPage(after) && !isSamePage(after.url, item.url) && findCheckoutForm(after, item) !== null;
  return `Added “${quote(item.names[0] ?? "the product", 80)}”${options.length > 0 ? ` (${quote(options.join(", "), 80)})` : ""}.`;
}
