import { isCartAddress } from "./cart-controls";
import { formsOf } from "./checkout-form";
import { allControls, isDisabled, regionOf, says, saysOnly, visibleControls } from "./controls";
import type { PageElement } from "./element";
import { captionOf, isRequired, tickTarget } from "./fields";
import { isInQuestion, layersOf } from "./layers";
import { addressParts, hintsOf, inputType, isSubmit, linkUrl, targetUrl, wordingsOf } from "./names";
import type { View } from "./view";
import { WORDS } from "./words";

export interface OnwardControl {
  element: PageElement;
  kind: "guest" | "checkout" | "onward" | "unknown";
  isDisabled: boolean;
}

const NEVER = [WORDS.placeOrder, WORDS.wallet, WORDS.keepShopping, WORDS.remove, WORDS.mailing, WORDS.addToCart];
const NOT_ONWARD = [
  WORDS.signIn,
  WORDS.register,
  WORDS.update,
  WORDS.notForBuying,
  WORDS.close,
  WORDS.quantity,
  WORDS.terms,
  WORDS.cart,
];
const RANK: Record<OnwardControl["kind"], number> = { guest: 90, checkout: 60, onward: 30, unknown: 0 };

function isCheckoutAddress(url: string | null): boolean {
  return (
    !isCartAddress(url) && addressParts(url).some((part) => WORDS.checkout.equals(part) || /^checkouts?\b/.test(part))
  );
}

function kindOf(control: PageElement): OnwardControl["kind"] | null {
  if (control.text.length > 90 || NEVER.some((words) => says(control, words))) return null;
  if (says(control, WORDS.guest)) return "guest";
  if (saysOnly(control, WORDS.checkout)) return "checkout";
  const isOtherwiseNamed = NOT_ONWARD.some((words) => says(control, words));
  if (says(control, WORDS.checkout) && ![WORDS.signIn, WORDS.register].some((words) => says(control, words)))
    return "checkout";
  if (isOtherwiseNamed || regionOf(control) === "footer") return null;
  if (isCheckoutAddress(targetUrl(control)) || /\bcheck ?out\b/.test(hintsOf(control))) return "checkout";
  if (regionOf(control) !== "main") return null;
  if (says(control, WORDS.onward) || saysOnly(control, WORDS.buyNow)) return "onward";
  const looksLikeButton = !linkUrl(control) || control.box.height >= 34;
  return looksLikeButton && wordingsOf(control).some((wording) => /\p{L}{2}/u.test(wording)) && control.box.width >= 60
    ? "unknown"
    : null;
}

/** Submitting a sign-in or a newsletter form is never a way on, whatever its button says. */
function submitsOtherForm(view: View, control: PageElement): boolean {
  if (linkUrl(control) || says(control, WORDS.guest) || saysOnly(control, WORDS.checkout)) return false;
  return formsOf(view).some(
    (form) =>
      form.purpose === "sign-in" &&
      form.element.contains(control) &&
      (isSubmit(control) || form.element.tag !== "form"),
  );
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

function unticked(view: View, type: "checkbox" | "radio"): PageElement[] {
  const isUnticked = (element: PageElement): boolean =>
    inputType(element) === type
      ? !element.state.checked
      : element.attribute("role") === type && element.attribute("aria-checked") !== "true";
  return view.elements.filter(
    (element) => isUnticked(element) && !isInQuestion(view, element) && regionOf(element) === "main",
  );
}

function captionAround(input: PageElement): string {
  const beside = input.parent && input.parent.text.length < 250 ? input.parent.text : "";
  return captionOf(input) && !beside ? captionOf(input) : `${captionOf(input)} ${beside}`;
}

/** A terms box that stands between the cart and the checkout. One about age, cookies or a newsletter is left alone. */
export function findTermsBox(view: View): PageElement | null {
  const box = unticked(view, "checkbox").find((input) => {
    const caption = captionAround(input);
    if ([WORDS.age, WORDS.mailing].some((words) => words.within(caption))) return false;
    const isTerms = WORDS.terms.within(caption) || /\b(terms|agree|tos)\b/.test(hintsOf(input));
    return (isTerms || (isRequired(input) && !WORDS.cookie.within(caption))) && tickTarget(input) !== null;
  });
  return box ? tickTarget(box) : null;
}

export function findGuestRadio(view: View): PageElement | null {
  const radio = unticked(view, "radio").find(
    (input) => WORDS.guest.within(captionOf(input)) || /^guest$/i.test(input.attribute("value")),
  );
  return radio ? tickTarget(radio) : null;
}
