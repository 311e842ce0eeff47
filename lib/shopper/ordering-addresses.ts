import type { RequestRule } from "./browser/navigation-gate";
import { addressParts } from "./view/names";

const ORDERS =
  /^((place|submit|confirm|complete|create|finali[sz]e|finish|process) ?(order|purchase|booking|payment)|(order|booking) ?(place|submit|confirm|complete|create)|checkout action|(one|1) ?click( (buy|order|checkout))?)$/;
const ENDS_PURCHASE = /^(place|submit|complete|finali[sz]e|finish|pay|charge)$/;
const PURCHASE = /^(checkouts?|orders?|bookings?|payments?|carts)$/;
const ACTS =
  /\b(add|buy|order|orders|pay|checkouts?|cart|basket|remove|delete|login|logout|log in|sign ?in|register|account|coupon|discount|voucher|promo|code|subscribe)\b/;

/** Whether a request is, by its address alone, the one that places an order. */
export function isOrderingAddress(url: string | null, method = "GET"): boolean {
  const parts = addressParts(url);
  const endsPurchase = parts.some(
    (part, place) => ENDS_PURCHASE.test(part) && parts.slice(0, place).some((earlier) => PURCHASE.test(earlier)),
  );
  // WooCommerce orders by a POST to `?wc-ajax=checkout`, or to its Store API's `checkout`.
  const isPosted =
    method === "POST" && /(^|\/)(orders?|bookings?|wc ajax\/checkout|wc\/store\/v\d\/checkout)$/.test(parts.join("/"));
  return endsPurchase || isPosted || parts.some((part) => ORDERS.test(part));
}

/** Whether loading it might do more than show a page. */
export function mayAct(url: string): boolean {
  return isOrderingAddress(url) || addressParts(url).some((part) => ACTS.test(part));
}

export const ORDER_STOPPED = "It would have placed an order, so we did not send it.";

/** The last line of defence, for a control whose words hid what it does. */
export const NO_ORDERS: RequestRule = ({ url, method }) =>
  isOrderingAddress(url, method) ? { kind: "request_cap", message: ORDER_STOPPED } : null;
