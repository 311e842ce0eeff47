import { isZero } from "@/lib/extract/amount";
import { isSoldOut } from "@/lib/extract/availability";
import type { FindStage, PurchasePaths } from "@/lib/run/walk-evidence";
import { timestamp } from "@/lib/shopper/journal";
import { type AddOutcome, addToCart } from "@/lib/shopper/moves/add-to-cart";
import type { ProductPage, ProductSearch } from "@/lib/shopper/moves/find-products";
import { follow } from "@/lib/shopper/moves/leads";
import { readPurchasePolicy } from "@/lib/shopper/moves/purchase-paths";
import { isWall, obstacleOf } from "@/lib/shopper/obstacles";
import type { Shopper } from "@/lib/shopper/shopper";
import { quote } from "@/lib/shopper/view/controls";
import { findOptionGroups } from "@/lib/shopper/view/option-groups";

const MAX_PRODUCTS = 5;
const MAX_PASSED_OVER = 8;
const SLOW_ATTEMPT_MS = 25_000;
/** The first product gets every tactic; later ones only show whether the trouble was that product's. */
const MAX_CLICKS = { first: 6, later: 2 };
const SOLD_OUT = "It is sold out.";
const FREE = "It is priced at zero.";

/** Called with the tab on a product's page, before anything there is touched. */
export type ProductReader = (page: ProductPage) => Promise<void>;

/** One product that we tried to buy. `add` is null where robots.txt ruled the try out. */
export interface Attempt {
  page: ProductPage;
  paths: PurchasePaths;
  add: AddOutcome | null;
}

function whyPassOver({ product, view, item, shownPrice }: ProductPage): string | null {
  const price = product.price ?? shownPrice;
  if (price !== null && isZero(price)) return FREE;
  const mayHaveVariant = findOptionGroups(view, item).some((group) => !group.isDoubtful);
  return isSoldOut(product.availability) && !mayHaveVariant ? SOLD_OUT : null;
}

function record({ journal: { log } }: Shopper, { page, add, paths }: Attempt, others: FindStage["passed_over"]): void {
  const { url, takenAt } = page.view;
  const place = { hops: page.lead.hops, product_visit: page.visit };
  log.find = { at: timestamp(takenAt), url, obstacle: null, ...place, passed_over: others };
  log.purchase_paths = paths;
  log.add = add?.stage ?? null;
}

async function attempt(shopper: Shopper, page: ProductPage, read: ProductReader, maxClicks: number): Promise<Attempt> {
  const { journal, browser } = shopper;
  journal.begin("read");
  browser.access.progress("read", `Reading the page of “${quote(page.product.name ?? "a product", 60)}”`);
  const [policy] = await Promise.all([readPurchasePolicy(shopper, page.view, page.item), read(page)]);
  const tried: Attempt = { page, paths: policy.paths, add: null };
  record(shopper, tried, []);
  if (policy.closedUrl) return tried;
  journal.begin("cart");
  return { ...tried, add: await addToCart(shopper, page, { maxClicks, isOpen: policy.isOpen }) };
}

/** With no better product, one that says "sold out" is tried all the same; a free one is only looked at. */
async function attemptLastResort(
  shopper: Shopper,
  page: ProductPage,
  why: string,
  read: ProductReader,
): Promise<Attempt> {
  const since = Date.now();
  const view = await follow(shopper, page.lead, null).catch((error: unknown) => obstacleOf(error) && page.view);
  return attempt(shopper, { ...page, view, since }, read, why === FREE ? 0 : MAX_CLICKS.later);
}

function endsTheSearch({ add }: Attempt): boolean {
  // With something else in the cart, or the cart out of reach, a later product could pass on an earlier click.
  const isCartInDoubt = add?.isUnproven || add?.cartObstacle || add?.stage.cart?.line_prices.length;
  return (
    !add?.stage.obstacle ||
    Boolean(isCartInDoubt) ||
    isWall(add.stage.obstacle) ||
    add.stage.obstacle.kind === "overlay"
  );
}

/** The failure to report: one that the store plainly caused, before one of ours, before a product being sold out. */
function mostTelling(attempts: Attempt[]): Attempt | undefined {
  const rank = ({ add }: Attempt): number =>
    ["environment", "no_control", "sold_out"].indexOf(add?.stage.obstacle?.kind ?? "");
  return attempts.find(endsTheSearch) ?? attempts.toSorted((a, b) => rank(a) - rank(b))[0];
}

/** Tries products until one is in the cart, or until five have failed. Null when no product page was found. */
export async function fillCart(shopper: Shopper, search: ProductSearch, read: ProductReader): Promise<Attempt | null> {
  const attempts: Attempt[] = [];
  const passedOver: { page: ProductPage; why: string }[] = [];
  while (attempts.length < MAX_PRODUCTS && passedOver.length < MAX_PASSED_OVER && !attempts.some(endsTheSearch)) {
    const isFirst = attempts.length === 0;
    const page = isFirst || Date.now() < shopper.lastStartAt - SLOW_ATTEMPT_MS ? await search.next() : null;
    if (!page) break;
    const why = whyPassOver(page);
    if (why) passedOver.push({ page, why });
    else attempts.push(await attempt(shopper, page, read, isFirst ? MAX_CLICKS.first : MAX_CLICKS.later));
  }
  const lastResort = passedOver.find(({ why }) => why === SOLD_OUT) ?? passedOver[0];
  if (attempts.length === 0 && lastResort)
    attempts.push(await attemptLastResort(shopper, lastResort.page, lastResort.why, read));
  const chosen = mostTelling(attempts);
  if (!chosen) return null;
  const others = [...passedOver, ...attempts.map(({ page, add }) => ({ page, why: add?.stage.obstacle?.detail ?? "" }))]
    .filter(({ page }) => page.visit !== chosen.page.visit)
    .map(({ page, why }) => ({ url: page.view.url, why }));
  record(shopper, chosen, others);
  return chosen;
}
