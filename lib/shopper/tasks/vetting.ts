import type { Move } from "@/lib/run/walk-evidence";
import { labelOf } from "../moves/press";
import { cannotTell } from "../obstacles";
import { Stopped } from "../shopper";
import { findOnwardControls } from "../view/checkout-controls";
import { quote, says, saysOnly } from "../view/controls";
import type { PageElement } from "../view/element";
import { accessibleName, addressParts, hintsOf, targetUrl } from "../view/names";
import type { View } from "../view/view";
import { WORDS } from "../view/words";
import { plainlyOrders } from "./checkout-rules";
import { CHECKOUT_WORDS } from "./checkout-words";

interface Pressing {
  view: View;
  control: PageElement;
  kind: Move["kind"];
}

function plainlyAdds(control: PageElement): boolean {
  const markup = `${hintsOf(control)} ${addressParts(targetUrl(control)).join(" ")}`;
  const isMarked = WORDS.cart.within(markup) && /\badd/.test(markup);
  return (
    isMarked ||
    [WORDS.addToCart, WORDS.addAlone, WORDS.close, CHECKOUT_WORDS.booking].some((words) => says(control, words))
  );
}

function isGuess({ view, control, kind }: Pressing): boolean {
  if (kind === "add") return !plainlyAdds(control);
  if (kind !== "checkout") return saysOnly(control, WORDS.buyNow);
  const onward = findOnwardControls(view).find(({ element }) => element === control);
  return !onward || onward.kind === "unknown" || says(control, WORDS.buyNow);
}

/** A walk may try a control to see what it does. A task tries none: a "Buy now" or a button we cannot read might order. */
export function vetBeforeCheckout(pressing: Pressing, provenControls: readonly string[]): void {
  const { view, control } = pressing;
  const isProven = provenControls.includes(quote(accessibleName(control)));
  if (!plainlyOrders(control) && (isProven || !isGuess(pressing))) return;
  const label = labelOf(control, "a control with no name");
  throw new Stopped(cannotTell(view.url, `We did not press ${label}, as we cannot be sure that it places no order.`));
}
