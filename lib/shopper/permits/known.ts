import { SURE_WORDS, WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import type { Purpose } from "@/lib/run/attempt";
import { beginsWithAdd, isMarkedAsAdd } from "../read/add-meaning";
import { readCart } from "../read/cart";
import { type CartControl, findCartControls, withoutPrices } from "../read/cart-controls";
import { isRemover } from "../read/cart-lines";
import { onwardKindOf } from "../read/checkout-controls";
import { formsOf } from "../read/checkout-form";
import { closeControlsOf } from "../read/covers";
import { isStepper } from "../read/fields";
import { findModal } from "../read/layers";
import { knowsBuyer } from "../read/order-signs";
import { type WantedItem, withoutName } from "../read/wanted-item";
import { controlsIn, says, saysOnly } from "../view/controls";
import type { PageElement } from "../view/element";
import { hintsOf, inputBehind, inputType, isSubmit, wordingsOf } from "../view/names";
import type { View } from "../view/view";
import { findOptionGroups } from "../widgets/option-groups";
import type { Situation } from "./situation";

export function isChoice(control: PageElement): boolean {
  const isBox = (element: PageElement | null): boolean =>
    element !== null && /^(radio|checkbox)$/.test(inputType(element));
  const isDrawn = /^(radio|checkbox|option|combobox)$/.test(control.attribute("role"));
  return (
    !isSubmit(control) && (isBox(control) || isDrawn || (control.text.length < 250 && isBox(inputBehind(control))))
  );
}

/** Words that can also mean ordering. */
export function mayMeanOrdering(control: PageElement): boolean {
  return [WORDS.buyNow, WORDS.pay, WORDS.orderWord].some((words) => says(control, words));
}

export function isKnownAdd(control: PageElement, item: WantedItem | null): boolean {
  const wordings = wordingsOf(control).map((wording) => (item ? withoutName(wording, item) : wording));
  const isOnlyAdd = wordings.some((wording) => SURE_WORDS.addToCart.equals(wording));
  const saysAdd = wordings.some((wording) => SURE_WORDS.addToCart.within(wording));
  const saysMore = wordings.some((wording) => WORDS.buyNow.within(wording) || WORDS.pay.within(wording));
  const saysNothingElse = wordings.every(
    (wording) => !/\p{L}/u.test(wording) || WORDS.addAlone.equals(wording) || WORDS.cart.within(wording),
  );
  // "Add to crate" adds to something, whatever the store calls it.
  const opensWithAdding = (/^[+＋]/.test(control.text) && says(control, WORDS.cart)) || wordings.some(beginsWithAdd);
  const putsInCart =
    isSubmit(control) && wordings.some((wording) => WORDS.cart.within(wording) && !WORDS.cart.equals(wording));
  const addsToSomething =
    (opensWithAdding || putsInCart) &&
    !mayMeanOrdering(control) &&
    // What is added to a delivery is as good as bought.
    ![WORDS.notForBuying, WORDS.shipping].some((words) => wordings.some(words.within));
  return isOnlyAdd || (!saysMore && (saysAdd || addsToSomething || (isMarkedAsAdd(control) && saysNothingElse)));
}

export function isKnownOption({ view, item }: Situation, control: PageElement): boolean {
  const groups = item ? findOptionGroups(view, item).filter(({ isDoubtful }) => !isDoubtful) : [];
  const isValue = groups.some(({ kind, element, values }) =>
    kind === "dropdown" ? element === control : values.length > 1 && values.some((value) => value.element === control),
  );
  return isValue && !isSubmit(control) && control.text.split(" ").length <= 4 && !mayMeanOrdering(control);
}

/** A known add control may ask for a size, or make an offer, before it adds. The answer then does the adding. */
export function answersAdd({ view, isAddAsking }: Situation, control: PageElement): boolean {
  if (mayMeanOrdering(control) || knowsBuyer(view)) return false;
  if (!isAddAsking) return says(control, WORDS.keepShopping) && findModal(view)?.contains(control) === true;
  const isValue = ({ text, tag }: PageElement): boolean => tag === control.tag && text !== "" && text.length <= 14;
  const isOfRow = control.lineage.slice(1, 3).some((row) => controlsIn(view, row).filter(isValue).length > 1);
  return says(control, WORDS.skip) || says(control, WORDS.close) || (isValue(control) && isOfRow);
}

/** An address that merely lies under the cart's may be any of its steps, so the control itself must say cart. */
export function knownWaysToCart(view: View): CartControl[] {
  const saysCart = (element: PageElement): boolean =>
    says(element, WORDS.cart) || WORDS.cart.within(hintsOf(element)) || !/\p{L}{3}/u.test(element.text);
  return findCartControls(view).filter(
    ({ element, isSure }) => isSure && saysCart(element) && !mayMeanOrdering(element),
  );
}

/** "Proceed to secure checkout" is the way there. "Check out with points" is something more. */
export function isKnownWayToCheckout(control: PageElement): boolean {
  const endsAtCheckout = (wording: string): boolean =>
    SURE_WORDS.checkout.within(
      foldWords(withoutPrices(wording))
        .replace(/ \d+\b/g, "")
        .split(" ")
        .slice(-2)
        .join(" "),
    );
  return (
    saysOnly(control, SURE_WORDS.checkout) || (wordingsOf(control).some(endsAtCheckout) && !mayMeanOrdering(control))
  );
}

export function changesCart({ view, item }: Situation, control: PageElement): boolean {
  const lines = (item && readCart(view, item)?.lines) ?? [];
  const isInLine = lines.some(({ element }) => element.contains(control));
  const isStep = isStepper(control) || /^[-−–+＋]$/.test(control.text) || says(control, WORDS.quantity);
  return (
    isStepper(control) ||
    (!mayMeanOrdering(control) &&
      ((isInLine && (isStep || isRemover(control))) || (lines.length > 0 && says(control, WORDS.update))))
  );
}

/** The button of a form that signs in, registers, or sends a person's details. */
export function sendsDetails(view: View, control: PageElement): boolean {
  const sends = ({ element, isPersonal: isOfPerson }: ReturnType<typeof formsOf>[number]): boolean =>
    isOfPerson && element.tag === "form" && element.contains(control) && isSubmit(control);
  return formsOf(view).some(sends) && !says(control, WORDS.guest) && !says(control, WORDS.skip);
}

export function closes(view: View, control: PageElement): boolean {
  const layer = control.floatingAncestor ?? findModal(view);
  return (
    layer !== null &&
    (layer === control || closeControlsOf(view, layer).includes(control)) &&
    !says(control, WORDS.onward)
  );
}

/** Whether a control's own words or address say that it serves a purpose. No proof rests on one that does not. */
export function isIdentified({ view, item }: Situation, control: PageElement, purpose: Purpose): boolean {
  if (purpose === "add") {
    return (
      isKnownAdd(control, item) ||
      isMarkedAsAdd(control) ||
      saysOnly(control, WORDS.buyNow) ||
      saysOnly(control, WORDS.addAlone)
    );
  }
  if (purpose === "read-cart")
    return findCartControls(view).some(({ element, isSure }) => isSure && element === control);
  if (purpose !== "checkout" && purpose !== "continue-as-guest") return true;
  return !["unknown", "wallet", null].includes(onwardKindOf(control));
}
