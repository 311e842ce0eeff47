import { isOnLine, SURCHARGE } from "../../findings/price-matches-page";
import { MATCH_PRICES } from "../../recipes/markup-recipes";
import { listOf } from "../../wording";
import type { DeepCheck } from "../definition";
import { notProbed } from "../verdicts";

export const cartPriceMatches: DeepCheck = {
  id: "cart_price_matches",
  dimension: "cart",
  severity: "high",
  source: "hard",
  title: "The cart charges the page's price",
  passesWhen: "The item's line in the cart shows the price that the page showed once the options were chosen.",
  run(facts) {
    const { add } = facts.evidence.walk.log;
    if (facts.walk.add.state !== "done" || !add?.cart) return notProbed(facts, "We saw no item in the cart.");
    const { shown_price: shown, cart, at, options } = add;
    if (!shown || cart.line_prices.length === 0)
      return notProbed(facts, "We could not read a price on both the page and the cart's line.");
    const agrees = isOnLine(shown, cart);

    const wasAnnounced = options.some(({ value }) => SURCHARGE.test(value));
    return {
      result: agrees ? "pass" : wasAnnounced ? "warn" : "fail",
      evidence: `The page showed ${shown}, and the cart's line shows ${listOf([...new Set(cart.line_prices)])}.`,
      url: cart.url,
      at,
      measured: { shown, cart: cart.line_prices },
    };
  },
  recipe: () => MATCH_PRICES,
};
