import { settle } from "../browser/eyes";
import { arrive, open } from "../moves/arrive";
import { openCart } from "../moves/open-cart";
import { press } from "../moves/press";
import { setQuantity } from "../moves/raise-quantity";
import { reachCheckout } from "../moves/reach-checkout";
import { awaitReadiness } from "../moves/readiness";
import { isWall, troubleBehind } from "../obstacles";
import { PATIENCE, Stopped } from "../shopper";
import { readCart } from "../view/cart-contents";
import { isRemover } from "../view/cart-lines";
import { controlsIn, quote } from "../view/controls";
import { findComplaint } from "../view/news";
import type { View } from "../view/view";
import { namesItem, type WantedItem } from "../view/wanted-item";
import { Refused, type Trip } from "./trip";
import { readWholeCart } from "./whole-cart";

function latestItem(trip: Trip): WantedItem {
  const item = trip.items.find((other) => readCart(trip.view, other).holds === "item") ?? trip.items[0];
  if (!item) throw new Refused("Nothing has been added to the cart yet.");
  return item;
}

function noteCart(trip: Trip, view: View): void {
  trip.view = view;
  trip.cart = readWholeCart(view, trip.items, trip.store.currency);
}

/** Brings the store's cart into view, and reads all of it. */
export async function showCart(trip: Trip): Promise<string> {
  const item = latestItem(trip);
  const since = Date.now();
  // A total may be drawn after the lines.
  noteCart(trip, await settle(trip.shopper.browser, PATIENCE.reaction(trip.since)));
  if (!trip.cart?.lines.length) {
    const { obstacle } = await openCart(trip.shopper, item, since, true);
    noteCart(trip, await settle(trip.shopper.browser, PATIENCE.reaction(since)));
    if (obstacle) throw new Stopped(obstacle);
  }
  return trip.cart
    ? `Read the cart: ${trip.cart.lines.length === 1 ? "1 line" : `${trip.cart.lines.length} lines`}.`
    : "Found no cart that we can read.";
}

async function removeLine({ shopper, view }: Trip, item: WantedItem): Promise<View | null> {
  const cart = readCart(view, item);
  const remover = cart.holds === "item" && controlsIn(view, cart.line.element).find(isRemover);
  if (!remover) return setQuantity(shopper, view, item, 0);
  const since = await press(shopper, view, remover, {
    kind: "raise-quantity",
    summary: "Removed a line from the cart",
  });
  return settle(shopper.browser, PATIENCE.reaction(since));
}

/** A drawer over one product's page can hide another's line from us, which the drawer over its own page does not. */
async function bringLineIntoView(trip: Trip, item: WantedItem): Promise<boolean> {
  const isInView = (): boolean => readCart(trip.view, item).holds === "item";
  if (isInView()) return true;
  const since = Date.now();
  await open(trip.shopper, item.url);
  await awaitReadiness(trip.shopper, item, since, false);
  noteCart(trip, (await openCart(trip.shopper, item, since, true)).view);
  return isInView();
}

/** A store may have no second one in stock, but has no good reason to keep a line. */
function throwIfTurnedDown(trip: Trip, before: View, item: WantedItem, quantity: number): void {
  const { view, shopper, since } = trip;
  const cart = readCart(view, item);
  if ((cart.holds === "item" ? cart.line.quantity : 0) === quantity) return;
  const trouble = troubleBehind(shopper.browser, view, since);
  if (trouble && (quantity === 0 || isWall(trouble) || (trouble.status ?? 0) >= 500)) {
    throw new Stopped({ ...trouble, detail: `The cart did not take our change. ${trouble.detail}` });
  }
  const reason = findComplaint(before, view)?.text ?? trouble?.detail;
  if (reason) throw trip.ended("our_limit", `The store may limit this product's quantity: “${quote(reason)}”.`);
}

/** A quantity of 0 removes the line. */
export async function changeLine(trip: Trip, product: string, quantity: number): Promise<string> {
  await showCart(trip);
  const { shopper } = trip;
  const item =
    trip.items.find(({ names }) => names.includes(product)) ?? trip.items.find((other) => namesItem(product, other));
  if (!item || !(await bringLineIntoView(trip, item)))
    throw new Refused(`The cart shows no line for “${quote(product, 80)}”.`);
  const before = trip.view;
  trip.since = Date.now();
  const changed = quantity === 0 ? await removeLine(trip, item) : await setQuantity(shopper, trip.view, item, quantity);
  if (!changed) throw new Refused(`We found no control that changes the line for “${quote(product, 80)}”.`);
  noteCart(trip, await arrive(shopper, await settle(shopper.browser, PATIENCE.reaction(trip.since))));
  throwIfTurnedDown(trip, before, item, quantity);
  const { happenings, loads } = shopper.browser;
  const wasHeard =
    happenings.calls.some(({ at }) => at >= trip.since) || (loads.current()?.startedAt ?? 0) >= trip.since;
  if (!wasHeard && trip.view.text === before.text && changed !== before) {
    throw trip.ended("our_limit", "We could not tell whether the cart took our change.");
  }
  return quantity === 0 ? `Removed “${quote(product, 80)}”.` : `Set “${quote(product, 80)}” to ${quantity}.`;
}

/** The cart is read on the way in, and cannot be changed afterwards. */
export async function enterCheckout(trip: Trip): Promise<string> {
  await showCart(trip);
  const { shopper } = trip;
  const { moves } = shopper.journal.log;
  const movesBefore = moves.length;
  trip.since = Date.now();
  const { stage, view } = await reachCheckout(shopper, trip.view, latestItem(trip));
  trip.view = view;
  if (moves.slice(movesBefore).some(({ kind }) => kind === "raise-quantity")) {
    throw trip.ended("our_limit", "The store has a minimum order, which the task's cart does not meet.");
  }
  if (stage.obstacle) throw new Stopped(stage.obstacle);
  trip.isInCheckout = true;
  if (!shopper.browser.isLocked) trip.view = await settle(shopper.browser, PATIENCE.reaction(trip.since));
  return "Went to the checkout.";
}
