import type { CheckoutStage, Obstacle } from "@/lib/run/walk-evidence";
import { look } from "@/lib/shopper/browser/eyes";
import { lock } from "@/lib/shopper/browser/guarded-browser";
import { type Scene, timestamp } from "@/lib/shopper/journal";
import type { AddOutcome } from "@/lib/shopper/moves/add-to-cart";
import { ProductSearch } from "@/lib/shopper/moves/find-products";
import { readCartInView } from "@/lib/shopper/moves/open-cart";
import { reachCheckout } from "@/lib/shopper/moves/reach-checkout";
import type { Shopper } from "@/lib/shopper/shopper";
import type { WantedItem } from "@/lib/shopper/view/wanted-item";
import { fillCart, type ProductReader } from "./walk-products";

/** How the walk ended: at an obstacle, or with what it has to say for itself. */
interface Ending {
  outcome: Obstacle | string;
  /** A failed add brings its own scene, since the tab has gone on to other products. */
  scene?: Scene | null;
}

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
  const { stage, view } = await reachCheckout(shopper, add.view, item);
  if (!stage.obstacle) lock(browser);
  if (!journal.log.handoff && (view !== add.view || !stage.obstacle)) await journal.visit(await look(browser));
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

async function shop(shopper: Shopper, search: ProductSearch, read: ProductReader): Promise<Ending> {
  const { journal } = shopper;
  const { log } = journal;
  const tried = await fillCart(shopper, search, read);
  if (!tried) {
    const obstacle = search.obstacle();
    log.find = { at: timestamp(), url: obstacle.url, obstacle, hops: null, product_visit: null, passed_over: [] };
    return { outcome: obstacle };
  }
  const { add, page } = tried;
  if (!add) return { outcome: "Read the product's page, and stopped: robots.txt closes the cart or checkout to us" };
  const addObstacle = add.stage.obstacle;
  const checkout = addObstacle && !add.isUnproven ? null : await checkOut(shopper, page.item, add);
  if (addObstacle && !(checkout && (await proveAdd(shopper, page.item, add, checkout)))) {
    journal.begin("cart");
    return { outcome: addObstacle, scene: add.scene };
  }
  log.checkout = checkout;
  if (log.handoff) return { outcome: `The store handed off to ${log.handoff.host}; we stopped there` };
  return { outcome: checkout?.obstacle ?? "Reached the checkout form, and stopped" };
}

/** The walk's story: find a product, read it, put it in the cart, go to the checkout, stop. */
export async function walkJourney(
  shopper: Shopper,
  homeUrl: string,
  askedUrl: string,
  read: ProductReader,
): Promise<void> {
  const { browser, journal } = shopper;
  const { outcome, scene } = await shop(shopper, new ProductSearch(shopper, homeUrl, askedUrl), read);
  lock(browser);
  const ending =
    typeof outcome === "string"
      ? ({ kind: "arrive", summary: outcome } as const)
      : ({ kind: "stop", summary: outcome.detail } as const);
  journal.move(await look(browser), { ...ending, ...(scene ?? (await journal.scene())) });
}
