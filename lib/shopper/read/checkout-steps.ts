import { WORDS } from "@/lib/lexicon";
import { FORWARD_WORDS } from "@/lib/lexicon/forward";
import { isHeading, passagesOf, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { addressParts, hintsOf, inputType, isSubmit, linkUrl, targetUrl, wordingsOf } from "../view/names";
import type { View } from "../view/view";
import { findSignIn, formsOf } from "./checkout-form";
import { captionOf, isAbout, isQuantityField, isTextField, kindOf, tickTarget } from "./fields";
import { isInQuestion } from "./layers";
import { findMethodPickers } from "./method-pickers";
import { plainlyOrders } from "./order-signs";

/** Only `forward` and `delivery` may be pressed in a checkout. */
export type ControlMeaning = "forward" | "delivery" | "orders" | "pays" | "signs_in" | "code" | "leaves" | "unknown";

const LATER_STEPS = [WORDS.stepPayment, WORDS.stepReview];

export function isRadio(element: PageElement): boolean {
  return inputType(element) === "radio" || element.attribute("role") === "radio";
}

function isInContent(view: View, element: PageElement): boolean {
  const dialog = findMethodPickers(view)?.dialog;
  return dialog ? dialog.contains(element) : element.region === "main" && !isInQuestion(view, element);
}

export function isInSignIn(view: View, element: PageElement): boolean {
  const holders = formsOf(view).filter((form) => form.element.contains(element));
  return holders.toSorted((a, b) => b.element.depth - a.element.depth)[0]?.purpose === "sign-in";
}

/** A bare "Continue" may be a shop's last button, unless its list of steps or its address shows that more is to come. */
function hasStepAhead(view: View, control: PageElement): boolean {
  const isListed = passagesOf(view).some(
    (text) =>
      LATER_STEPS.some((words) => words.equals(text.text)) &&
      text.region !== "footer" &&
      text.index < control.index &&
      text.closest((at) => at.tag === "li" || at.tag === "nav") !== null &&
      !text.lineage
        .slice(0, 3)
        .some((at) => at.attribute("aria-current") === "step" || /\b(active|current)\b/.test(hintsOf(at))),
  );
  const step = addressParts(targetUrl(control)).at(-1) ?? "";
  const leadsToStep =
    linkUrl(control) !== null && [...LATER_STEPS, WORDS.stepDelivery].some((words) => words.equals(step));
  // In a checkout of folds, the later steps' headings follow with nothing yet under them.
  const fold = view.elements.find(
    (heading) =>
      heading.index > control.end && isHeading(heading) && heading.isVisible && WORDS.stepPayment.within(heading.text),
  );
  const isFolded =
    fold !== undefined &&
    !shownFields(view).some(({ index }) => index > fold.index) &&
    !pressables(view).some(
      (other) => other.index > fold.end && other.region === "main" && (isRadio(other) || isSubmit(other)),
    );
  return isListed || leadsToStep || isFolded || findMethodPickers(view) !== null;
}

/** Every one of its names must say so, and say nothing else. */
function goesForward(view: View, control: PageElement): boolean {
  const wordings = wordingsOf(control);
  const isNamed = (wording: string): boolean => FORWARD_WORDS.equals(wording);
  const isBare = (wording: string): boolean => WORDS.onward.equals(wording);
  if (wordings.length === 0 || !wordings.every((wording) => isNamed(wording) || isBare(wording))) return false;
  return wordings.some(isNamed) || hasStepAhead(view, control);
}

function headingBefore(view: View, element: PageElement): string {
  const isShownHeading = (other: PageElement): boolean =>
    (isHeading(other) || other.tag === "legend") && other.isVisible;
  return view.elements.slice(0, element.index).findLast(isShownHeading)?.text ?? "";
}

function meaningOfRadio(view: View, radio: PageElement): ControlMeaning {
  const caption = captionOf(radio) || (radio.parent?.text ?? "");
  const isOf = (step: "stepPayment" | "stepDelivery"): boolean =>
    isAbout(radio, WORDS[step]) || WORDS[step].within(headingBefore(view, radio));
  const isPayment = WORDS.paymentWay.within(caption) || WORDS.wallet.within(caption);
  if (isPayment || (isOf("stepPayment") && !isOf("stepDelivery"))) return "pays";
  if (WORDS.register.within(caption) || WORDS.signIn.within(caption)) return "signs_in";
  return isOf("stepDelivery") && !/\b(gender|title|salutation)\b/.test(hintsOf(radio)) ? "delivery" : "unknown";
}

export function meaningOf(view: View, control: PageElement): ControlMeaning {
  if (isRadio(control)) return meaningOfRadio(view, control);
  if (control.lineage.slice(0, 3).some(isHeading)) return "leaves";
  if (plainlyOrders(control)) return "orders";
  if (says(control, WORDS.wallet)) return "pays";
  if (says(control, WORDS.signIn) || says(control, WORDS.register) || isInSignIn(view, control)) return "signs_in";
  if (!isInContent(view, control)) return "leaves";
  if (goesForward(view, control) || control === findMethodPickers(view)?.next) return "forward";
  if (says(control, WORDS.fieldCode) || says(control, WORDS.apply)) return "code";
  if (linkUrl(control)) return "leaves";
  // Past the cart, the words that led to the checkout mean the order itself in many languages.
  const mayOrder = [WORDS.pay, WORDS.buyNow, WORDS.checkout].some((words) => says(control, words));
  return mayOrder ? "orders" : "unknown";
}

/** Controls and radio buttons that a person could use now. */
export function pressables(view: View): PageElement[] {
  const radios = view.elements.filter((element) => inputType(element) === "radio" && tickTarget(element));
  return [...new Set([...visibleControls(view), ...radios])].sort((a, b) => a.index - b.index);
}

export function shownFields(view: View): PageElement[] {
  return view.elements.filter(
    (field) =>
      (isTextField(field) || field.tag === "select") &&
      field.isVisible &&
      !field.state.disabled &&
      !field.has("readonly") &&
      isInContent(view, field) &&
      !(isQuantityField(field) && /^\d{1,3}$/.test(field.state.value ?? "")),
  );
}

export function asksForCard(view: View): boolean {
  return shownFields(view).some((field) => kindOf(field) === "card");
}

/** What makes this step the stop point, in words; null while the way may go on. */
export function findStopPoint(view: View): string | null {
  const controls = pressables(view).filter((control) => isInContent(view, control));
  const meaning = (wanted: ControlMeaning): PageElement[] =>
    controls.filter((control) => meaningOf(view, control) === wanted);
  const isHeaded = (step: "stepPayment" | "stepReview"): boolean =>
    view.elements.some(
      (text) => isHeading(text) && text.isVisible && isInContent(view, text) && WORDS[step].equals(text.text),
    );
  if (asksForCard(view) || meaning("pays").some(isRadio)) return "the payment choice";
  // Whether the store can deliver or take payment at all shows only when it is asked.
  if (findMethodPickers(view)) return null;
  if (meaning("orders").some((control) => says(control, WORDS.placeOrder))) return "the button that places the order";
  if (isHeaded("stepReview")) return "the order review";
  // A sign-in form at the payment step's address is a wall.
  const isWalled = findSignIn(view) !== null && !formsOf(view).some(({ purpose }) => purpose === "checkout");
  if (isWalled || meaning("forward").length > 0) return null;
  if (shownFields(view).some((field) => !field.state.value) && meaning("unknown").length > 0) return null;
  const isPaymentStep = isHeaded("stepPayment") || WORDS.stepPayment.equals(addressParts(view.url).at(-1) ?? "");
  if (isPaymentStep || meaning("pays").length > 0) return "the payment choice";
  return meaning("orders").length > 0 ? "the last confirmation" : null;
}
