import { WORDS } from "@/lib/lexicon";
import type { OutgoingRequest } from "../browser/navigation-gate";
import { identifierWords } from "../view/element";
import { allFieldsOf, fieldsOf, isRead, keysOf, operationOf, routeOf } from "./request-words";
import { EARLY_STEP, MAY_ORDER, STAYS_IN_CART } from "./steps";
import { countsVisits, looksUp } from "./topics";

const PURCHASE = /\b(carts|checkouts?|minicart|orders?|orderform)\b/;
/** Words that an address has whatever it does. */
const PLUMBING = /\b(api|ajax|rest|rpc|graphql|index|default|shop|store|storefront|admin|true|false|\w{1,2})\b/g;
const ASKS_TOTALS = /\b(review|totals|estimate|calculate|refresh)\b/;
/** These count even with no value: a button may send only its name, and a trade order's number is optional. */
const ORDERING_FIELD = /\b(confirm\w*|complete\w*|purchase|pay|place|po number|cost cent(re|er))\b|^(invoice|card)$/;
const WAY_TO_PAY = /\b(payment|card|invoice)\b|^use (default|saved|credits?|balance|points|wallet)/;
/** Stripe's name for a checkout on its own site, where a store needs no page for one. */
const HOSTED_SESSION = /\bcheckout sessions?$/;
const TERMS_FIELD = /\b(terms|agree\w*|tos)\b/;
const UNSET = /^(|0|false|null|off|no)$/i;
/** We are a new guest, so a store that names us has all that an order needs. */
const KNOWN_BUYER = /^(customer|member|subscriber|employee)( (id|no|number))?$/;
const STATE = /\b(state|status)$/;
const REGION = /(^|\b(address|billing|shipping|delivery|estimate) )state$/;
const OPEN_STATE = /^(cart|open|active|draft|checkout|address)$/i;

function saysPurchase(words: string): boolean {
  return WORDS.cart.within(words) || WORDS.checkout.within(words) || PURCHASE.test(words);
}

/** "Create checkout" opens one, where "create order" would end it. */
function isEarlyStep(step: string): boolean {
  const opens = /\b(create|new|go ?to|proceed)\b/.test(step) && (!step.includes(" ") || /cart|checkout/.test(step));
  const opensInOneWord =
    /^(start|begin|init|create|goto|proceedto|to)(checkout|cart)$|^(carts|checkouts|order form)$/.test(step);
  const isPlace = WORDS.cart.equals(step) || (WORDS.checkout.equals(step) && !WORDS.orderWord.within(step));
  return (
    (EARLY_STEP.test(step) || WORDS.addAlone.equals(step) || opens || opensInOneWord || isPlace) &&
    !MAY_ORDER.test(step)
  );
}

function stepsOf({ url, body }: OutgoingRequest): string[] {
  return [...routeOf(url).filter((part) => !/\d/.test(part)), ...operationOf(body)];
}

/** Its fields name a buyer or a way to pay, or set a state. A checkout's form also sends those when it asks for its totals. */
export function mayClosePurchase(request: OutgoingRequest): boolean {
  if (ASKS_TOTALS.test(stepsOf(request).at(-1) ?? "") || countsVisits(request)) return false;
  // What a theme keeps with the cart, such as a gift card's message, is only a note.
  const given = allFieldsOf(request).filter(([name]) => !/^(attributes|properties)\[/.test(name));
  const fields = given.map(([name, value]) => ({ key: identifierWords(name), value }));
  // Beside a country or a postcode, a state is part of an address.
  const hasPlace = fields.some(({ key }) => WORDS.fieldCountry.within(key) || WORDS.fieldPostcode.within(key));
  return fields.some(({ key, value }) => {
    const setsState = STATE.test(key) && !OPEN_STATE.test(value) && !(hasPlace && REGION.test(key));
    const namesBuyer = KNOWN_BUYER.test(key) && /[1-9]/.test(value);
    const orders = ORDERING_FIELD.test(key) || WORDS.placeOrder.within(key);
    return orders || (!UNSET.test(value) && (setsState || namesBuyer || WAY_TO_PAY.test(key)));
  });
}

export function namesGuest(request: OutgoingRequest): boolean {
  return allFieldsOf(request)
    .flat()
    .some((words) => WORDS.guest.within(identifierWords(words)));
}

function pageOf(url: string): string {
  return `${URL.parse(url)?.host} ${routeOf(url).join("/")}`;
}

function postsBack(request: OutgoingRequest, pages: readonly string[]): boolean {
  return pages.map(pageOf).includes(pageOf(request.url));
}

/**
 * It is more than a look-up, an edit of the cart or a processor's session. A known control may also post back to the
 * cart, or bear its terms box, without which a checkout has reason to turn us back.
 */
export function mayLeaveCart(request: OutgoingRequest, pages: readonly string[], isKnown: boolean): boolean {
  if (isRead(request) || looksUp(request) || countsVisits(request)) return false;
  const step = stepsOf(request).at(-1) ?? "";
  const bearsTerms = keysOf(request.body).some((key) => TERMS_FIELD.test(key) || WORDS.terms.within(key));
  const isExplained = isKnown && (bearsTerms || postsBack(request, pages));
  return !STAYS_IN_CART.test(step) && !HOSTED_SESSION.test(step) && !isExplained;
}

/** It tells the cart which carrier was chosen. */
export function choosesDelivery(request: OutgoingRequest): boolean {
  const steps = stepsOf(request);
  const isDelivery = [WORDS.shipping, WORDS.stepDelivery].some((words) => words.equals(steps.at(-1) ?? ""));
  return request.type !== "Document" && isDelivery && steps.some(WORDS.cart.within);
}

/**
 * With goods in the cart any write may be the order, even a plain "Checkout" button's. So one must show that it is not:
 * it is an early step of a cart or a checkout, goes back to one of `pages`, or only looks something up. An address that
 * says nothing is taken at the button's word, and one that says something that we do not know is not.
 */
export function isHarmlessToCart(request: OutgoingRequest, pages: readonly string[]): boolean {
  if (looksUp(request) || countsVisits(request)) return true;
  // A page that posts back to itself may name the button that was pressed.
  const namesNoMore = operationOf(request.body).every(
    (step) =>
      /\b(checkout|next|continue|proceed|address|details)$/.test(step) ||
      WORDS.guest.within(step) ||
      WORDS.checkout.equals(step),
  );
  if (namesNoMore && postsBack(request, pages)) return true;
  const steps = stepsOf(request);
  const goesToCheckout = fieldsOf(request.body).some(([name]) => /^go ?to checkout$/.test(identifierWords(name)));
  if (goesToCheckout && !steps.some((step) => MAY_ORDER.test(step))) return true;
  if (steps.some(saysPurchase)) return isEarlyStep(steps.at(-1) ?? "");
  const said = fieldsOf(request.body).flatMap(([, value]) =>
    /^\p{L}{4,}$/u.test(value) ? identifierWords(value) : [],
  );
  return [...steps, ...said].every((step) => step.replace(PLUMBING, "").trim() === "" || isEarlyStep(step));
}
