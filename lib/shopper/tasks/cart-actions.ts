import { messageOf } from "@/lib/checks/judge/messages";
import { isProved, restraintIn, wallIn } from "@/lib/checks/judge/obstacles";
import { errorIn, ownFailureIn } from "@/lib/checks/judge/requests";
import type { Attempt } from "@/lib/run/attempt";
import { removeLine, setQuantity } from "../propose/change-quantity";
import { reachCheckout } from "../propose/checkout";
import { openCart } from "../propose/open-cart";
import { openPageAt } from "../propose/open-page";
import { look, only, pauseAfter } from "../propose/press";
import { readCart } from "../read/cart";
import { namesItem, type WantedItem } from "../read/wanted-item";
import { readWholeCart } from "../read/whole-cart";
import { excerpt } from "../view/controls";
import { endedAt, Refused, type Trip, throwIfStopped } from "./trip";

function namedLine({ view }: Trip, item: WantedItem): { quantity: number | null } | undefined {
  return readCart(view, item)?.lines.find(({ product }) => product === "item");
}

function latestItem(trip: Trip): WantedItem {
  const item = trip.items.find((other) => namedLine(trip, other)) ?? trip.items[0];
  if (!item) throw new Refused("Nothing has been added to the cart yet.");
  trip.shopper.item = item;
  return item;
}

/** A total may be drawn after the lines. */
async function noteCart(trip: Trip): Promise<void> {
  await trip.pursue("change", only(look([{ patience: "reaction", fromLoad: true }])));
  trip.cart = readWholeCart(trip.view, trip.items, trip.store.currency);
}

async function bringUpCart(trip: Trip, item: WantedItem): Promise<void> {
  const { attempts } = await trip.pursue("change", openCart(trip.shopper, item, true, "any"));
  await noteCart(trip);
  if (!trip.cart) throwIfStopped({ step: "cart", attempts });
}

/** Brings the store's cart into view, and reads all of it. */
export async function showCart(trip: Trip): Promise<string> {
  const item = latestItem(trip);
  await noteCart(trip);
  if (!trip.cart?.lines.length) await bringUpCart(trip, item);
  const lines = trip.cart?.lines.length;
  return lines === undefined
    ? "Found no cart that we can read."
    : `Read the cart: ${lines === 1 ? "1 line" : `${lines} lines`}.`;
}

/** A drawer over one product's page can hide another's line from us, which the drawer over its own page does not. */
async function bringLineIntoView(trip: Trip, item: WantedItem): Promise<boolean> {
  trip.shopper.item = item;
  if (namedLine(trip, item)) return true;
  await trip.pursue("change", openPageAt(trip.shopper, item.url));
  await bringUpCart(trip, item);
  return namedLine(trip, item) !== undefined || (trip.items.length === 1 && trip.cart?.lines.length === 1);
}

/** Gives the attempt that ended the change; one that met an error is made a second time. */
async function change(
  trip: Trip,
  item: WantedItem,
  quantity: number,
  earlier: Attempt[] = [],
): Promise<Attempt[] | null> {
  const { shopper } = trip;
  const { result, attempts } = await trip.pursue(
    "change",
    quantity === 0 ? removeLine(shopper, item) : setQuantity(shopper, item, quantity),
  );
  const last = attempts.findLast(({ purpose }) => purpose === "raise-quantity");
  const tries = [...earlier, ...(last ? [last] : [])];
  if (!result && !last) return null;
  if (last && earlier.length === 0 && ownFailureIn(last) && errorIn(tries) && !isProved(errorIn(tries))) {
    await trip.pursue(
      "change",
      only({ kind: "open", url: last.before.url, purpose: "look", summary: "", pauseMs: pauseAfter(last) }),
    );
    if ((await bringLineIntoView(trip, item)) && namedLine(trip, item)?.quantity !== quantity)
      return change(trip, item, quantity, tries);
  }
  await noteCart(trip);
  return tries;
}

/** A store may have no second one in stock, but has no good reason to keep a line. */
function throwIfTurnedDown(trip: Trip, tries: Attempt[], quantity: number): void {
  const last = tries.at(-1);
  if (!last) return;
  const trouble = wallIn(last) ?? restraintIn([last]) ?? errorIn(tries);
  if (trouble && (quantity === 0 || (trouble.status ?? 500) >= 500 || trouble.status === 403)) {
    throw endedAt({ ...trouble, detail: `The cart did not take our change. ${trouble.detail}` });
  }
  const reason =
    messageOf(last, ["complaint", "sold_out", "request", "minimum"]) ??
    trouble?.detail ??
    (ownFailureIn(last) && (last.messages[0] ?? "It turned the change down."));
  if (reason) throw trip.ended("our_limit", `The store may limit this product's quantity: “${excerpt(reason)}”.`);
  if (!last.has_acted) throw trip.ended("our_limit", "We could not tell whether the cart took our change.");
}

/** A quantity of 0 removes the line. */
export async function changeLine(trip: Trip, product: string, quantity: number): Promise<string> {
  await showCart(trip);
  const item =
    trip.items.find(({ names }) => names.includes(product)) ?? trip.items.find((other) => namesItem(product, other));
  const name = `“${excerpt(product, 80)}”`;
  if (!item || !(await bringLineIntoView(trip, item))) throw new Refused(`The cart shows no line for ${name}.`);
  const before = trip.view.text;
  const tries = await change(trip, item, quantity);
  if (!tries) throw new Refused(`We found no control that changes the line for ${name}.`);
  const isTaken = (namedLine(trip, item)?.quantity ?? 0) === quantity && !trip.shopper.hasLoadFailed;
  if (!isTaken || trip.view.text === before) throwIfTurnedDown(trip, tries, quantity);
  return quantity === 0 ? `Removed ${name}.` : `Set ${name} to ${quantity}.`;
}

/** The cart is read on the way in, and cannot be changed afterwards. */
export async function enterCheckout(trip: Trip): Promise<string> {
  await showCart(trip);
  const { shopper } = trip;
  const { attempts } = await trip.pursue("checkout", reachCheckout(shopper, latestItem(trip)));
  if (attempts.some(({ purpose }) => purpose === "raise-quantity")) {
    throw trip.ended("our_limit", "The store has a minimum order, which the task's cart does not meet.");
  }
  trip.throwIfHandedOff();
  throwIfStopped({ step: "checkout", attempts });
  shopper.phase = "details";
  await trip.pursue("details", only(look([{ patience: "reaction", fromLoad: true }])));
  return "Went to the checkout.";
}
