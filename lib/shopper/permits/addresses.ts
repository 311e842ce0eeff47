import { SURE_WORDS, WORDS } from "@/lib/lexicon";
import type { OutgoingRequest } from "../browser/navigation-gate";
import { identifierWords } from "../view/element";
import { addressParts } from "../view/names";
import { allFieldsOf, isRead, keysOf, operationOf, pageAskedIn, routeOf, type Sent, wordsOf } from "./request-words";

const ORDERS =
  /\b((place|submit|confirm|complete|finali[sz]e|finish|process|save|send) ?(order|purchase|booking|payment)|(order|booking) ?(place|submit|confirm|complete)|checkout (action|complete)|(complete|submit) checkout|(complete|finali[sz]e) cart|cart (complete|submit for completion)|(one|1) ?click)\b/;
const ENDS_PURCHASE = /^(place|submit|complete|confirm|finali[sz]e|finish|pay|charge)$/;
const PURCHASE = /^(checkouts?|orders?|bookings?|payments?|carts?)$/;
const MAKES_RECORD =
  /(^|\/)(orders?|bookings?|purchases?)$|\b(create|new) ?(order|booking)\b|\border ?create\b|(^|\/)checkout (cart|basket)$|(^|\/)orders\/(add|new|create)$/;
/** WooCommerce orders by a POST to `?wc-ajax=checkout`, or to its Store API's `checkout`. */
const POSTED_CHECKOUT = /(^|\/)(wc ajax\/checkout|wc.store.v\d.checkout)$/;
export const MAY_ORDER =
  /\b(buy\w*|submit|place|process|book|reserve|instant|express|quick|commit|done|success|finali[sz]e|finish|charge|confirm|complete)\b/;
const ACTS =
  /\b(add|buy|order|orders|pay|checkouts?|cart|basket|remove|delete|login|logout|log in|sign ?in|register|account|coupon|discount|voucher|promo|code|subscribe)\b/;
const ADDS = /\badd ?(to|2)? ?(cart|bag|basket)\b|\batc\b/;
const COUNTS_VISITS =
  /\b(track(ing|er)?|analytics|beacon|pixel|metrics|telemetry|gtag|gtm|rum|monorail|sentry|vitals|stats|insights|cdn cgi|(api|g) collect|(events?|logs?)$)\b/;
const ASIDE =
  /\b(loyalty|points|rewards?|collect|events?|logs?|reviews?|chat|wishlist|recommend\w*|newsletter|consent)\b/;
const CART_STEP =
  /\b(add|update|change|items?|lines?|entries|products?|start|begin|init|sessions?|create|new|guest|method|data)\b/;
const EDITS_ORDER = /\b(add|update|change|remove|delete|items?|lines?|address\w*|shipping|delivery|coupons?)\b/;
const ORDERING_KEY = /\b(order|confirm\w*|complete|purchase|pay|payment|card)\b/;
const STATE_KEY = /\b(state|status|step|stage|transition|event|action|op|intent|mode|type)$/;
const LAST_STATE = /^(completed?|confirm(ed)?|placed?|finali[sz]ed?|final|order(ed)?|purchased?|paid|pay|submitted)$/i;
const GOODS_KEY = /\b(qty|quantity|variant|variation|sku|product|item|items|merchandise)\b/;

/** Whether a request places an order, by its address and its operation. Some stores open a cart by creating an order. */
export function ordersByAddress(request: Sent): "surely" | "perhaps" | "no" {
  const parts = addressParts(request.url);
  // A key in the query, such as a button's `submit`, names no step.
  const steps = addressParts(request.url.replace(/([?&])[^=&#]*=/g, "$1"));
  const ending = steps.find(
    (step, place) => ENDS_PURCHASE.test(step) && steps.slice(0, place).some((earlier) => PURCHASE.test(earlier)),
  );
  if (isRead(request)) {
    // Some platforms show their checkout's form at /checkout/confirm or /checkout/pay.
    const isEnd = ending !== undefined && !/^(confirm|pay)$/.test(ending);
    return isEnd || parts.some((part) => ORDERS.exec(part)?.[0] === part) ? "surely" : "no";
  }
  const operation = operationOf(request.body);
  const isNamed = [...parts, ...operation, ...keysOf(request.body)].some((words) => ORDERS.test(words));
  if (ending || isNamed || [parts.join("/"), ...operation].some((words) => POSTED_CHECKOUT.test(words)))
    return "surely";
  const setsState = allFieldsOf(request).some(
    ([name, value]) =>
      (STATE_KEY.test(identifierWords(name)) && LAST_STATE.test(value)) ||
      (LAST_STATE.test(name) && !/^(0|false|no)$/.test(value)),
  );
  // An address may be in the store's own language, as /kop/slutfor is.
  const route = routeOf(request.url).filter((part) => !/\d/.test(part));
  const endsInOrdering = [...route.slice(-1), ...operation].some(
    (step) => (WORDS.pay.equals(step) && !WORDS.checkout.equals(step)) || WORDS.placeOrder.within(step),
  );
  if (setsState || endsInOrdering || actsOnOrders(route) || WORDS.placeOrder.within(route.join(" "))) return "perhaps";
  const path = addressParts(request.url.replace(/\?.*/, "")).join("/");
  return [path, ...operation].some((words) => MAKES_RECORD.test(words)) ? "perhaps" : "no";
}

/** An unknown step under "orders", in any language, as /orders/guest is. Editing an open order is a cart's work. */
function actsOnOrders(route: string[]): boolean {
  const namesOrders = route.slice(0, -1).some((part) => WORDS.orderWord.equals(part) && !WORDS.pay.equals(part));
  return namesOrders && !route.some(saysCart) && !EDITS_ORDER.test(route.at(-1) ?? "");
}

function saysCart(words: string): boolean {
  return (
    WORDS.cart.within(words) ||
    SURE_WORDS.checkout.within(words) ||
    /\b(carts|checkouts)\b/.test(words) ||
    ADDS.test(words)
  );
}

function namesCart({ url, body }: Sent): boolean {
  const keys = [...keysOf(body), ...keysOf(url.split("?")[1] ?? "")];
  return [...routeOf(url), ...operationOf(body)].some(saysCart) || keys.some((key) => ADDS.test(key));
}

/**
 * Its own address or operation says cart or checkout, and nothing in it says order, confirm or complete. Once the cart is filled it must
 * end on the checkout, or on a step that we know: `/basket/next` may be a basket's last.
 */
export function staysInCart(request: Sent, isBeforeCart: boolean): boolean {
  const mayOrder = (words: string): boolean =>
    (WORDS.orderWord.within(words) && !SURE_WORDS.checkout.equals(words)) || MAY_ORDER.test(words);
  const operation = operationOf(request.body);
  const step = operation.at(-1) ?? routeOf(request.url).findLast((part) => !/\d/.test(part)) ?? "";
  const keys = keysOf(request.body);
  const parts = wordsOf(request);
  // A store has its own word for adding to the cart, but none that we do not know for opening the checkout.
  const isBelowCart = !parts.some((words) => /checkout/.test(words) || SURE_WORDS.checkout.equals(words));
  const mayAdd = isBeforeCart && (isBelowCart || parts.some(WORDS.cart.within)) && !WORDS.buyNow.equals(step);
  // A filled cart that is posted to itself may do anything, unless the request names the checkout or an edit.
  const namesStep = keys.some((key) => SURE_WORDS.checkout.within(key) || /\bupdate\b/.test(key));
  const isPlace = saysCart(step) && (isBeforeCart || namesStep || SURE_WORDS.checkout.within(step) || ADDS.test(step));
  const endsInCart = mayAdd || isPlace || CART_STEP.test(step) || keys.some((key) => ADDS.test(key));
  // A product's own option may be called "finish", so other languages' words count only once the cart is filled.
  const isOrderingKey = (key: string): boolean =>
    ORDERING_KEY.test(key) ||
    (!isBeforeCart &&
      (mayOrder(key) || WORDS.buyNow.equals(key) || (WORDS.checkout.equals(key) && !SURE_WORDS.checkout.equals(key))));
  // Some platforms call their cart the order form.
  const said = parts.filter((words) => !(isBeforeCart && words === "order form"));
  // A server action goes to its page's address, whatever it does.
  const isDisguised = !isBeforeCart && /\$ACTION_|%24ACTION_/.test(request.body);
  const asksWho =
    operation.length === 0 && /^(user|address|customer|guest|login)$/.test(pageAskedIn(request.body) ?? "");
  return (
    ((namesCart(request) && endsInCart) || asksWho) && !isDisguised && !said.some(mayOrder) && !keys.some(isOrderingKey)
  );
}

/** A script's POST that only asks for products, prices or a part of the page. */
export function looksUp(request: OutgoingRequest): boolean {
  const LOOKUP =
    /^(get\b.*|search|query|queries|products?|catalog\w*|list\w*|filter|collections?|variants?|variations?|refresh|prices?|stock|availability|render|countr(y|ies)\b.*|states|regions|salutations?)$/;
  const said = wordsOf(request);
  return (
    request.type !== "Document" &&
    (LOOKUP.test(said.at(-1) ?? "") || said.includes("csrf")) &&
    !said.some((words) => WORDS.orderWord.within(words) || MAY_ORDER.test(words))
  );
}

function subjectOf({ url, body }: Sent): string {
  // A store's own name says nothing of what it is asked.
  const host = URL.parse(url)?.hostname.split(".").slice(0, -2).join(" ").replaceAll("-", " ");
  return [host, ...addressParts(url.replace(/\?.*/, "")), ...operationOf(body)].join(" ");
}

/** Unlike other asides, such as spending points or "click and collect", this can be no way to buy. */
export function countsVisits(request: Sent): boolean {
  const [first = ""] = routeOf(request.url).filter((part) => saysCart(part) || COUNTS_VISITS.test(part));
  return COUNTS_VISITS.test(subjectOf(request)) && !saysCart(first);
}

/** What a request is about, so that its failure is held only against the action that it belongs to. */
export function topicOf(request: Sent): "purchase" | "aside" | "unknown" {
  const words = subjectOf(request);
  if (ASIDE.test(words) || countsVisits(request)) return "aside";
  const sendsGoods =
    request.method !== "GET" && (/\badd\b/.test(words) || keysOf(request.body).some((key) => GOODS_KEY.test(key)));
  return namesCart(request) || sendsGoods ? "purchase" : "unknown";
}

/** Whether loading it might do more than show a page. */
export function mayAct(url: string): boolean {
  return (
    ordersByAddress({ url, method: "GET", body: "" }) !== "no" || addressParts(url).some((part) => ACTS.test(part))
  );
}
