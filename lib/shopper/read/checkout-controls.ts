import { SURE_WORDS, WORDS } from "@/lib/lexicon";
import { FORWARD_WORDS } from "@/lib/lexicon/forward";
import { allControls, isDisabled, isHeading, says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { addressParts, hintsOf, inputBehind, isSubmit, linkUrl, targetUrl, wordingsOf } from "../view/names";
import type { View } from "../view/view";
import { isCartAddress } from "./cart-controls";
import { formsOf, type PageForm } from "./checkout-form";
import { isInQuestion, layersOf } from "./layers";
import { pricesIn } from "./wanted-item";

export interface OnwardControl {
  element: PageElement;
  /** A `wallet` is used only where the cart has no checkout of its own. */
  kind: "guest" | "checkout" | "skip" | "onward" | "wallet" | "unknown";
  isDisabled: boolean;
}

const NEVER = [WORDS.placeOrder, WORDS.keepShopping, WORDS.remove, WORDS.mailing, WORDS.addToCart];
const NOT_ONWARD = [
  WORDS.signIn,
  WORDS.register,
  WORDS.update,
  WORDS.notForBuying,
  WORDS.quantity,
  WORDS.terms,
  WORDS.enquiry,
  WORDS.cart,
];
const LEAST_PICTURE = 40;
const RANK: Record<OnwardControl["kind"], number> = {
  guest: 90,
  checkout: 60,
  skip: 50,
  onward: 40,
  wallet: 20,
  unknown: 0,
};

function isCheckoutAddress(url: string | null): boolean {
  const parts = addressParts(url);
  const place = parts.findLastIndex((part) => WORDS.checkout.equals(part) || /^checkouts?\b/.test(part));
  // Some platforms keep the cart, and all that is done to it, under /checkout.
  return place >= 0 && !isCartAddress(url) && !WORDS.cart.equals(parts[place + 1] ?? "");
}

/** A label of a radio button, or the heading of a fold, which may well say "checkout" and lead nowhere. */
function onlyChooses(control: PageElement): boolean {
  const folds = Object.entries(control.state.attributes).some(
    ([name, value]) => /toggle$/.test(name) && /^(collapse|tab|dropdown)$/.test(value),
  );
  const isInHeading = control.lineage.slice(1, 3).some(isHeading) && control.attribute("href").startsWith("#");
  return (
    (control.tag === "label" && inputBehind(control) !== null) ||
    /^(radio|checkbox)$/.test(control.attribute("role")) ||
    (folds && isInHeading)
  );
}

export function onwardKindOf(control: PageElement): OnwardControl["kind"] | null {
  const isWallet =
    says(control, WORDS.wallet) || (WORDS.wallet.within(hintsOf(control)) && !saysOnly(control, WORDS.checkout));
  if (control.text.length > 90 || NEVER.some((words) => says(control, words))) return null;
  // "Add cover and continue" goes on at a price.
  if (WORDS.addAlone.equals(control.text.split(" ")[0] ?? "")) return null;
  if (isWallet) return "wallet";
  if (onlyChooses(control) || says(control, WORDS.topicTracking)) return null;
  const mayBeGuest = says(control, WORDS.guest) && !says(control, WORDS.register);
  const leadsToGuest = addressParts(linkUrl(control)).some((part) =>
    /^(checkout )?(as )?guest( checkout)?$/.test(part),
  );
  if ((says(control, SURE_WORDS.guest) || mayBeGuest || leadsToGuest) && control.region !== "footer") return "guest";
  if (says(control, WORDS.skip) && control.region === "main" && !/^#./.test(control.attribute("href"))) return "skip";
  // "Delivery and payment" is a checkout's step in a cart, and a page of terms in a menu.
  const isSiteWide = control.region === "footer" || (control.region !== "main" && says(control, WORDS.shipping));
  if (isSiteWide && !says(control, SURE_WORDS.checkout)) return null;
  if (saysOnly(control, WORDS.checkout)) return "checkout";
  const closes = !linkUrl(control) && says(control, WORDS.close);
  const isOtherwiseNamed = closes || NOT_ONWARD.some((words) => says(control, words));
  if (says(control, WORDS.checkout) && ![WORDS.signIn, WORDS.register].some((words) => says(control, words)))
    return "checkout";
  // "Review order" is no product's review, and "Save and continue" no wish list.
  if (saysOnly(control, FORWARD_WORDS) && control.region === "main" && !isCheckoutAddress(targetUrl(control)))
    return "onward";
  if (isOtherwiseNamed || control.region === "footer") return null;
  if (saysOnly(control, WORDS.onward) && control.region === "main") return "onward";
  if (isCheckoutAddress(targetUrl(control)) || /\bcheck ?out\b/.test(hintsOf(control))) return "checkout";
  if (control.region !== "main") return null;
  if (says(control, WORDS.onward) || saysOnly(control, FORWARD_WORDS) || saysOnly(control, WORDS.buyNow))
    return "onward";
  const hasWords = wordingsOf(control).some((wording) => /\p{L}{2}/u.test(wording));
  return hasWords && control.box.width >= 40 ? "unknown" : null;
}

/** Sending a form with a person's details is never a way on, unless its button plainly says that it is. */
function submitsOtherForm(view: View, control: PageElement): boolean {
  if (linkUrl(control) || says(control, WORDS.guest) || saysOnly(control, WORDS.checkout)) return false;
  const sends = ({ element }: PageForm): boolean =>
    element.contains(control) && (isSubmit(control) || element.tag !== "form");
  return formsOf(view).some((form) => sends(form) && form.isPersonal);
}

/** A product's name may say anything, "Skip" and "Guest towel" too. It is known by a picture that links to the same page. */
function namesProduct(link: PageElement): boolean {
  const card = linkUrl(link) ? link.lineage.slice(0, 4).find((box) => pricesIn(box).length > 0) : undefined;
  const isItsPicture = (inner: PageElement): boolean =>
    inner.tag === "img" &&
    inner.box.height >= LEAST_PICTURE &&
    inner.closest((at) => linkUrl(at) === linkUrl(link)) !== null;
  return card?.descendants.some(isItsPicture) === true && !WORDS.total.within(card.text);
}

/** The controls that may lead from a cart toward the checkout, the likeliest first. None of them places an order. */
export function findOnwardControls(view: View): OnwardControl[] {
  return view.derive(rankOnwardControls);
}

function rankOnwardControls(view: View): OnwardControl[] {
  const standing = ({ element, kind }: OnwardControl): number =>
    RANK[kind] +
    (saysOnly(element, WORDS.checkout) ? 8 : 0) +
    (element.region === "main" ? 10 : 0) +
    (layersOf(view).some((layer) => layer.element.contains(element)) ? 5 : 0) +
    Math.min(4, (element.box.width * element.box.height) / 3000);
  return visibleControls(view)
    .flatMap((element) => {
      const kind = onwardKindOf(element);
      if (kind && kind !== "checkout" && kind !== "wallet" && namesProduct(element)) return [];
      if (!kind || isInQuestion(view, element) || submitsOtherForm(view, element)) return [];
      return [{ element, kind, isDisabled: isDisabled(element) }];
    })
    .sort((a, b) => standing(b) - standing(a));
}

/** Where the page's checkout links and buttons lead, seen or not. */
export function checkoutAddresses(view: View): string[] {
  const named = allControls(view).filter((control) => saysOnly(control, WORDS.checkout));
  return [...new Set(named.flatMap((control) => targetUrl(control) ?? []))];
}
