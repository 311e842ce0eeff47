import { policyStatements } from "@/lib/traces/statements";
import type { DeepCheck } from "../definition";
import { PUBLISH_RETURNS } from "../recipes/policy-recipes";
import { NOTHING_SHIPPED, shipsGoods } from "../ships-goods";
import { hasMarkup, pagesOn, quoted, statedInMarkup, unsaid } from "../topics";
import { notProbed } from "../verdicts";

export const returnsTerms: DeepCheck = {
  id: "returns_terms",
  dimension: "trust",
  severity: "high",
  source: "hard",
  title: "The terms for returns are stated",
  passesWhen: "A page that we read gives a period, a cost or a rule for returns, or structured data states the policy.",
  run: (facts) =>
    quoted(pagesOn(facts, "returns"), ({ passages }) => policyStatements(passages, "returns")[0]) ??
    statedInMarkup(hasMarkup(facts, "MerchantReturnPolicy"), "a return policy") ??
    (shipsGoods(facts) ? unsaid(facts, "returns", "terms for returns") : notProbed(facts, NOTHING_SHIPPED)),
  recipe: () => PUBLISH_RETURNS,
};
