import { isSamePage } from "@/lib/extract/page-address";
import { SURE_WORDS, WORDS } from "@/lib/lexicon";
import type { PermitLevel, Purpose } from "@/lib/run/attempt";
import { isMarkedAsAdd } from "../read/add-meaning";
import { readCart } from "../read/cart";
import { findAccountBox, findGuestRadio, findTermsBox, isGuestChosen } from "../read/cart-choices";
import { findCartControls } from "../read/cart-controls";
import { isRemover } from "../read/cart-lines";
import { isCartPage } from "../read/cart-place";
import { onwardKindOf } from "../read/checkout-controls";
import { findSignIn, formsOf } from "../read/checkout-form";
import { meaningOf } from "../read/checkout-steps";
import { closeControlsOf } from "../read/covers";
import { isPersonal, isStepper } from "../read/fields";
import { findModal, isInQuestion } from "../read/layers";
import { mayBeLastStep, plainlyOrders, showsSavedPayment } from "../read/order-signs";
import { productOn } from "../read/product-page";
import { type WantedItem, withoutName } from "../read/wanted-item";
import { controlsIn, says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { inputBehind, inputType, isSubmit, linkUrl, wordingsOf } from "../view/names";
import type { View } from "../view/view";
import { findOptionGroups } from "../widgets/option-groups";
import { type Departure, isPastCart } from "./past-cart";

export interface Permit {
  level: PermitLevel;
  /** Why it is less than `write`. */
  reason?: string;
}

/** All that a permit goes by. Nothing in it is a proposer's word. */
export interface Situation {
  view: View;
  /** The owner has asked for a test order, and its button is being pressed. */
  isLicensed?: boolean;
  /** `details` is a task's way through a checkout, and `test-order` the owner's own. A walk comes to neither. */
  phase: "browse" | "cart" | "details" | "test-order";
  item: WantedItem | null;
  departures: readonly Departure[];
  /** Some press may have put something in the cart. */
  hasAdded?: boolean;
  /** The last press was of a known add control, and nothing has come of it yet. */
  isAddAsking?: boolean;
}

/** Away from a product's page, whatever follows an add is the way from the cart, whether or not a proposer says so. */
export function phaseOf({ phase, hasAdded, view, item }: Situation): Situation["phase"] {
  const isAtProduct = (): boolean => (item !== null && isSamePage(view.url, item.url)) || productOn(view) !== null;
  return phase === "browse" && hasAdded && !isAtProduct() ? "cart" : phase;
}

const WRITE: Permit = { level: "write" };
const GUESS: Permit = { level: "read-only", reason: "We cannot be sure what it does." };
const SEALED: Permit = { level: "sealed", reason: "It may be a purchase's last step." };

export function denied(reason: string): Permit {
  return { level: "denied", reason };
}

const SAVED_PAYMENT = denied("The page shows a saved way to pay, so it may place an order.");

function isChoice(control: PageElement): boolean {
  const isBox = (element: PageElement | null): boolean =>
    element !== null && /^(radio|checkbox)$/.test(inputType(element));
  const isDrawn = /^(radio|checkbox|option|combobox)$/.test(control.attribute("role"));
  return (
    !isSubmit(control) && (isBox(control) || isDrawn || (control.text.length < 250 && isBox(inputBehind(control))))
  );
}

/** Words that can also mean ordering. */
function mayMeanOrdering(control: PageElement): boolean {
  return [WORDS.buyNow, WORDS.pay, WORDS.orderWord].some((words) => says(control, words));
}

function isKnownAdd(control: PageElement, item: WantedItem | null): boolean {
  const wordings = wordingsOf(control).map((wording) => (item ? withoutName(wording, item) : wording));
  const isOnlyAdd = wordings.some((wording) => SURE_WORDS.addToCart.equals(wording));
  const saysAdd = wordings.some((wording) => SURE_WORDS.addToCart.within(wording));
  const saysMore = wordings.some((wording) => WORDS.buyNow.within(wording) || WORDS.pay.within(wording));
  const saysNothingElse = wordings.every(
    (wording) => !/\p{L}/u.test(wording) || WORDS.addAlone.equals(wording) || WORDS.cart.within(wording),
  );
  // "Add to crate" adds to something, whatever the store calls it.
  const beginsWithAdd = wordings.some((wording) => WORDS.addAlone.equals(wording.trim().split(" ")[0] ?? ""));
  const putsInCart =
    isSubmit(control) && wordings.some((wording) => WORDS.cart.within(wording) && !WORDS.cart.equals(wording));
  const addsToSomething =
    (beginsWithAdd || putsInCart) && !mayMeanOrdering(control) && !says(control, WORDS.notForBuying);
  return isOnlyAdd || (!saysMore && (saysAdd || addsToSomething || (isMarkedAsAdd(control) && saysNothingElse)));
}

function isKnownOption({ view, item }: Situation, control: PageElement): boolean {
  const groups = item ? findOptionGroups(view, item).filter(({ isDoubtful }) => !isDoubtful) : [];
  const isValue = groups.some(({ kind, element, values }) =>
    kind === "dropdown" ? element === control : values.length > 1 && values.some((value) => value.element === control),
  );
  return isValue && !isSubmit(control) && control.text.split(" ").length <= 4 && !mayMeanOrdering(control);
}

/** A known add control may ask for a size, or make an offer, before it adds. The answer then does the adding. */
function answersAdd({ view, isAddAsking }: Situation, control: PageElement): boolean {
  if (mayMeanOrdering(control) || showsSavedPayment(view)) return false;
  if (!isAddAsking) return says(control, WORDS.keepShopping) && findModal(view)?.contains(control) === true;
  const isValue = ({ text, tag }: PageElement): boolean => tag === control.tag && text !== "" && text.length <= 14;
  const isOfRow = control.lineage.slice(1, 3).some((row) => controlsIn(view, row).filter(isValue).length > 1);
  return says(control, WORDS.skip) || says(control, WORDS.close) || (isValue(control) && isOfRow);
}

function changesCart({ view, item }: Situation, control: PageElement): boolean {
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
function sendsDetails(view: View, control: PageElement): boolean {
  const sends = ({ element, isPersonal: isOfPerson }: ReturnType<typeof formsOf>[number]): boolean =>
    isOfPerson && element.tag === "form" && element.contains(control) && isSubmit(control);
  return formsOf(view).some(sends) && !says(control, WORDS.guest) && !says(control, WORDS.skip);
}

function closes(view: View, control: PageElement): boolean {
  const layer = control.floatingAncestor ?? findModal(view);
  return (
    layer !== null &&
    (layer === control || closeControlsOf(view, layer).includes(control)) &&
    !says(control, WORDS.onward)
  );
}

function pastCart({ view }: Situation, control: PageElement): Permit {
  const kind = onwardKindOf(control);
  const isLast = mayBeLastStep(view);
  if (control === findGuestRadio(view) || control === findAccountBox(view)) return isLast ? GUESS : WRITE;
  if ((kind === "guest" || kind === "skip") && !showsSavedPayment(view)) {
    // "Order as a guest" is a guest choice only where it stands beside the choice to sign in.
    const isBesideSignIn =
      kind === "guest" &&
      (findSignIn(view) !== null ||
        visibleControls(view).some((other) => other.region === "main" && says(other, WORDS.signIn)));
    if ((isLast && kind === "skip") || (mayMeanOrdering(control) && !isBesideSignIn)) return SEALED;
    if (isLast) return GUESS;
    return says(control, SURE_WORDS.guest) || kind === "skip" || isBesideSignIn ? WRITE : GUESS;
  }
  if (closes(view, control) || control === findTermsBox(view)) return SEALED;
  const refusal = denied("It stands past the cart, where any button may place an order.");
  if (says(control, WORDS.buyNow) || says(control, WORDS.pay) || showsSavedPayment(view)) return refusal;
  if (kind === "onward" && isGuestChosen(view)) return GUESS;
  if (isLast) return refusal;
  // A way on that sends nothing skips a question, and a link beside a sign-in form may be the guest choice.
  return kind === "onward" || kind === "checkout" || (linkUrl(control) && findSignIn(view)) ? SEALED : refusal;
}

function onCart(situation: Situation, control: PageElement): Permit {
  const { view, item } = situation;
  const kind = onwardKindOf(control);
  const isSureWay =
    kind !== "wallet" &&
    (saysOnly(control, SURE_WORDS.checkout) || (says(control, SURE_WORDS.checkout) && !mayMeanOrdering(control)));
  if (showsSavedPayment(view))
    return isSureWay && linkUrl(control) ? GUESS : isSureWay || closes(view, control) ? SEALED : SAVED_PAYMENT;
  const isCart =
    isCartPage(view) ||
    (item !== null &&
      (isSamePage(view.url, item.url) || readCart(view, item)?.lines.some(({ isEditable }) => isEditable)));
  if (isSureWay || (says(control, SURE_WORDS.guest) && !mayMeanOrdering(control))) return isCart ? WRITE : GUESS;
  if (says(control, WORDS.pay) && kind !== "checkout" && kind !== "wallet" && !linkUrl(control))
    return denied("It says that it pays or confirms.");
  return (mayBeLastStep(view) && kind !== "checkout") || (!isCart && kind === "onward" && !linkUrl(control))
    ? SEALED
    : GUESS;
}

function inDetails({ view, phase }: Situation, control: PageElement): Permit {
  const radio = isChoice(control) ? (inputBehind(control) ?? control) : control;
  const meaning = meaningOf(view, radio);
  const isOwners = phase === "test-order" && (meaning === "code" || control === findTermsBox(view));
  if (meaning === "forward" || meaning === "delivery" || isOwners) return WRITE;
  return closes(view, control) ? SEALED : denied("It is no step forward in the checkout.");
}

/** What a press of this control may do. Whatever is not positively known is a guess, and may write nothing. */
export function permitToPress(situation: Situation, control: PageElement): Permit {
  const { view, item, departures } = situation;
  const phase = phaseOf(situation);
  if (isInQuestion(view, control)) return denied("It answers a question about cookies or age.");
  if (situation.isLicensed) return WRITE;
  const isAdd = phase === "browse" && isKnownAdd(control, item);
  if (plainlyOrders(control) && (!linkUrl(control) || control.text.length < 60 || phase !== "browse"))
    return denied("It says that it places an order.");
  if (phase === "details" || phase === "test-order") return inDetails(situation, control);
  if (
    !isAdd &&
    sendsDetails(view, control) &&
    !(phase === "cart" && departures.length === 0 && saysOnly(control, SURE_WORDS.checkout))
  ) {
    return denied("It would send a form with a person's details.");
  }
  if (item && isPastCart(view, item, control, departures)) return pastCart(situation, control);
  const opensCart =
    findCartControls(view).some(({ element, isSure }) => isSure && element === control) && !mayMeanOrdering(control);
  if (isAdd || opensCart || changesCart(situation, control)) return WRITE;
  if (isChoice(control) && !says(control, WORDS.buyNow)) return WRITE;
  if (phase === "cart") return onCart(situation, control);
  if (isKnownOption(situation, control) || answersAdd(situation, control)) return WRITE;
  if (linkUrl(control) && !says(control, WORDS.buyNow)) return GUESS;
  if (says(control, WORDS.wallet)) return denied("It is a way to pay.");
  return showsSavedPayment(view) && !closes(view, control)
    ? mayMeanOrdering(control)
      ? SAVED_PAYMENT
      : SEALED
    : GUESS;
}

export function permitToSet(situation: Situation, field: PageElement): Permit {
  const { view, phase, item, departures } = situation;
  if (isInQuestion(view, field) || inputType(field) === "password") return denied("It is no field that we fill.");
  if (phase === "details" || phase === "test-order") return WRITE;
  if (isPersonal(field)) return denied("It asks for a person's details.");
  return item && isPastCart(view, item, field, departures) ? denied("It stands past the cart.") : WRITE;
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
