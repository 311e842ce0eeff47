import { isCartPage, readCart } from "./cart-contents";
import { readCartCount } from "./cart-controls";
import { findCheckoutForm } from "./checkout-form";
import { passagesOf, quote } from "./controls";
import type { PageElement } from "./element";
import { isInQuestion } from "./layers";
import type { View } from "./view";
import { namesItem, type WantedItem, withoutName } from "./wanted-item";
import { WORDS } from "./words";

/** A sign that an action worked, and the element that gave it. */
export interface Sign {
  words: string;
  element: PageElement | null;
}

/** Short texts that are shown now and were not before. */
export function newMessages(before: View, after: View): PageElement[] {
  const earlier = new Set(passagesOf(before).map((passage) => passage.text));
  return passagesOf(after).filter(
    (passage) => passage.text.length < 300 && !earlier.has(passage.text) && !isInQuestion(after, passage),
  );
}

export function isComplaint(text: string): boolean {
  return WORDS.trouble.within(text) || WORDS.soldOut.within(text) || WORDS.minimum.within(text);
}

export function findComplaint(before: View, after: View): PageElement | null {
  return newMessages(before, after).find((message) => isComplaint(message.text)) ?? null;
}

export function isCheerful(text: string): boolean {
  return (
    WORDS.added.within(text) && !isComplaint(text) && !WORDS.cartEmpty.within(text) && !WORDS.notForBuying.within(text)
  );
}

function isAnnouncement(message: PageElement): boolean {
  return (
    message.closest(
      (at) => at.state.floats === true || /status|alert/.test(at.attribute("role")) || at.has("aria-live"),
    ) !== null
  );
}

/** The first sign of a successful add: a count, a cart, a checkout or a message. It proves nothing by itself. */
export function findAddSign(before: View, after: View, item: WantedItem): Sign | null {
  const counted = readCartCount(after);
  if (counted && counted.count > (readCartCount(before)?.count ?? 0)) {
    return { words: `the cart count rose to ${counted.count}`, element: counted.element };
  }
  const cart = readCart(after, item);
  if (cart.holds === "item") return { words: "the page listed the item", element: cart.line.element };
  const checkout = findCheckoutForm(after, item);
  if (checkout) return { words: "the checkout opened", element: checkout.element };
  const message = newMessages(before, after).find((passage) => {
    const isOnSamePage = passage.document === before.activities[0]?.document;
    if (isCheerful(withoutName(passage.text, item)) || (isOnSamePage && /^[✓✔✅]/u.test(passage.text))) return true;
    return (
      passage.text.length > (item.names[0]?.length ?? 0) + 3 &&
      namesItem(passage.text, item) &&
      isAnnouncement(passage) &&
      !isComplaint(passage.text) &&
      !WORDS.notForBuying.within(passage.text)
    );
  });
  if (message) return { words: `the page said “${quote(message.text)}”`, element: message };
  return isCartPage(after) && !isCartPage(before) ? { words: "the cart page opened", element: null } : null;
}

/** When the page itself drew an element, which our own slowness cannot put off. */
export function appearedAt(element: PageElement | null, view: View, since: number): number {
  const around = element ? [...element.lineage, ...element.descendants.slice(0, 20)] : [];
  const times = around.map((at) => at.state.changedAt ?? 0).filter((time) => time >= since && time <= view.takenAt);
  return times.length > 0 ? Math.max(...times) : view.takenAt;
}
