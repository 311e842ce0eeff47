import { WORDS } from "@/lib/lexicon";
import type { PermitLevel } from "@/lib/run/attempt";
import type { OutgoingRequest } from "../browser/navigation-gate";
import { choosesDelivery, isHarmlessToCart, mayClosePurchase, namesGuest } from "./cart-writes";
import { onlyFillsCart, staysInCart } from "./guess-writes";
import { ordersByAddress } from "./ordering";
import { isRead, wordsOf } from "./request-words";
import { looksUp } from "./topics";

/** What may be sent after an action. */
export interface Allowance {
  level: PermitLevel;
  /** Nothing is in the cart yet, so a page may look up its products. */
  isBeforeCart: boolean;
  /** The checkout page on which a task steps forward. Some send each step to themselves, at an address such as /order. */
  stepPage?: string;
  /** A plain add, or a page by itself, may open the cart by any write. Some stores do so by creating an order. */
  mayOpenCart?: boolean;
  /** The cart in view, where the button that is pressed may say checkout and nothing else. */
  cartFormUrl?: string;
  /** The address of the link that is pressed. A link that writes there is not the plain way on that it seemed. */
  linkedUrl?: string | null;
  /** The page of the guest choice that is pressed. A post back to it must say that it is a guest's. */
  guestPage?: string;
  /** A choice on the cart is pressed. It may send the cart's form, and no other. */
  isCartChoice?: boolean;
  /** Set while the cart may hold goods and no details are being typed: the page in view, and the cart's own. */
  cartPages?: readonly string[];
}

const BOOKS = /^(book|bookings?|reserve|reservations?|redeem|subscribe|subscriptions?|purchase|instant|express)$/;
const WOULD_ORDER = "It would have placed an order, so we did not send it.";
export const MIGHT_ORDER = "We cannot be sure that it places no order, so we did not send it.";

/** Why a request may not be sent under an allowance; null when it may. */
export function objectionTo(allowance: Allowance, request: OutgoingRequest): string | null {
  const { level, isBeforeCart, stepPage, cartPages, mayOpenCart } = allowance;
  if (/^(Stylesheet|Font|Media|Script)$/.test(request.type)) return null;
  const orders = ordersByAddress(
    stepPage && request.url.split("?")[0] === stepPage
      ? { ...request, url: request.url.replace(stepPage, "http://step/") }
      : request,
  );
  if (orders === "surely") return WOULD_ORDER;
  if (isRead(request)) return null;
  const isUnlikeItsControl =
    (allowance.isCartChoice === true && request.type === "Document" && !wordsOf(request).some(WORDS.cart.within)) ||
    request.url === allowance.linkedUrl ||
    (request.url === allowance.guestPage && !namesGuest(request));
  if (cartPages && (isUnlikeItsControl || mayClosePurchase(request))) return MIGHT_ORDER;
  const postsBack = request.type === "Document" && request.url === allowance.cartFormUrl;
  const mayGuess =
    orders === "no" && (isBeforeCart ? onlyFillsCart(request) || looksUp(request) : staysInCart(request, postsBack));
  const mayKnow = (): boolean => {
    const isChoice = allowance.isCartChoice === true && choosesDelivery(request);
    if (cartPages) return orders === "no" && (isChoice || isHarmlessToCart(request, cartPages));
    if (isBeforeCart && mayOpenCart) return true;
    return orders === "no" && !(isBeforeCart && wordsOf(request).some((words) => BOOKS.test(words)));
  };
  return (level !== "sealed" && mayGuess) || (level === "write" && mayKnow()) ? null : MIGHT_ORDER;
}
