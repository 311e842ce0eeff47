import { findPrices } from "@/lib/extract/price";
import { settle } from "../browser/eyes";
import { pressKey, setValue } from "../browser/hands";
import { PATIENCE, type Shopper } from "../shopper";
import { readCart } from "../view/cart-contents";
import { type CartLine, quantityFieldOn } from "../view/cart-lines";
import { controlsIn, says, visibleControls } from "../view/controls";
import { hintsOf, wordingsOf } from "../view/names";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { press } from "./press";

const MAX_STEPS = 40;
const MAX_QUANTITY = 500;

/** How many make up the minimum that a message names, as an amount of money or as a number of items. */
export function quantityForMinimum(message: string, line: CartLine): number {
  const held = line.quantity ?? 1;
  const unitPrice = Math.min(...line.prices.map(Number).filter((price) => price > 0));
  const minimum = Math.max(0, ...findPrices(message).map(({ amount }) => Number(amount)));
  const asked = minimum > 0 ? Math.ceil(minimum / unitPrice) : Number(/\d+/.exec(message)?.[0] ?? 0);
  return Math.min(MAX_QUANTITY, asked > held ? asked : held * 3 + 1);
}

async function typeQuantity(shopper: Shopper, view: View, line: CartLine, quantity: number): Promise<View | null> {
  const { browser, journal } = shopper;
  const field = quantityFieldOn(line.element);
  if (!field || field.has("readonly")) return null;
  const offered = field.descendants.map((option) => Number(option.state.value)).filter((value) => value > 0);
  const value = String(
    offered.length > 0 ? (offered.find((other) => other >= quantity) ?? Math.max(...offered)) : quantity,
  );
  const [since, load] = [Date.now(), browser.loads.current()];
  await setValue(browser, field, value);
  journal.move(view, { kind: "raise-quantity", summary: `Set the quantity to ${value}` });
  const typed = await settle(browser, PATIENCE.reaction(since));
  if (
    browser.loads.current() !== load ||
    browser.happenings.calls.some((call) => call.at >= since) ||
    typed.text !== view.text
  )
    return typed;
  const distance = (index: number): number => Math.abs(index - field.index);
  const update = visibleControls(typed)
    .filter((control) => says(control, WORDS.update))
    .sort((a, b) => distance(a.index) - distance(b.index))[0];
  if (update) await press(shopper, typed, update, { kind: "raise-quantity", summary: "Updated the cart" });
  else await pressKey(browser, field.closest((at) => at.tag === "form") ? "Enter" : "Tab");
  return settle(browser, { ...PATIENCE.page(since), timerMs: 1500 });
}

/** Changes the item's quantity in the cart in view, by its field or by its plus and minus. Null when it has neither. */
export async function setQuantity(
  shopper: Shopper,
  start: View,
  item: WantedItem,
  quantity: number,
): Promise<View | null> {
  let view = start;
  for (let steps = 0; steps < MAX_STEPS; steps += 1) {
    const cart = readCart(view, item);
    if (cart.holds !== "item" || cart.line.quantity === quantity) return view;
    const typed = steps === 0 ? await typeQuantity(shopper, view, cart.line, quantity) : null;
    if (typed) return typed;
    const wanted =
      (cart.line.quantity ?? 1) < quantity
        ? /^[+＋]$|\b(increase|increment|plus|more)\b/i
        : /^[-−–]$|\b(decrease|decrement|minus|less)\b/i;
    const row = cart.line.element;
    const beside = row.parent && cart.line.quantity === null ? controlsIn(view, row.parent) : [];
    const stepper = [...controlsIn(view, row), ...beside].find((control) =>
      [...wordingsOf(control), hintsOf(control)].some((words) => wanted.test(words)),
    );
    if (!stepper || (cart.line.quantity === null && steps >= quantity - 1)) return steps === 0 ? null : view;
    const since = await press(shopper, view, stepper, {
      kind: "raise-quantity",
      summary: "Changed the quantity by one",
    });
    view = await settle(shopper.browser, PATIENCE.reaction(since));
  }
  return view;
}
