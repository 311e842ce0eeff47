import type { Move } from "@/lib/run/walk-evidence";
import { settle } from "../browser/eyes";
import { setValue } from "../browser/hands";
import { PATIENCE, type Shopper } from "../shopper";
import { findGuestRadio, findLineTick, findOpenChoice, findTermsBox } from "../view/cart-choices";
import { isCartPage, readCart } from "../view/cart-contents";
import { findSignIn } from "../view/checkout-form";
import { quote } from "../view/controls";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { press } from "./press";

interface Situation {
  item: WantedItem;
  /** The way on is refused or missing, so a choice that seemed optional may be needed. */
  isStuck: boolean;
  /** Keys of what has been dealt with; it is added to. */
  met: Set<string>;
}

/** Deals with one thing that a cart asks before it lets anyone on. Null when there is nothing. */
export async function meetCartConditions(
  shopper: Shopper,
  view: View,
  { item, isStuck, met }: Situation,
): Promise<View | null> {
  const isOpen = (element: PageElement | null | undefined): element is PageElement =>
    Boolean(element && !met.has(element.key));
  const tick = async (box: PageElement, kind: Move["kind"], summary: string): Promise<View> => {
    met.add(box.key);
    return settle(shopper.browser, PATIENCE.reaction(await press(shopper, view, box, { kind, summary })));
  };
  const guest = findGuestRadio(view);
  if (isOpen(guest)) return tick(guest, "continue-as-guest", "Chose to go on as a guest");
  if (findSignIn(view, item) && !isCartPage(view)) return null;
  const terms = findTermsBox(view);
  if (isOpen(terms)) return tick(terms, "accept-terms", "Ticked the terms box, only to reach the checkout");
  const cart = readCart(view, item);
  const lineTick = isStuck && cart.holds === "item" ? findLineTick(view, cart.line.element) : null;
  if (isOpen(lineTick)) return tick(lineTick, "choose-option", "Ticked the item in the cart");
  const choice = isStuck ? findOpenChoice(view) : null;
  if (!choice || !isOpen(choice.value.element)) return null;
  const summary = `Chose “${quote(choice.value.label, 60)}”, as the cart asks for a choice`;
  if (!choice.select) return tick(choice.value.element, "choose-option", summary);
  const since = Date.now();
  met.add(choice.value.element.key);
  await setValue(shopper.browser, choice.select, choice.value.element.state.value ?? "");
  shopper.journal.move(view, { kind: "choose-option", summary });
  return settle(shopper.browser, PATIENCE.reaction(since));
}
