import { isHomeUrl } from "@/lib/extract/page-address";
import { findPrices } from "@/lib/extract/price";
import { withoutQuery } from "@/lib/extract/url";
import { WORDS } from "@/lib/lexicon";
import { allControls, controlsIn, passagesOf, says, saysOnly } from "../view/controls";
import type { PageElement } from "../view/element";
import { addressParts, classWords, hintsOf, isSubmit, linkUrl, targetUrl, wordingsOf } from "../view/names";
import type { View } from "../view/view";
import { isInQuestion } from "./layers";

export interface CartControl {
  element: PageElement;
  url: string | null;
  /** Its words or its address name the cart. The others are icons that may well be it. */
  isSure: boolean;
}

const HEADER_HEIGHT = 220;
const NOT_THE_CART = [
  WORDS.addToCart,
  WORDS.remove,
  WORDS.update,
  WORDS.close,
  WORDS.notForBuying,
  WORDS.keepShopping,
  WORDS.signIn,
];
/** What may follow "cart" in its own address: a verb of showing, a language or an id. Anything else is a later step. */
const SHOWS_CART =
  /^(show|view|display|anzeigen|voir|ver|page|index|default|list|details?|summary|overview|edit|items|\w{1,2}|\d+|(?=.*\d).{8,})$/;
const ACTING_ADDRESS = /\b(add|remove|delete|clear|empty|update|change|logout|wishlist)\b/;

export function isCartAddress(url: string | null): boolean {
  const parts = addressParts(url);
  if (parts.some((part) => ACTING_ADDRESS.test(part)) || WORDS.addAlone.equals(parts.at(-1) ?? "")) return false;
  const namesCart = (part: string): boolean => WORDS.cart.equals(part.replace(/\b(show|view|page|index)\b/, ""));
  const path = addressParts(url && withoutQuery(url));
  const below = path.some(namesCart) ? path.slice(path.findLastIndex(namesCart) + 1) : [];
  return parts.slice(-4).some(namesCart) && below.every((part) => SHOWS_CART.test(part));
}

export function withoutPrices(text: string): string {
  return findPrices(text).reduce((rest, price) => rest.replace(price.text, " "), text);
}

function isAtTop(view: View, element: PageElement): boolean {
  if (element.region === "header") return true;
  const floats = element.floatingAncestor !== null;
  return element.box.y - (floats ? view.snapshot.scroll.y : 0) < HEADER_HEIGHT;
}

function cartLikeness(view: View, control: PageElement): number {
  const url = targetUrl(control);
  // Most of a large page's controls are links far down it, which only their words or their address can make the cart's.
  const isFarLink = url !== null && !isAtTop(view, control);
  if (isFarLink && !control.floatingAncestor && !WORDS.cart.within(`${url} ${wordingsOf(control).join(" ")}`)) return 0;
  if (control.text.length > 80 || addressParts(url).some((part) => ACTING_ADDRESS.test(part))) return 0;
  if (NOT_THE_CART.some((words) => says(control, words)) && !WORDS.cart.equals(control.text)) return 0;
  // "Add 2 trays to basket" names the cart too.
  if (wordingsOf(control).some((wording) => WORDS.addAlone.equals(wording.split(" ")[0] ?? ""))) return 0;
  // An add button may turn into "1 in cart", and still add.
  if (
    !linkUrl(control) &&
    control.region === "main" &&
    says(control, WORDS.added) &&
    !control.floatingAncestor &&
    (isSubmit(control) || !isAtTop(view, control))
  )
    return 0;
  // A store's name or its platform's may have "cart" in it.
  if (
    url &&
    isHomeUrl(url) &&
    !saysOnly(control, WORDS.cart) &&
    control.descendants.some(({ tag }) => tag === "img") &&
    !WORDS.cart.within(hintsOf(control))
  )
    return 0;
  // A line's bin may be marked "delete-from-cart" and say nothing.
  if (control.text === "" && WORDS.remove.within(hintsOf(control))) return 0;
  // Some platforms keep their checkout at an address under /cart.
  if (says(control, WORDS.checkout) && !says(control, WORDS.cart)) return 0;
  const wordings = wordingsOf(control).map(withoutPrices);
  const isNamed = wordings.some(
    (wording) => WORDS.cart.equals(wording) || (/\d/.test(wording) && WORDS.cart.within(wording)),
  );
  const isIcon = !/\p{L}{3}/u.test(withoutPrices(control.text));
  const isInHeader = isAtTop(view, control);
  const isHinted = WORDS.cart.within(hintsOf(control)) || /[🛒🛍🧺👜]/u.test(control.text);
  const signs = [
    isNamed ? 50 : 0,
    linkUrl(control) && isCartAddress(url) ? 45 : 0,
    !isNamed && wordings.some((wording) => WORDS.cart.within(wording)) && (isInHeader || !url) ? 20 : 0,
    isHinted && (isInHeader || ((isIcon || control.text.length < 12) && control.floatingAncestor)) ? 30 : 0,
    // A floating button that shows a running total.
    control.state.floats && withoutPrices(control.text) !== control.text && !says(control, WORDS.buyNow) ? 12 : 0,
    isInHeader && /^\D{0,20}\d{1,3}(?! ?%)\D{0,12}$/.test(withoutPrices(control.text)) ? 12 : 0,
    isInHeader &&
    isIcon &&
    wordings.every((wording) => !/\p{L}{3}/u.test(wording)) &&
    control.box.x > view.snapshot.window.width / 3
      ? 5
      : 0,
  ];
  return signs.reduce((sum, sign) => sum + sign, 0);
}

function rankCartControls(view: View): CartControl[] {
  const candidates = allControls(view).filter((control) => control.isVisible || linkUrl(control));
  return candidates
    .map((element) => ({ element, likeness: isInQuestion(view, element) ? 0 : cartLikeness(view, element) }))
    .filter(({ element, likeness }) => likeness >= (element.isVisible ? 5 : 45))
    .map(({ element, likeness }) => ({
      control: { element, url: linkUrl(element), isSure: likeness >= 30 },
      // Links in an open drawer or message come later in the page than the header's, and are not covered by it.
      order: Math.min(likeness, 50) + (linkUrl(element) ? 8 : 0) - (element.isVisible ? 0 : 15) + element.box.x / 2000,
    }))
    .sort((a, b) => b.order - a.order)
    .map(({ control }) => control);
}

/** The controls that may open the cart, the likeliest first. */
export function findCartControls(view: View): CartControl[] {
  return view.derive(rankCartControls);
}

function numberIn(element: PageElement): number | null {
  const counts = element.subtree
    .flatMap((inner) => Object.entries(inner.state.attributes))
    .filter(([name]) => /^data-.*(count|quantity|qty)/.test(name));
  const texts = [element.text, ...wordingsOf(element), ...counts.map(([, value]) => value)];
  const digits = texts.map((text) => /\d{1,3}/.exec(withoutPrices(text))?.[0]).find(Boolean);
  return digits ? Number(digits) : null;
}

/** One of several alike that count upwards, as a bar of steps or pages does. */
function numbersSteps(number: PageElement, numbers: readonly PageElement[]): boolean {
  const alike = numbers.filter((other) => other.depth === number.depth && classWords(other) === classWords(number));
  const first = Number(alike[0]?.text);
  return alike.length > 1 && first > 0 && alike.every(({ text }, place) => Number(text) === first + place);
}

/** The number of items that the page says the cart holds, with where it says so. */
export function readCartCount(view: View): { count: number; element: PageElement } | null {
  return view.derive(findCartCount);
}

function findCartCount(view: View): { count: number; element: PageElement } | null {
  const atTop = passagesOf(view).filter((passage) => /\d/.test(passage.text) && isAtTop(view, passage));
  const controls = findCartControls(view).filter(({ element }) => element.isVisible);
  const sure = controls.filter((control) => control.isSure).map((control) => control.element);
  const besideSure = sure.flatMap((control) =>
    control.parent && control.parent.text.length < 40 && controlsIn(view, control.parent).length === 1
      ? [control.parent]
      : [],
  );
  const labels = atTop.flatMap((passage) => {
    const label = [passage, passage.parent].find(
      (at) => at && at.text.length < 40 && (WORDS.cart.within(at.text) || WORDS.cart.within(hintsOf(at))),
    );
    return label && !label.closest((at) => at.tag === "h1") ? [label] : [];
  });
  const numbers = atTop.filter(({ text }) => /^\(?\d{1,3}\)?$/.test(text));
  const badges = numbers.filter(
    (passage) =>
      !numbersSteps(passage, numbers) &&
      !passage.closest((at) => at.tag !== "body" && at.text.length < 40 && says(at, WORDS.notForBuying)),
  );
  for (const element of [...sure, ...besideSure, ...labels, ...badges.toReversed()]) {
    const count = numberIn(element);
    if (count !== null) return { count, element };
  }
  return null;
}
