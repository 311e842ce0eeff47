import { isZero } from "@/lib/extract/amount";
import { isSoldOut } from "@/lib/extract/availability";
import type { FindStage, Obstacle, WalkLog } from "@/lib/run/walk-evidence";
import { look } from "@/lib/shopper/browser/eyes";
import { lock } from "@/lib/shopper/browser/guarded-browser";
import { type Scene, timestamp } from "@/lib/shopper/journal";
import { type AddOutcome, addToCart } from "@/lib/shopper/moves/add-to-cart";
import { type ProductPage, ProductSearch } from "@/lib/shopper/moves/find-products";
import { follow } from "@/lib/shopper/moves/leads";
import { readCartInView } from "@/lib/shopper/moves/open-cart";
import { readPurchasePolicy } from "@/lib/shopper/moves/purchase-paths";
import { reachCheckout } from "@/lib/shopper/moves/reach-checkout";
import { isWall } from "@/lib/shopper/obstacles";
import type { Shopper } from "@/lib/shopper/shopper";
import { quote } from "@/lib/shopper/view/controls";
import { findOptionGroups } from "@/lib/shopper/view/option-groups";

const MAX_PRODUCTS = 5;
const MAX_PASSED_OVER = 8;
const SLOW_ATTEMPT_MS = 25_000;
/** The first product gets every tactic; later ones only show whether the trouble was that product's. */
const MAX_CLICKS = { first: 5, later: 2 };

/** Called with the tab on a product's page, before anything there is touched. */
export type ProductReader = (page: ProductPage) => Promise<void>;

/** One product that we tried to buy. `add` is null where robots.txt ruled the try out. */
interface Attempt extends Pick<WalkLog, "purchase_paths"> {
  page: ProductPage;
  add: AddOutcome | null;
}

function whyPassOver({ product, view, item, shownPrice }: ProductPage): string | null {
  const price = product.price ?? shownPrice;
  if (price !== null && isZero(price)) return "It is priced at zero.";
  const mayHaveVariant = findOptionGroups(view, item).some((group) => !group.isDoubtful);
  return isSoldOut(product.availability) && !mayHaveVariant ? "It is sold out." : null;
}

function record(
  { journal: { log } }: Shopper,
  { page, add, purchase_paths }: Attempt,
  passedOver: FindStage["passed_over"],
): void {
  const { url } = page.view;
  const passed_over = passedOver.filter((other) => other.url !== url);
  log.find = {
    at: timestamp(page.view.takenAt),
    url,
    obstacle: null,
    hops: page.lead.hops,
    product_visit: page.visit,
    passed_over,
  };
  log.purchase_paths = purchase_paths;
  log.add = add?.stage ?? null;
}

async function attempt(shopper: Shopper, page: ProductPage, read: ProductReader, maxClicks: number): Promise<Attempt> {
  const { journal } = shopper;
  journal.begin("read");
  shopper.browser.access.progress("read", `Reading the page of “${quote(page.product.name ?? "a product", 60)}”`);
  const [policy] = await Promise.all([readPurchasePolicy(shopper, page.view, page.item), read(page)]);
  const tried: Attempt = { page, purchase_paths: policy.paths, add: null };
  record(shopper, tried, []);
  if (policy.closedUrl) return tried;
  journal.begin("cart");
  return { ...tried, add: await addToCart(shopper, page, { maxClicks, isOpen: policy.isOpen }) };
}

function endsTheSearch({ add }: Attempt): boolean {
  return !add?.stage.obstacle || add.isUnproven || isWall(add.stage.obstacle) || add.stage.obstacle.kind === "overlay";
}

/** The failure to report: one that the store plainly caused, before one of ours, before a product being sold out. */
function mostTelling(attempts: Attempt[]): Attempt | undefined {
  const rank = ({ add }: Attempt): number =>
    ["environment", "no_control", "sold_out"].indexOf(add?.stage.obstacle?.kind ?? "");
  return attempts.find(endsTheSearch) ?? attempts.toSorted((a, b) => rank(a) - rank(b))[0];
}

/** Tries products until one is in the cart, or until five have failed. Null when no product page was found. */
async function fillCart(shopper: Shopper, search: ProductSearch, read: ProductReader): Promise<Attempt | null> {
  const attempts: Attempt[] = [];
  const passedOver: { page: ProductPage; why: string }[] = [];
  while (attempts.length < MAX_PRODUCTS && passedOver.length < MAX_PASSED_OVER && !attempts.some(endsTheSearch)) {
    const hasTimeForAnother = attempts.length === 0 || Date.now() < shopper.lastStartAt - SLOW_ATTEMPT_MS;
    const page = hasTimeForAnother ? await search.next() : null;
    if (!page) break;
    const why = whyPassOver(page);
    if (why) passedOver.push({ page, why });
    else attempts.push(await attempt(shopper, page, read, attempts.length === 0 ? MAX_CLICKS.first : MAX_CLICKS.later));
  }
  const lastResort =
    attempts.length === 0 ? (passedOver.find(({ why }) => /sold/.test(why)) ?? passedOver[0]) : undefined;
  if (lastResort) {
    const since = Date.now();
    const view = await follow(shopper, lastResort.page.lead, null);
    attempts.push(await attempt(shopper, { ...lastResort.page, view, since }, read, MAX_CLICKS.later));
  }
  const chosen = mostTelling(attempts);
  const reasons = [
    ...passedOver.map(({ page, why }) => ({ url: page.view.url, why })),
    ...attempts.map(({ page, add }) => ({ url: page.view.url, why: add?.stage.obstacle?.detail ?? "" })),
  ];
  if (chosen) record(shopper, chosen, reasons);
  return chosen ?? null;
}

async function checkOut(shopper: Shopper, { page }: Attempt, add: AddOutcome): Promise<Obstacle | null> {
  const { browser, journal } = shopper;
  const { log } = journal;
  const nothing = { at: timestamp(), url: add.view.url, confirm_ms: null, sign: null, fields: [] };
  if (log.handoff) {
    log.checkout = { ...nothing, obstacle: null, sign: add.stage.sign };
    return null;
  }
  await journal.visit(add.view);
  const since = Date.now();
  journal.begin("checkout-entry");
  const { stage, view } =
    add.cartObstacle && add.stage.cart?.source === "count"
      ? { stage: { ...nothing, obstacle: add.cartObstacle }, view: add.view }
      : await reachCheckout(shopper, add.view, page.item);
  if (!stage.obstacle) lock(browser);
  if (!log.handoff && (view !== add.view || !stage.obstacle)) await journal.visit(await look(browser));
  if (add.isUnproven) {
    const cart = stage.obstacle || log.handoff ? null : (await readCartInView(shopper, page.item, since)).reading;
    if (!cart?.holds_item && !log.handoff) return add.stage.obstacle;
    log.add = { ...add.stage, obstacle: null, cart };
  }
  log.checkout = stage;
  return stage.obstacle;
}

/** A failed add brings its own scene, since the tab has gone on to other products. */
async function end(shopper: Shopper, obstacle: Obstacle | null, arrival: string, scene?: Scene | null): Promise<void> {
  const { browser, journal } = shopper;
  lock(browser);
  const ending = { kind: obstacle ? "stop" : "arrive", summary: obstacle?.detail ?? arrival } as const;
  journal.move(await look(browser), { ...ending, ...(scene ?? (await journal.scene())) });
}

/** The walk's story: find a product, read it, put it in the cart, go to the checkout, stop. */
export async function walkJourney(
  shopper: Shopper,
  homeUrl: string,
  askedUrl: string,
  read: ProductReader,
): Promise<void> {
  const { log } = shopper.journal;
  const search = new ProductSearch(shopper, homeUrl, askedUrl);
  const tried = await fillCart(shopper, search, read);
  if (!tried) {
    const obstacle = search.obstacle();
    log.find = { at: timestamp(), url: obstacle.url, obstacle, hops: null, product_visit: null, passed_over: [] };
    return end(shopper, obstacle, "");
  }
  const { add } = tried;
  if (!add)
    return end(shopper, null, "Read the product's page, and stopped: robots.txt closes the cart or checkout to us");
  if (add.stage.obstacle && !add.isUnproven) {
    shopper.journal.begin("cart");
    return end(shopper, add.stage.obstacle, "", add.scene);
  }
  const obstacle = await checkOut(shopper, tried, add);
  const arrival = log.handoff
    ? `The store handed off to ${log.handoff.host}; we stopped there`
    : "Reached the checkout form, and stopped";
  return end(shopper, obstacle, arrival);
}
