import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { handoffSentence, purchaseStopped } from "../purchase-verdicts";
import { checkoutRecipe } from "../recipes/checkout-recipes";
import { listOf, pathOf, sentences, shorten } from "../wording";

export const checkoutNavigationReached: CheckDefinition = {
  id: "checkout_navigation_reached",
  title: "The checkout is reached",
  passesWhen:
    "A form for contact, delivery or payment details is shown, or the store hands off to a known payment processor.",
  run: judgeCheckout,
  recipe: checkoutRecipe,
};

function judgeCheckout(facts: Facts): Verdict {
  if (facts.checkout.state !== "done") return purchaseStopped("checkout", facts.checkout, facts);
  const { log } = facts;
  const { url, at } = log?.checkout ?? log?.add ?? { url: facts.evidence.home_url };
  const fields = log?.checkout?.fields ?? [];
  const asks = fields.length > 0 ? `, asking for ${listOf(fields.slice(0, 5).map((field) => shorten(field, 40)))}` : "";
  return {
    result: "pass",
    evidence:
      handoffSentence(facts) ??
      sentences(`A checkout form was shown at ${pathOf(url)}${asks}`, "We stopped there and typed nothing"),
    url,
    at,
    measured: { confirm_ms: log?.checkout?.confirm_ms ?? null, fields, handoff: log?.handoff ?? null },
  };
}
