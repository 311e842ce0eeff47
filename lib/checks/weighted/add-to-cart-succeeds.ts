import type { AddStage, CartReading } from "@/lib/run/walk-evidence";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { handoffSentence, purchaseNotReached, purchaseStopped } from "../purchase-verdicts";
import { byCause } from "../recipes/by-cause";
import { MEND_ADD, PLAIN_ADD_BUTTON } from "../recipes/cart-recipes";
import { ALLOW_GUEST_CHECKOUT } from "../recipes/checkout-recipes";
import { listOf, pathOf, quote, sentences } from "../wording";

export const addToCartSucceeds: CheckDefinition = {
  id: "add_to_cart_succeeds",
  title: "The product goes into the cart",
  passesWhen: "After the click, the store's own cart holds the item.",
  run: judgeAdd,
  recipe: byCause(MEND_ADD, { no_control: PLAIN_ADD_BUTTON, sign_in: ALLOW_GUEST_CHECKOUT }),
};

function judgeAdd(facts: Facts): Verdict {
  if (facts.add.state !== "done") return purchaseStopped("add", facts.add, facts);
  const stage = facts.log?.add;
  if (!stage) return purchaseNotReached(facts);
  const { url, at, confirm_ms, clicks, options, cart } = stage;
  const handoff = facts.log?.handoff?.on === "add" ? handoffSentence(facts) : null;
  return {
    result: "pass",
    evidence: sentences(chosen(stage), handoff ?? cartSentence(cart)),
    url,
    at,
    measured: { confirm_ms, clicks, options, cart },
  };
}

function chosen({ options }: AddStage): string | null {
  if (options.length === 0) return null;
  return `We chose ${listOf(options.map(({ name, value }) => quote(name ? `${name}: ${value}` : value)))}`;
}

function cartSentence(cart: CartReading | null): string {
  if (cart?.source === "count") return "After the click, the cart's count rose. There was no cart that we could open";
  const places = {
    "cart-page": `the cart at ${pathOf(cart?.url ?? "")}`,
    drawer: "the cart panel",
    checkout: "the checkout",
  };
  return `After the click, ${cart ? places[cart.source] : "the store"} held the item${cart?.quote ? `: ${quote(cart.quote)}` : ""}`;
}
