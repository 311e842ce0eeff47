import { sameAmount } from "@/lib/extract/amount";
import type { Obstacle } from "@/lib/run/walk-evidence";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { blockedFrameOn, cannotTell, pathOf, scriptErrorSince, troubleBehind } from "../obstacles";
import { readCart } from "../view/cart-contents";
import type { CartLine } from "../view/cart-lines";
import { findOnwardControls, type OnwardControl } from "../view/checkout-controls";
import { findSignIn, newFormsOf } from "../view/checkout-form";
import { passagesOf, quote, regionOf, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { isRequired, isTextField } from "../view/fields";
import type { View } from "../view/view";
import { pricesIn, type WantedItem } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { labelOf } from "./press";

const FORM_SIZED_FRAME = 30_000;

export interface OnwardClick {
  control: OnwardControl;
  before: View;
  at: number;
  /** What the store answered, if it complained. */
  complaint: string | null;
}

/** Where the way to the checkout ended without a form. */
export interface DeadEnd {
  view: View;
  item: WantedItem;
  /** When we left the cart. */
  since: number;
  clicks: readonly OnwardClick[];
}

export function findMinimumMessage(view: View, complaint: string | null): string | undefined {
  const messages = [complaint ?? "", ...passagesOf(view).map((passage) => passage.text)];
  return messages.find((text) => text.length < 250 && /\d/.test(text) && WORDS.minimum.within(text));
}

/** A sum that a cart with a disabled way on names, other than its own prices and a bar for free delivery. */
export function findShortfallMessage(view: View, line: CartLine): string | undefined {
  if (!findOnwardControls(view).some((control) => control.isDisabled)) return undefined;
  const namesOtherSum = (passage: PageElement): boolean =>
    pricesIn(passage).some((amount) => !line.prices.some((price) => sameAmount(price, amount)));
  const isAside = ({ text }: PageElement): boolean => [WORDS.free, WORDS.total].some((words) => words.within(text));
  const sentences = passagesOf(view).filter(({ text }) => text.length > 25 && text.length < 250);
  return sentences.find((passage) => regionOf(passage) === "main" && !isAside(passage) && namesOtherSum(passage))?.text;
}

function isSignInWall({ view, item, clicks }: DeadEnd): boolean {
  const last = clicks.at(-1);
  const asksInWords = WORDS.signIn.within(last?.complaint ?? "");
  const offersOnlySignIn =
    !last && visibleControls(view).some((control) => says(control, WORDS.signIn) && says(control, WORDS.checkout));
  if (asksInWords || offersOnlySignIn) return true;
  if (!findSignIn(view, item)) return false;
  // A sign-in box beside the cart is no wall, unless it is all that the cart offers.
  return !last || !findSignIn(last.before, item) || readCart(view, item).holds !== "item";
}

/** Cases in which it may well be we who fell short. */
function ourLimit({ view, item, clicks }: DeadEnd): string | null {
  const last = clicks.at(-1);
  const isOnCart = readCart(view, item).holds === "item";
  const minimum = isOnCart ? findMinimumMessage(view, last?.complaint ?? null) : undefined;
  const needsTyping = view.elements.some(
    (field) =>
      isTextField(field) &&
      field.isVisible &&
      isRequired(field) &&
      !field.state.value &&
      last?.control.element.closest((at) => at.tag === "form")?.key === field.closest((at) => at.tag === "form")?.key,
  );
  if (newFormsOf(view, item).some((form) => form.purpose === "unknown")) {
    return `We could not tell whether the form at ${pathOf(view.url)} is a checkout.`;
  }
  if (minimum && (!last || last.complaint)) return `We could not meet the store's minimum order (“${quote(minimum)}”).`;
  if (last && needsTyping && isOnCart) return "The cart asks for something to be typed in, which we do not do.";
  if (visibleControls(view).some((control) => says(control, WORDS.placeOrder))) {
    return `The only way on from ${pathOf(view.url)} may place an order, so we did not take it.`;
  }
  if (!last && readCart(view, item).holds === "unknown")
    return "We found no cart that we could read, and no way on from it.";
  if (!last || clicks.some(({ control }) => control.kind !== "unknown")) return null;
  return `We could not tell which control leads to the checkout. We tried ${labelOf(last.control.element, "one")}.`;
}

function storeFault({ view, item, clicks }: DeadEnd): Obstacle {
  const { url } = view;
  const last = clicks.at(-1);
  const cart = readCart(view, item);
  if (last?.complaint) return { kind: "store_message", url, detail: `The store answered “${quote(last.complaint)}”.` };
  if (cart.holds === "nothing") {
    const detail = `On the way to the checkout the cart lost the item: it showed “${quote(cart.quote)}”.`;
    return { kind: "cart_empty", url, detail };
  }
  if (!last) {
    const disabled = findOnwardControls(view).find((control) => control.kind === "checkout");
    const detail = disabled
      ? `${labelOf(disabled.element, "The checkout button")} stayed disabled.`
      : `We found no control at ${pathOf(url)} that leads to a checkout.`;
    return { kind: "no_control", url, detail };
  }
  const label = labelOf(last.control.element, "the checkout button");
  if (view.addresses.join() === last.before.addresses.join() && cart.holds === "item") {
    return { kind: "no_effect", url, detail: `We clicked ${label}, and no checkout opened.` };
  }
  const detail = `The click on ${label} led to ${pathOf(url)}, where no form asked for contact, delivery or payment details.`;
  return { kind: "no_checkout_form", url, detail };
}

export function whyNoCheckout(browser: GuardedBrowser, end: DeadEnd): Obstacle {
  const { view } = end;
  if (isSignInWall(end)) {
    const detail = `The store asks for a sign-in at ${pathOf(view.url)}, and we found no way past it as a guest.`;
    return { kind: "sign_in", url: view.url, detail };
  }
  const loadedAt = Math.min(end.since, browser.loads.current()?.startedAt ?? end.since);
  const trouble =
    blockedFrameOn(browser, view, FORM_SIZED_FRAME) ??
    troubleBehind(browser, view, end.clicks.at(-1)?.at ?? end.since) ??
    scriptErrorSince(browser, view, loadedAt);
  const limit = ourLimit(end);
  return trouble ?? (limit ? cannotTell(view.url, limit) : storeFault(end));
}
