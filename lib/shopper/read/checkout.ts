import { WORDS } from "@/lib/lexicon";
import type { CheckoutFlaw, CheckoutRecord } from "@/lib/run/attempt";
import { controlsIn, excerpt, isHeading, passagesOf, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { inputType } from "../view/names";
import type { View } from "../view/view";
import { isCartPage, totalsAmong } from "./cart-place";
import { findOnwardControls } from "./checkout-controls";
import { findCheckoutForm, formsOf, newFormsOf, type PageForm } from "./checkout-form";
import { asksForCard, isRadio, meaningOf, pressables } from "./checkout-steps";
import { captionOf, faceOfField, isRequired, kindOf, tickTarget } from "./fields";
import { headingsOf } from "./form-purpose";
import { namesItem, type WantedItem } from "./wanted-item";

export interface Checkout extends CheckoutRecord {
  /** A field by which to see whether the form can be used. */
  entry: PageElement | null;
}

const ABSENT: Checkout = { is: "absent", fields: [], shows_cart: false, flaw: null, entry: null };

/** Beside a checkout button of its own, a cart's form estimates postage or mails the cart to someone. */
function isBesideCart(view: View, { element, fields }: PageForm): boolean {
  const isOwnWay = ({ kind, element: way }: { kind: string; element: PageElement }): boolean =>
    kind === "checkout" && !element.contains(way);
  return isCartPage(view) && fields.length < 4 && !element.floatingAncestor && findOnwardControls(view).some(isOwnWay);
}

const BUYING = [WORDS.placeOrder, WORDS.orderWord, WORDS.pay, WORDS.buyNow, WORDS.checkout];

/** A one-page shop has had its checkout form beside the product all along. So has any shop its newsletter's. */
function standingForm(view: View): PageForm | undefined {
  const buys = ({ element, members }: PageForm): boolean =>
    members.some((field) => /^(street|card)$/.test(kindOf(field))) ||
    controlsIn(view, element).some((control) => BUYING.some((words) => says(control, words)));
  const form = formsOf(view).find((each) => each.purpose === "checkout" && each.fields.length >= 3 && buys(each));
  const isOnlyWay = (): boolean =>
    findOnwardControls(view).every(
      ({ kind, element }) => kind === "unknown" || element.attribute("href").startsWith("#"),
    );
  return form && isOnlyWay() ? form : undefined;
}

/** A checkout with nothing to type: choices of delivery or payment above the button that orders. */
function orderStep(view: View): Pick<Checkout, "entry" | "fields"> | null {
  const choices = view.elements.filter((field) => inputType(field) === "radio" && tickTarget(field));
  if (!choices[0] || !visibleControls(view).some((control) => says(control, WORDS.placeOrder))) return null;
  return { entry: tickTarget(choices[0]), fields: choices.map((field) => excerpt(captionOf(field), 60)) };
}

export function findNotice(view: View, words: typeof WORDS.noPayment): PageElement | undefined {
  return passagesOf(view).find(({ text, region }) => region === "main" && text.length < 400 && words.within(text));
}

/** "We cannot accept payment by cheque" says nothing against a checkout that offers a way to pay. */
export function findNoPayment(view: View): PageElement | undefined {
  const notice = findNotice(view, WORDS.noPayment);
  const offersWay = (): boolean =>
    asksForCard(view) ||
    pressables(view).some((radio) => isRadio(radio) && !radio.state.disabled && meaningOf(view, radio) === "pays");
  return notice && !offersWay() ? notice : undefined;
}

function flawOf(view: View, form: PageForm | undefined): CheckoutFlaw | null {
  const noPayment = findNoPayment(view);
  if (noPayment) return { kind: "no_payment", quote: excerpt(noPayment.text, 200) };
  const password = form?.members.find((field) => kindOf(field) === "password" && isRequired(field));
  if (form?.purpose === "account") return { kind: "password", quote: password ? excerpt(captionOf(password), 60) : "" };
  if (form?.purpose === "enquiry") {
    const named = [...headingsOf(view, form.element), ...controlsIn(view, form.element)].find(({ text }) =>
      WORDS.enquiry.within(text),
    );
    return { kind: "enquiry", quote: excerpt(named?.text ?? "", 60) };
  }
  return form?.members.every(({ state }) => state.disabled) ? { kind: "disabled", quote: "" } : null;
}

function showsCart(view: View, item: WantedItem, form: PageForm | undefined): boolean {
  const asksStreet = form?.members.some((field) => kindOf(field) === "street");
  const namesStep = (text: string): boolean =>
    WORDS.checkout.equals(text) || (asksStreet === true && WORDS.shipping.within(text));
  const passages = passagesOf(view).filter(({ region }) => region === "main");
  return (
    passages.some((text) => namesItem(text.text, item) || (isHeading(text) && namesStep(text.text))) ||
    totalsAmong(passages).length > 0 ||
    visibleControls(view).some((control) => says(control, WORDS.placeOrder))
  );
}

function findCheckout(view: View, item: WantedItem): Checkout {
  const own = findCheckoutForm(view, item);
  const others = newFormsOf(view, item).filter((form) => !isBesideCart(view, form));
  const form =
    (own && !isBesideCart(view, own) ? own : undefined) ??
    standingForm(view) ??
    others.find(({ purpose }) => purpose === "enquiry");
  const field = form?.members.find(({ state }) => !state.disabled) ?? form?.members[0];
  const entry = field ? faceOfField(field) : null;
  const found = form ? { entry, fields: form.fields } : orderStep(view);
  const flaw = flawOf(view, form);
  const isEnquiry = form?.purpose === "enquiry";
  if (found) return { is: "present", ...found, flaw, shows_cart: !isEnquiry && showsCart(view, item, form) };
  if (flaw && !isCartPage(view)) return { ...ABSENT, is: "present", flaw };
  const unknown = others.find(({ purpose }) => purpose === "unknown");
  return unknown ? { ...ABSENT, is: "unknown", fields: unknown.fields } : ABSENT;
}

/** Whether the page asks for contact, delivery or payment details. An address with "checkout" in it proves nothing. */
export function readCheckout(view: View, item: WantedItem): Checkout {
  return view.deriveFor(item, findCheckout);
}

/** A form that a purchase goes on through, whether or not a guest can use it. */
export function isAtCheckout(view: View, item: WantedItem): boolean {
  const { is, flaw } = readCheckout(view, item);
  return is === "present" && flaw?.kind !== "enquiry";
}
