import type { CheckoutStage, Obstacle, WalkLog } from "@/lib/run/walk-evidence";
import { look } from "@/lib/shopper/browser/eyes";
import { lock } from "@/lib/shopper/browser/guarded-browser";
import { type Scene, timestamp } from "@/lib/shopper/journal";
import type { AddOutcome } from "@/lib/shopper/moves/add-to-cart";
import { ProductSearch } from "@/lib/shopper/moves/find-products";
import { readCartInView } from "@/lib/shopper/moves/open-cart";
import { reachCheckout } from "@/lib/shopper/moves/reach-checkout";
import { excuseIfCutShort } from "@/lib/shopper/obstacles";
import { NO_ORDERS } from "@/lib/shopper/ordering-addresses";
import type { Shopper } from "@/lib/shopper/shopper";
import type { WantedItem } from "@/lib/shopper/view/wanted-item";
import { fillCart, type ProductReader } from "./walk-products";

/** The checkout stage where no click was left to make. */
function withoutClick({ view, stage }: AddOutcome, obstacle: Obstacle | null): CheckoutStage {
  return { at: timestamp(), url: view.url, obstacle, confirm_ms: null, sign: obstacle ? null : stage.sign, fields: [] };
}

async function checkOut(shopper: Shopper, item: WantedItem, add: AddOutcome): Promise<CheckoutStage> {
  const { browser, journal } = shopper;
  if (journal.log.handoff) return withoutClick(add, null);
  await journal.visit(add.view);
  journal.begin("checkout-entry");
  if (add.cartObstacle && add.stage.cart?.source === "count") return withoutClick(add, add.cartObstacle);
  // Not earlier, and not for a GET: some stores open a cart by creating an order, or show their form at /checkout/pay.
  browser.gate.forbid((request) => (request.method === "GET" ? null : NO_ORDERS(request)));
  const cartLoad = browser.loads.current();
  const { stage, view } = await reachCheckout(shopper, add.view, item);
  if (!stage.obstacle) lock(browser);
  const hasMoved = !stage.obstacle || view.url !== add.view.url || browser.loads.current() !== cartLoad;
  if (hasMoved && !journal.log.handoff) await journal.visit(await look(browser));
  return stage;
}

/** Where no cart could be read, the item listed at the checkout proves the add, and so does a handoff. */
async function proveAdd(
  shopper: Shopper,
  item: WantedItem,
  add: AddOutcome,
  checkout: CheckoutStage,
): Promise<boolean> {
  const { log } = shopper.journal;
  const since = shopper.browser.loads.current()?.startedAt ?? 0;
  const cart = checkout.obstacle || log.handoff ? null : (await readCartInView(shopper, item, since)).reading;
  if (!cart?.holds_item && !log.handoff) return false;
  log.add = { ...add.stage, obstacle: null, cart };
  return true;
}

/** Fills in the log's stages. A failed add hands back its own scene, since the tab has gone on to other products. */
async function shop(shopper: Shopper, search: ProductSearch, read: ProductReader): Promise<Scene | null> {
  const { journal } = shopper;
  const tried = await fillCart(shopper, search, read);
  if (!tried) {
    const obstacle = search.obstacle();
    journal.log.find = {
      at: timestamp(),
      url: obstacle.url,
      obstacle,
      hops: null,
      product_visit: null,
      passed_over: [],
    };
  }
  if (!tried?.add) return null;
  const { add, page } = tried;
  if (add.stage.obstacle && add.cartObstacle) await journal.visit(await look(shopper.browser));
  const checkout = add.stage.obstacle && !add.isUnproven ? null : await checkOut(shopper, page.item, add);
  const isAdded = !add.stage.obstacle || (checkout !== null && (await proveAdd(shopper, page.item, add, checkout)));
  if (isAdded) journal.log.checkout = checkout;
  else journal.begin("cart");
  return isAdded ? null : add.scene;
}

function arrival({ add, handoff }: WalkLog): string {
  if (!add) return "Read the product's page, and stopped: robots.txt closes the cart or checkout to us";
  return handoff
    ? `The store handed off to ${handoff.host}; we stopped there`
    : "Reached the checkout form, and stopped";
}

/** The walk's story: find a product, read it, put it in the cart, go to the checkout, stop. */
export async function walkJourney(
  shopper: Shopper,
  homeUrl: string,
  askedUrl: string,
  read: ProductReader,
): Promise<void> {
  const { browser, journal } = shopper;
  const scene = await shop(shopper, new ProductSearch(shopper, homeUrl, askedUrl), read);
  lock(browser);
  const stopped = [journal.log.find, journal.log.add, journal.log.checkout].find((stage) => stage?.obstacle);
  if (stopped?.obstacle) stopped.obstacle = excuseIfCutShort(browser, stopped.obstacle);
  const ending = stopped?.obstacle
    ? ({ kind: "stop", summary: stopped.obstacle.detail } as const)
    : ({ kind: "arrive", summary: arrival(journal.log) } as const);
  journal.move(await look(browser), { ...ending, ...(scene ?? (await journal.scene())) });
}
