import { SURE_WORDS, WORDS } from "@/lib/lexicon";

/** What developers call the steps of a purchase, in the addresses and operations of its requests. */
const STEPS = {
  edits: "add|update|change|items?|lines?",
  removes: "remove|delete",
  goods: "entries|products?",
  opens: "start|begin|init|sessions?|guest|method|data",
  amends: "edit|adjust|quantity|qty|notes?|attributes|terms",
  prepares: "prepare|validate|token|url|link|redirect|log ?in",
  asks: "estimate|calculate|rates|totals|refresh|fragments|get|load|info|list|render|batch|page",
};

function anyOf(...groups: string[]): RegExp {
  return new RegExp(`\\b(${groups.join("|")})\\b`);
}

/** No store gives the step that orders one of these names. */
export const EARLY_STEP = anyOf(...Object.values(STEPS));
export const STAYS_IN_CART = anyOf(STEPS.edits, STEPS.removes, STEPS.goods, STEPS.amends, STEPS.asks);
/** What a guess may do at an address that names the cart or the checkout. */
export const CART_STEP = anyOf(STEPS.edits, STEPS.goods, STEPS.opens, "create|new");
/** What is done to an order that still serves as a cart. */
export const EDITS_ORDER = anyOf(STEPS.edits, STEPS.removes, "address\\w*|shipping|delivery|coupons?");
export const MAY_ORDER = anyOf(
  "buy\\w*|submit|place|process|book|reserve|instant|express|quick|commit|done|success",
  "finali[sz]e|finish|charge|confirm|complete",
);
export const ADDS = /\badd ?(to|2)? ?(cart|bag|basket)\b|\batc\b/;

export function saysCart(words: string): boolean {
  return (
    WORDS.cart.within(words) ||
    SURE_WORDS.checkout.within(words) ||
    /\b(carts|checkouts)\b/.test(words) ||
    ADDS.test(words)
  );
}
