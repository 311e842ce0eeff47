import { WORDS } from "@/lib/lexicon";
import { identifierWords } from "../view/element";
import { addressParts } from "../view/names";
import { allFieldsOf, isRead, keysOf, operationOf, routeOf, type Sent } from "./request-words";
import { EDITS_ORDER, saysCart } from "./steps";

const ORDERS =
  /\b((place|submit|confirm|complete|finali[sz]e|finish|process|save|send) ?(order|purchase|booking|payment)|(order|booking) ?(place|submit|confirm|complete)|checkout (action|complete)|(complete|submit) checkout|(complete|finali[sz]e) cart|cart (complete|submit for completion)|(one|1) ?click)\b/;
const ENDS_PURCHASE = /^(place|submit|complete|confirm|finali[sz]e|finish|pay|charge)$/;
const PURCHASE = /^(checkouts?|orders?|bookings?|payments?|carts?)$/;
const MAKES_RECORD =
  /(^|\/)(orders?|bookings?|purchases?)$|\b(create|new) ?(order|booking)\b|\border ?create\b|(^|\/)checkout (cart|basket)$|(^|\/)orders\/(add|new|create)$/;
/** WooCommerce orders by a POST to `?wc-ajax=checkout`, or to its Store API's `checkout`. */
const POSTED_CHECKOUT = /(^|\/)(wc ajax\/checkout|wc.store.v\d.checkout)$/;
const ACTS =
  /\b(add|buy|order|orders|pay|checkouts?|cart|basket|remove|delete|login|logout|log in|sign ?in|register|account|coupon|discount|voucher|promo|code|subscribe)\b/;
const STATE_KEY = /\b(state|status|step|stage|transition|event|action|op|intent|mode|type)$/;
const LAST_STATE = /^(completed?|confirm(ed)?|placed?|finali[sz]ed?|final|order(ed)?|purchased?|paid|pay|submitted)$/i;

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

/** Whether loading it might do more than show a page. */
export function mayAct(url: string): boolean {
  return (
    ordersByAddress({ url, method: "GET", body: "" }) !== "no" || addressParts(url).some((part) => ACTS.test(part))
  );
}
