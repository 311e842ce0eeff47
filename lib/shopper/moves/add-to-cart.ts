import type { AddStage, CartReading, Obstacle } from "@/lib/run/walk-evidence";
import { type Scene, timestamp } from "../journal";
import { cannotTell, isWall, obstacleOf } from "../obstacles";
import { isOutOfTime, pauseBeforeSecondTry, type Shopper, Stopped } from "../shopper";
import { readCartCount } from "../view/cart-controls";
import { productOn } from "../view/product-page";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { AddTactics } from "./add-tactics";
import { hasLoadFailed } from "./arrive";
import { type AddClick, clickAdd } from "./click-add";
import type { ProductPage } from "./find-products";
import { HandedOff } from "./handoff";
import { follow } from "./leads";
import { whyNotAdded } from "./not-added";
import { type OpenedCart, openCart } from "./open-cart";
import type { OptionPlan } from "./option-plan";
import { type PreparedAdd, prepareAdd } from "./prepare-add";
import { awaitReadiness } from "./readiness";

export interface AddOutcome {
  stage: AddStage;
  /** Where the tab is. */
  view: View;
  /** Nothing went wrong, but no cart could be read: the checkout may still show the item. */
  isUnproven: boolean;
  /** What kept us from the cart after a click that may well have filled it. */
  cartObstacle: Obstacle | null;
  /** What the failure looked like. */
  scene: Scene | null;
}

export interface AddLimits {
  /** With 0, it only finds out whether the item could be added. */
  maxClicks: number;
  /** Whether robots.txt lets us use a control with this target. */
  isOpen(url: string | null): boolean;
  /** Which options to choose, where not any will do. */
  plan?: OptionPlan;
}

/** One click, and what the cart said of it. */
interface AddTry {
  click: AddClick;
  /** Null where the cart is known to be as it was, and so was not opened. */
  cart: OpenedCart | null;
  obstacle: Obstacle | null;
  /** The click did something, and we could not read the cart: another click might add the item twice. */
  isUnsettled: boolean;
}

const ONLY_FREE = "The products that we opened are priced at zero, and we never take one of those.";
const NO_CART = "We found no cart that we could read, so we cannot tell whether the item was added.";

/** Where no cart can be opened, a count that rose is enough. */
function readingByCount({ before, after, trouble }: AddClick): CartReading | null {
  const count = readCartCount(after)?.count ?? 0;
  if (trouble?.status || count <= (readCartCount(before)?.count ?? 0)) return null;
  return { source: "count", url: after.url, holds_item: true, quote: null, quantity: count, line_prices: [] };
}

async function askCart(shopper: Shopper, click: AddClick, item: WantedItem): Promise<OpenedCart> {
  const isWalled = click.trouble !== null && isWall(click.trouble) && click.sign === null;
  if (isWalled || hasLoadFailed(shopper.browser)) return { view: click.after, reading: null, obstacle: click.trouble };
  const opened = await openCart(shopper, item, click.at, click.outlastsPage).catch(
    (error: unknown): OpenedCart => ({ view: click.after, reading: null, obstacle: obstacleOf(error) }),
  );
  return { ...opened, reading: opened.reading ?? readingByCount(click) };
}

async function tryAdd(
  shopper: Shopper,
  prepared: PreparedAdd,
  page: Pick<ProductPage, "item" | "since">,
  tactics: AddTactics,
): Promise<AddTry> {
  const control = prepared.controls[tactics.controlRank] ?? prepared.controls[0];
  const click = await clickAdd(shopper, prepared.view, control, page.item, tactics.isPatient);
  const asksCart = !click.isInert || (tactics.isPatient && !click.trouble);
  const cart = asksCart ? await askCart(shopper, click, page.item) : null;
  if (cart?.reading?.holds_item) return { click, cart, obstacle: null, isUnsettled: false };
  // An error on the page that the add redirected to says nothing of the add itself.
  const load = hasLoadFailed(shopper.browser)
    ? shopper.browser.loads.all.findLast((each) => each.url !== each.finalUrl)
    : null;
  const failedLater = load?.method === "GET" && load.startedAt >= click.at;
  const isUnsettled = cart !== null && !cart.reading && (!click.trouble || failedLater) && !click.isInert;
  const obstacle = isUnsettled
    ? (cart.obstacle ?? cannotTell(click.before.url, NO_CART))
    : whyNotAdded(shopper, { click, control, prepared, reading: cart?.reading ?? null, pageSince: page.since });
  return { click, cart, obstacle, isUnsettled };
}

function noteChoices(stage: AddStage, { choices, view }: PreparedAdd, item: WantedItem): void {
  stage.clicks += 1;
  stage.options = choices.flatMap(({ name, value }) => (value === "" ? [] : [{ name, value }]));
  stage.shown_price = productOn(view)?.shownPrice ?? null;
  if (stage.shown_price) item.prices.push(stage.shown_price);
}

async function keepTrying(shopper: Shopper, page: ProductPage, limits: AddLimits, outcome: AddOutcome): Promise<void> {
  const { item } = page;
  const { stage } = outcome;
  const tactics = new AddTactics(limits.plan);
  for (let { since } = page; ; ) {
    const view = await awaitReadiness(shopper, item, since, tactics.isPatient);
    const prepared = await prepareAdd(shopper, { view, item, since, isOpen: limits.isOpen }, tactics.plan);
    if (limits.maxClicks === 0) throw new Stopped(cannotTell(view.url, ONLY_FREE));
    noteChoices(stage, prepared, item);
    const { click, cart, obstacle, isUnsettled } = await tryAdd(shopper, prepared, { item, since }, tactics);
    outcome.view = cart?.view ?? click.after;
    outcome.cartObstacle = !obstacle || isUnsettled ? (cart?.obstacle ?? null) : null;
    outcome.isUnproven = isUnsettled && !cart?.obstacle;
    // A second-best control that fails too says less about the store than the best one did.
    // Nor does a refusal that is still on the page, and so is no longer news, become "nothing happened".
    const saysMore =
      tactics.controlRank === 0 && !(obstacle?.kind === "no_effect" && stage.obstacle?.kind === "store_message");
    if (!obstacle || isUnsettled || saysMore || stage.obstacle?.kind === "environment") {
      const { confirm_ms, sign } = click;
      Object.assign(stage, { at: timestamp(), obstacle, confirm_ms, sign, cart: cart?.reading ?? null });
      outcome.scene = obstacle && (await shopper.journal.scene());
    }
    const mustStop = !obstacle || isUnsettled || isWall(obstacle) || stage.clicks >= limits.maxClicks;
    if (mustStop || isOutOfTime(shopper) || !tactics.next(click, obstacle, prepared)) return;
    if ((obstacle.status ?? 0) >= 500) await pauseBeforeSecondTry(shopper);
    if (!cart) continue;
    since = Date.now();
    await follow(shopper, page.lead, null);
  }
}

/** Puts the page's product in the cart. It clicks again only when the cart is known to be without it. */
export async function addToCart(shopper: Shopper, page: ProductPage, limits: AddLimits): Promise<AddOutcome> {
  const untried = {
    obstacle: null,
    confirm_ms: null,
    sign: null,
    clicks: 0,
    options: [],
    shown_price: null,
    cart: null,
  };
  const stage: AddStage = { at: timestamp(), url: page.view.url, ...untried };
  const outcome: AddOutcome = { stage, view: page.view, isUnproven: false, cartObstacle: null, scene: null };
  try {
    await keepTrying(shopper, page, limits, outcome);
  } catch (error) {
    if (error instanceof HandedOff) return { ...outcome, stage: { ...stage, ...error.confirmation, obstacle: null } };
    const obstacle = obstacleOf(error);
    if (stage.obstacle && !isWall(obstacle)) return outcome;
    return { ...outcome, stage: { ...stage, obstacle }, scene: await shopper.journal.scene() };
  }
  return outcome;
}
