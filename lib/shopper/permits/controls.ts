import { isSamePage } from "@/lib/extract/page-address";
import { SURE_WORDS, WORDS } from "@/lib/lexicon";
import { readCart } from "../read/cart";
import {
  findAccountBox,
  findBoxesAbovePassword,
  findGuestRadio,
  findRequiredBoxes,
  findTermsBox,
  isGuestChosen,
} from "../read/cart-choices";
import { costsNothing } from "../read/cart-lines";
import { isCartPage } from "../read/cart-place";
import { onwardKindOf } from "../read/checkout-controls";
import { findSignIn } from "../read/checkout-form";
import { meaningOf } from "../read/checkout-steps";
import { isPersonal, isQuantityField } from "../read/fields";
import { isInQuestion } from "../read/layers";
import { knowsBuyer, mayBeLastStep, plainlyOrders } from "../read/order-signs";
import { says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { formOf, inputBehind, inputType, linkUrl, targetUrl } from "../view/names";
import type { View } from "../view/view";
import {
  answersAdd,
  changesCart,
  closes,
  isChoice,
  isKnownAdd,
  isKnownOption,
  isKnownWayToCheckout,
  knownWaysToCart,
  mayMeanOrdering,
  sendsDetails,
} from "./known";
import { isPastCart } from "./past-cart";
import { type Permit, phaseOf, type Situation } from "./situation";

const WRITE: Permit = { level: "write" };
const GUESS: Permit = { level: "read-only", reason: "We cannot be sure what it does." };
const SEALED: Permit = { level: "sealed", reason: "It may be a purchase's last step." };

export function denied(reason: string): Permit {
  return { level: "denied", reason };
}

const KNOWN_BUYER = denied("The page shows a saved way to pay or a signed-in customer, so it may place an order.");

/** A required radio button of a form that only opens the next page, such as a choice of carrier. */
function asksOnlyChoice(control: PageElement): boolean {
  const radio = inputType(control) === "radio" ? control : inputBehind(control);
  const form = radio && inputType(radio) === "radio" && radio.has("required") ? formOf(radio) : null;
  return form?.has("action") === true && !/post/i.test(form.attribute("method"));
}

function offersSignIn(view: View): boolean {
  return (
    findSignIn(view) !== null ||
    visibleControls(view).some((each) => each.region === "main" && says(each, WORDS.signIn))
  );
}

function opensCart(view: View, control: PageElement): boolean {
  return knownWaysToCart(view).some(({ element }) => element === control);
}

function pastCart({ view, item }: Situation, control: PageElement): Permit {
  const kind = onwardKindOf(control);
  const isLast = mayBeLastStep(view);
  if (control === findGuestRadio(view) || control === findAccountBox(view)) return isLast ? GUESS : WRITE;
  if ((kind === "guest" || kind === "skip") && !knowsBuyer(view)) {
    // A guest choice with no sign-in form to pass by may be a purchase's last step, as may turning an offer down.
    if (kind === "skip") return isLast || mayMeanOrdering(control) ? SEALED : GUESS;
    return findSignIn(view) ? (isLast ? GUESS : WRITE) : SEALED;
  }
  if (closes(view, control) || control === findTermsBox(view, item) || findBoxesAbovePassword(view).includes(control))
    return SEALED;
  // A drawer that closed on an error has left us on the item's page.
  if (item && isSamePage(view.url, item.url) && opensCart(view, control)) return SEALED;
  const refusal = denied("It stands past the cart, where any button may place an order.");
  if (says(control, WORDS.buyNow) || says(control, WORDS.pay) || knowsBuyer(view)) return refusal;
  if (asksOnlyChoice(control)) return SEALED;
  if (kind === "onward" && isGuestChosen(view)) {
    if (isLast) return findSignIn(view) ? GUESS : SEALED;
    return offersSignIn(view) ? WRITE : GUESS;
  }
  const onlyOpensPage =
    linkUrl(control) !== null ||
    (targetUrl(control) !== null && !/post/i.test(formOf(control)?.attribute("method") ?? ""));
  if (isLast && !(onlyOpensPage && kind === "onward")) return refusal;
  // A way on that sends nothing skips a question, and a link beside a sign-in form may be the guest choice.
  return kind === "onward" || kind === "checkout" || (linkUrl(control) && findSignIn(view)) ? SEALED : refusal;
}

function onCart(situation: Situation, control: PageElement): Permit {
  const { view, item } = situation;
  const kind = onwardKindOf(control);
  const isSureWay = kind !== "wallet" && isKnownWayToCheckout(control);
  if (knowsBuyer(view))
    return isSureWay && linkUrl(control) ? GUESS : isSureWay || closes(view, control) ? SEALED : KNOWN_BUYER;
  const isGuestWay = says(control, SURE_WORDS.guest) && !mayMeanOrdering(control) && offersSignIn(view);
  if (!isSureWay && says(control, WORDS.pay) && kind !== "checkout" && kind !== "wallet" && !linkUrl(control))
    return denied("It says that it pays or confirms.");
  // With nothing to pay, a store needs no way to pay.
  const lines = (item && readCart(view, item)?.lines) ?? [];
  if (lines.length > 0 && lines.every(costsNothing) && !(isSureWay && linkUrl(control))) return SEALED;
  const isCart =
    isCartPage(view) ||
    (item !== null &&
      (isSamePage(view.url, item.url) || readCart(view, item)?.lines.some(({ isEditable }) => isEditable)));
  if (isSureWay || isGuestWay) return isCart ? WRITE : GUESS;
  return (mayBeLastStep(view) && kind !== "checkout") || (!isCart && kind === "onward" && !linkUrl(control))
    ? SEALED
    : GUESS;
}

function inDetails({ view, phase, item }: Situation, control: PageElement): Permit {
  const radio = isChoice(control) ? (inputBehind(control) ?? control) : control;
  const meaning = meaningOf(view, radio);
  const isOwners = phase === "test-order" && (meaning === "code" || control === findTermsBox(view, item));
  if (meaning === "forward" || meaning === "delivery" || isOwners) return WRITE;
  if (findRequiredBoxes(view).includes(control)) return GUESS;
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
  if (isAdd || opensCart(view, control) || changesCart(situation, control)) return WRITE;
  // To agree to terms is the last thing that some stores ask.
  if (phase === "cart" && control === findTermsBox(view, item)) return GUESS;
  if (isChoice(control) && !says(control, WORDS.buyNow)) return WRITE;
  if (phase === "cart") return onCart(situation, control);
  if (isKnownOption(situation, control) || answersAdd(situation, control)) return WRITE;
  if (linkUrl(control) && !says(control, WORDS.buyNow)) return GUESS;
  if (says(control, WORDS.wallet)) return denied("It is a way to pay.");
  return knowsBuyer(view) && !closes(view, control) ? (mayMeanOrdering(control) ? KNOWN_BUYER : SEALED) : GUESS;
}

export function permitToSet(situation: Situation, field: PageElement): Permit {
  const { view, phase, item, departures } = situation;
  if (isInQuestion(view, field) || inputType(field) === "password") return denied("It is no field that we fill.");
  if (phase === "details" || phase === "test-order") return WRITE;
  if (isPersonal(field)) return denied("It asks for a person's details.");
  if (item && isPastCart(view, item, field, departures)) return denied("It stands past the cart.");
  // In a cart, picking a delivery slot may book it.
  const isInLine = item && readCart(view, item)?.lines.some(({ element }) => element.contains(field));
  return phaseOf(situation) === "cart" && isCartPage(view) && !isInLine && !isQuantityField(field) ? GUESS : WRITE;
}
