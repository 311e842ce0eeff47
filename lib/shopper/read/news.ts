import { toneOf } from "@/lib/checks/judge/messages";
import { WORDS } from "@/lib/lexicon";
import { excerpt, passagesOf } from "../view/controls";
import type { PageElement } from "../view/element";
import { classWords } from "../view/names";
import type { View } from "../view/view";
import { readCart } from "./cart";
import { readCartCount } from "./cart-controls";
import { isCartPage } from "./cart-place";
import { isAtCheckout, readCheckout } from "./checkout";
import { isInQuestion } from "./layers";
import { namesItem, type WantedItem } from "./wanted-item";

/** A sign that an action worked, and the element that gave it. */
export interface Sign {
  words: string;
  element: PageElement | null;
}

function shownTexts(view: View): Set<string> {
  return new Set(passagesOf(view).map((passage) => passage.text));
}

/** Short texts that are shown now and were not before. A ticking clock is none. */
function newPassages(before: View, after: View): PageElement[] {
  if (before.elements === after.elements) return [];
  const earlier = before.derive(shownTexts);
  const isNew = ({ text }: PageElement): boolean => text.length < 300 && !earlier.has(text) && !/\d:\d\d\b/.test(text);
  return passagesOf(after).filter((passage) => isNew(passage) && !isInQuestion(after, passage));
}

function isAnnouncement(message: PageElement): boolean {
  const announces = (at: PageElement): boolean => /status|alert/.test(at.attribute("role")) || at.has("aria-live");
  return message.closest((at) => at.state.floats === true || announces(at)) !== null;
}

function isMarkedAsAlert(message: PageElement): boolean {
  const alerts = (at: PageElement): boolean =>
    at.attribute("role") === "alert" || /\b(errors?|danger|warning|invalid|alert)\b/.test(classWords(at));
  return message.lineage.slice(0, 4).some((at) => at.text.length < 400 && alerts(at));
}

/** What the store said in answer to an action, as against what a new page or a drawer says in any case. */
export function findMessages(before: View, after: View, names: readonly string[]): string[] {
  const isSamePlace = before.url === after.url;
  const isMessage = (passage: PageElement): boolean => {
    if (!/\p{L}{2}/u.test(passage.text) || passage.region === "footer") return false;
    const control = passage.closest((at) => at.tag === "a" || at.tag === "button" || at.tag === "label");
    if (isMarkedAsAlert(passage)) return !control;
    const tone = toneOf(passage.text, names);
    if (tone === "other" || (control && tone !== "sold_out" && tone !== "request")) return false;
    return isSamePlace || (WORDS.trouble.within(passage.text) && tone !== "request") || tone === "minimum";
  };
  return [
    ...new Set(
      newPassages(before, after)
        .filter(isMessage)
        .map(({ text }) => excerpt(text, 240)),
    ),
  ].slice(0, 6);
}

/** The sentence in which a page newly says that an order was placed. */
export function findOrderConfirmation(before: View, after: View): string | null {
  // "Order #1001 confirmed" has its number in the middle.
  const sentencesOf = (text: string): string[] => text.replace(/[#№] ?[\w-]*\d[\w-]*/, "").split(/[.!,。！]/);
  const confirms = (text: string): boolean => text.length < 200 && sentencesOf(text).some(WORDS.orderPlaced.equals);
  const isListedOrLinked = (text: PageElement): boolean =>
    text.closest((at) => /^(li|nav|a|blockquote|footer)$/.test(at.tag)) !== null;
  return newPassages(before, after).find((text) => confirms(text.text) && !isListedOrLinked(text))?.text ?? null;
}

/** The first sign of a successful add: a count, a cart, a checkout or a message. It proves nothing by itself. */
export function findAddSign(before: View, after: View, item: WantedItem): Sign | null {
  const counted = readCartCount(after);
  if (counted && counted.count > (readCartCount(before)?.count ?? 0)) {
    return { words: `the cart count rose to ${counted.count}`, element: counted.element };
  }
  const held = readCart(before, item)?.lines.map(({ element }) => element.text) ?? [];
  const line = readCart(after, item)?.lines.find(
    ({ element, product }) => product === "item" && !held.includes(element.text),
  );
  if (line) return { words: "the page listed the item", element: line.element };
  if (isAtCheckout(after, item) && !isAtCheckout(before, item)) {
    return { words: "the checkout opened", element: readCheckout(after, item).entry };
  }
  const message = newPassages(before, after).find((passage) => {
    const tone = toneOf(passage.text, item.names);
    const isOnSamePage = passage.document === before.activities[0]?.document;
    if (tone === "cheer" || (isOnSamePage && /^[✓✔✅]/u.test(passage.text))) return true;
    const isAboutItem = passage.text.length > (item.names[0]?.length ?? 0) + 3 && namesItem(passage.text, item);
    return tone === "other" && isAboutItem && isAnnouncement(passage) && !WORDS.notForBuying.within(passage.text);
  });
  if (message) return { words: `the page said “${excerpt(message.text)}”`, element: message };
  return isCartPage(after) && !isCartPage(before) ? { words: "the cart page opened", element: null } : null;
}

/** When the page itself drew an element, which our own slowness cannot put off. */
export function appearedAt(element: PageElement | null, view: View, since: number): number {
  const around = element ? [...element.lineage, ...element.descendants.slice(0, 20)] : [];
  const times = around.map((at) => at.state.changedAt ?? 0).filter((time) => time >= since && time <= view.takenAt);
  return times.length > 0 ? Math.max(...times) : view.takenAt;
}
