import { policyStatements } from "@/lib/traces/statements";
import type { DeepCheck } from "../definition";
import { PUBLISH_SHIPPING } from "../recipes/policy-recipes";
import { NOTHING_SHIPPED, shipsGoods } from "../ships-goods";
import { hasMarkup, pagesOn, quoted, statedInMarkup, unsaid } from "../topics";
import { notProbed } from "../verdicts";

export const shippingTerms: DeepCheck = {
  id: "shipping_terms",
  dimension: "trust",
  severity: "medium",
  source: "hard",
  title: "The terms for shipping are stated",
  passesWhen:
    "Before the checkout, a page that we read gives a cost, a time or a rule for shipping, or structured data states them.",
  run(facts) {
    const pages = pagesOn(facts, "shipping").filter(({ url }) => url !== facts.checkout?.url);
    return (
      quoted(pages, ({ passages }) => policyStatements(passages, "shipping")[0]) ??
      statedInMarkup(hasMarkup(facts, "OfferShippingDetails"), "shipping details") ??
      (shipsGoods(facts) ? unsaid(facts, "shipping", "terms for shipping") : notProbed(facts, NOTHING_SHIPPED))
    );
  },
  recipe: () => PUBLISH_SHIPPING,
};
