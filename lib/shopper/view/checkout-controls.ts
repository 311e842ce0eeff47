import { isCartAddress } from "./cart-controls";
import { formsOf, type PageForm } from "./checkout-form";
import { allControls, isDisabled, regionOf, says, saysOnly, visibleControls } from "./controls";
import type { PageElement } from "./element";
import { captionOf, tickTarget } from "./fields";
import { isInQuestion, layersOf } from "./layers";
import { addressParts, hintsOf, inputType, isSubmit, linkUrl, targetUrl, wordingsOf } from "./names";
import type { View } from "./view";
import { WORDS } from "./words";

export interface OnwardControl {
  element: PageElement;
  /** A `wallet` is used only where the cart has no checkout of its own. */
  kind: "guest" | "checkout" | "onward" | "wallet" | "unknown";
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
  WORDS.cart,
];
const ORDERING_ADDRESS = /^(complete|(place|submit|confirm|finalize|finish) ?order|order ?(place|submit))$/;
const RANK: Record<OnwardControl["kind"], number> = { guest: 90, checkout: 60, onward: 40, wallet: 20, unknown: 0 };

function isCheckoutAddress(url: string | null): boolean {
  return (
    !isCartAddress(url) && addressParts(url).some((part) => WORDS.checkout.equals(part) || /^checkouts?\b/.test(part))
  );
}

function kindOf(control: PageElement): OnwardControl["kind"] | null {
  const isWallet =
    says(control, WORDS.wallet) || (WORDS.wallet.within(hintsOf(control)) && !saysOnly(control, WORDS.checkout));
  if (control.text.length > 90 || NEVER.some((words) => says(control, words))) return null;
  // "Add cover and continue" goes on at a price.
  if (WORDS.addAlone.equals(control.text.split(" ")[0] ?? "")) return null;
  if (isWallet) return "wallet";
  if (addressParts(targetUrl(control)).some((part) => ORDERING_ADDRESS.test(part)) && !linkUrl(control)) return null;
  if (says(control, WORDS.guest)) return "guest";
  if (saysOnly(control, WORDS.checkout)) return "checkout";
  const closes = !linkUrl(control) && says(control, WORDS.close);
  const isOtherwiseNamed = closes || NOT_ONWARD.some((words) => says(control, words));
  if (says(control, WORDS.checkout) && ![WORDS.signIn, WORDS.register].some((words) => says(control, words)))
    return "checkout";
  if (isOtherwiseNamed || regionOf(control) === "footer") return null;
  if (isCheckoutAddress(targetUrl(control)) || /\bcheck ?out\b/.test(hintsOf(control))) return "checkout";
  if (regionOf(control) !== "main") return null;
  if (says(control, WORDS.onward) || saysOnly(control, WORDS.buyNow)) return "onward";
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

/** The controls that may lead from a cart toward the checkout, the likeliest first. None of them places an order. */
export function findOnwardControls(view: View): OnwardControl[] {
  const standing = ({ element, kind }: OnwardControl): number =>
    RANK[kind] +
    (saysOnly(element, WORDS.checkout) ? 8 : 0) +
    (regionOf(element) === "main" ? 10 : 0) +
    (layersOf(view).some((layer) => layer.element.contains(element)) ? 5 : 0) +
    Math.min(4, (element.box.width * element.box.height) / 3000);
  return visibleControls(view)
    .flatMap((element) => {
      const kind = kindOf(element);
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

/** Past the cart, a button that says "order" or "pay" in any language may be the last one. A link is only a link. */
export function isSafePastCart({ element, kind }: OnwardControl): boolean {
  if (kind === "guest" || linkUrl(element)) return true;
  return !says(element, WORDS.buyNow) && (says(element, WORDS.onward) || /check ?out|kass/i.test(element.text));
}

/** A checkout with nothing to type: choices of delivery or payment above the button that orders. */
export function findOrderStep(view: View): { element: PageElement; fields: string[] } | null {
  const element = visibleControls(view).find((control) => says(control, WORDS.placeOrder));
  const choices = view.elements.filter((field) => inputType(field) === "radio" && tickTarget(field));
  return element && choices.length > 0
    ? { element, fields: choices.map((field) => captionOf(field).slice(0, 60)) }
    : null;
}
