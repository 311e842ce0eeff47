import { setTimeout as delay } from "node:timers/promises";
import { LIMITS } from "@/lib/net/limits";
import type { AddStage, CartReading, Obstacle } from "@/lib/run/walk-evidence";
import { timestamp } from "../journal";
import { cannotTell, isWall, obstacleOf } from "../obstacles";
import { isOutOfTime, type Shopper } from "../shopper";
import type { AddControl } from "../view/add-controls";
import { readCartCount } from "../view/cart-controls";
import { productOn } from "../view/product-page";
import type { View } from "../view/view";
import { type AddClick, clickAdd, whyNotAdded } from "./click-add";
import type { ProductPage } from "./find-products";
import { HandedOff } from "./handoff";
import { follow } from "./leads";
import { type OpenedCart, openCart } from "./open-cart";
import { OptionPlan } from "./option-plan";
import { awaitReadiness, type PreparedAdd, prepareAdd } from "./prepare-add";

export interface AddOutcome {
  stage: AddStage;
  /** Where the tab is. */
  view: View;
  /** Nothing went wrong, but no cart could be read: the checkout may still show the item. */
  isUnproven: boolean;
  /** What kept us from a cart whose count had risen. */
  cartObstacle: Obstacle | null;
}

export interface AddLimits {
  maxClicks: number;
  /** Whether robots.txt lets us use a control with this target. */
  isOpen(url: string | null): boolean;
}

/** What to change after a click that added nothing, each step once, in the order of what is likeliest to help. */
class Tactics {
  readonly plan = new OptionPlan();
  controlRank = 0;
  isPatient = false;
  private hasRepeated = false;

  /** False when nothing is left to try. */
  next(click: AddClick, obstacle: Obstacle, { choices, controls }: PreparedAdd): boolean {
    const isPassing = (obstacle.status ?? 0) >= 500 || obstacle.kind === "never_loaded";
    const mayHaveBeenEarly = !this.isPatient && (click.isInert || obstacle.kind === "no_effect");
    const mayLackOption =
      !this.plan.insists && (choices.some((choice) => choice.isAssumed) || obstacle.kind === "store_message");
    this.isPatient = true;
    if (isPassing && !this.hasRepeated) {
      this.hasRepeated = true;
      return true;
    }
    if (mayHaveBeenEarly || mayLackOption) {
      this.plan.insists = true;
      return true;
    }
    const hasOtherControl = this.controlRank + 1 < controls.length;
    const blamesControl = click.isInert && obstacle.kind !== "store_message";
    if (
      !(blamesControl && hasOtherControl) &&
      obstacle.kind !== "script_error" &&
      !blamesControl &&
      this.plan.advance(choices)
    )
      return true;
    if (hasOtherControl) this.controlRank += 1;
    return hasOtherControl;
  }
}

/** Where no cart can be opened, a count that rose is enough. */
function readingByCount({ before, after }: AddClick): CartReading | null {
  const count = readCartCount(after)?.count ?? 0;
  if (count <= (readCartCount(before)?.count ?? 0)) return null;
  return { source: "count", url: after.url, holds_item: true, quote: null, quantity: count, line_prices: [] };
}

async function askCart(shopper: Shopper, click: AddClick, page: ProductPage): Promise<OpenedCart> {
  const { browser } = shopper;
  const hasFailedPage = Boolean(browser.loads.current()?.failure) || (browser.loads.current()?.status ?? 0) >= 400;
  if (hasFailedPage || (click.trouble && isWall(click.trouble) && click.sign === null)) {
    const reading = hasFailedPage && browser.loads.current()?.method === "GET" ? readingByCount(click) : null;
    return { view: click.after, reading, obstacle: click.trouble };
  }
  const wasSent =
    browser.happenings.calls.some((call) => call.at >= click.at) ||
    (browser.loads.current()?.startedAt ?? 0) >= click.at;
  const wasStored = click.after.activities[0]?.storage !== click.before.activities[0]?.storage;
  try {
    const opened = await openCart(shopper, page.item, click.at, wasSent || wasStored);
    return { ...opened, reading: opened.reading ?? (click.trouble?.status ? null : readingByCount(click)) };
  } catch (error) {
    return { view: click.after, reading: readingByCount(click), obstacle: obstacleOf(error) };
  }
}

function describeTry(stage: AddStage, prepared: PreparedAdd): void {
  const chosen = prepared.choices.filter(({ value }) => value !== "");
  stage.clicks += 1;
  stage.options = chosen.map(({ name, value }) => ({ name, value }));
  stage.shown_price = productOn(prepared.view)?.shownPrice ?? null;
}

function judge(
  shopper: Shopper,
  click: AddClick,
  control: AddControl,
  cart: OpenedCart | null,
  since: number,
): Obstacle | null {
  if (cart?.reading?.holds_item) return null;
  if (cart?.obstacle && !click.trouble && !click.isInert) return cart.obstacle;
  if (cart && !cart.reading && !click.trouble && !click.isInert) {
    return cannotTell(
      click.before.url,
      "We found no cart that we could read, so we cannot tell whether the item was added.",
    );
  }
  return whyNotAdded(shopper, click, control, cart?.reading?.quote ?? null, since);
}

/** Puts the page's product in the cart. It clicks again only when the cart is known to be without it. */
export async function addToCart(shopper: Shopper, page: ProductPage, limits: AddLimits): Promise<AddOutcome> {
  const { item } = page;
  const tactics = new Tactics();
  const blank = { obstacle: null, confirm_ms: null, sign: null, clicks: 0, options: [], shown_price: null, cart: null };
  const stage: AddStage = { at: timestamp(), url: page.view.url, ...blank };
  const outcome: AddOutcome = { stage, view: page.view, isUnproven: false, cartObstacle: null };
  let { since } = page;
  try {
    for (;;) {
      const view = await awaitReadiness(shopper, item, since, tactics.isPatient);
      const prepared = await prepareAdd(shopper, { view, item, since, isOpen: limits.isOpen }, tactics.plan);
      const control = prepared.controls[tactics.controlRank] ?? prepared.controls[0];
      describeTry(stage, prepared);
      if (stage.shown_price) item.prices.push(stage.shown_price);
      const click = await clickAdd(shopper, prepared.view, control, item);
      const asksCart = !click.isInert || (tactics.isPatient && !click.trouble);
      const cart = asksCart ? await askCart(shopper, click, page) : null;
      const obstacle = judge(shopper, click, control, cart, since);
      outcome.view = cart?.view ?? click.after;
      const isFirstOrFinal = !obstacle || !stage.obstacle || tactics.controlRank === 0;
      if (isFirstOrFinal)
        Object.assign(stage, {
          at: timestamp(),
          obstacle,
          confirm_ms: click.confirm_ms,
          sign: click.sign,
          cart: cart?.reading ?? null,
        });
      if (!obstacle) return { ...outcome, cartObstacle: cart?.obstacle ?? null };
      if (cart && !cart.reading && !click.isInert && !click.trouble) return { ...outcome, isUnproven: !cart.obstacle };
      if (
        isWall(obstacle) ||
        stage.clicks >= limits.maxClicks ||
        isOutOfTime(shopper) ||
        !tactics.next(click, obstacle, prepared)
      )
        return outcome;
      if (obstacle.status) await delay(LIMITS.secondTryPauseMs, null, { signal: shopper.browser.access.signal });
      if (!cart) continue;
      since = Date.now();
      await follow(shopper, page.lead, null);
    }
  } catch (error) {
    if (error instanceof HandedOff) return { ...outcome, stage: { ...stage, ...error.confirmation, obstacle: null } };
    const obstacle = obstacleOf(error);
    if (!stage.obstacle || isWall(obstacle)) stage.obstacle = obstacle;
    return outcome;
  }
}
