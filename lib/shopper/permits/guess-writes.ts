import { SURE_WORDS, WORDS } from "@/lib/lexicon";
import { keysOf, operationOf, pageAskedIn, routeOf, type Sent, wordsOf } from "./request-words";
import { ADDS, CART_STEP, MAY_ORDER, saysCart } from "./steps";
import { namesCart } from "./topics";

const ORDERING_KEY = /\b(order|confirm\w*|complete|purchase|pay|payment|card)\b/;
/** What may stand before "add" in a plain add's address. To add to purchases, or to a delivery, is to buy. */
const HOLDS_GOODS = /^(|api|ajax|shop|store|products?|items?|selection|virtuemart)$/;
const PLAIN_ADD = /^add( ?(item|product))?( (js|ajax|aspx?|php|cgi|jsp|do|html?))?$/;
const ASKS_WHO = /^(user|address|customer|guest|login)$/;
/** A server action goes to its page's address, whatever it does. */
const SERVER_ACTION = /\$ACTION_|%24ACTION_/;

function mayOrder(words: string): boolean {
  return (WORDS.orderWord.within(words) && !SURE_WORDS.checkout.equals(words)) || MAY_ORDER.test(words);
}

function lastStepOf({ url, body }: Sent): string {
  return operationOf(body).at(-1) ?? routeOf(url).findLast((part) => !/\d/.test(part)) ?? "";
}

/** It asks for the page that takes the buyer's details, or names the cart and ends in a step that we know. */
function goesToCart(request: Sent, isKnownStep: boolean): boolean {
  const { body } = request;
  const asksWho = operationOf(body).length === 0 && ASKS_WHO.test(pageAskedIn(body) ?? "");
  const endsInCart = isKnownStep || CART_STEP.test(lastStepOf(request)) || keysOf(body).some((key) => ADDS.test(key));
  return asksWho || (namesCart(request) && endsInCart);
}

/** In much of the world the add button says "Buy". Its address ends in "add", or in a cart's lines by another name. */
function plainlyAdds({ url, body }: Sent): boolean {
  const route = routeOf(url).filter((part) => !/\d/.test(part));
  const endsInAdd = PLAIN_ADD.test(route.at(-1) ?? "") && HOLDS_GOODS.test(route.at(-2) ?? "");
  return operationOf(body).length === 0 && (endsInAdd || /\bselection\/(items|lines)(\/|$)/.test(route.join("/")));
}

/** What a guess may write while the cart is empty. */
export function onlyFillsCart(request: Sent): boolean {
  const [parts, step] = [wordsOf(request), lastStepOf(request)];
  // A store has its own word for adding to the cart, but none that we do not know for opening the checkout.
  const isBelowCart = !parts.some((words) => /checkout/.test(words) || SURE_WORDS.checkout.equals(words));
  const mayAdd = (isBelowCart || parts.some(WORDS.cart.within)) && !WORDS.buyNow.equals(step);
  return (
    (goesToCart(request, mayAdd || saysCart(step)) || plainlyAdds(request)) &&
    // Some platforms call their cart the order form.
    !parts.some((words) => words !== "order form" && mayOrder(words)) &&
    // A product's own option may be called "finish", so other languages' words do not count yet.
    !keysOf(request.body).some(
      (key) => ORDERING_KEY.test(key) && !(key === "order items" && parts.includes("order form")),
    )
  );
}

function mayOrderByKey(key: string): boolean {
  const onlyMaySayCheckout = WORDS.checkout.equals(key) && !SURE_WORDS.checkout.equals(key);
  return ORDERING_KEY.test(key) || mayOrder(key) || WORDS.buyNow.equals(key) || onlyMaySayCheckout;
}

/**
 * What a guess may write once the cart is filled. It must name the checkout or an edit, as `/basket/next` may be the last
 * step. `isNamedByButton`: it is the cart's form, sent back by a button in words that a checkout's button has.
 */
export function staysInCart(request: Sent, isNamedByButton: boolean): boolean {
  const [keys, step] = [keysOf(request.body), lastStepOf(request)];
  const namesStep =
    isNamedByButton ||
    keys.some((key) => SURE_WORDS.checkout.within(key) || /\bupdate\b/.test(key)) ||
    SURE_WORDS.checkout.within(step) ||
    ADDS.test(step);
  return (
    goesToCart(request, saysCart(step) && namesStep) &&
    !SERVER_ACTION.test(request.body) &&
    !wordsOf(request).some(mayOrder) &&
    !keys.some(mayOrderByKey)
  );
}
