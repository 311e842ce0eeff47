import { policyStatements, tellsTime } from "@/lib/traces/statements";
import type { DeepCheck } from "../definition";
import { PUBLISH_SHIPPING } from "../recipes/policy-recipes";
import { NOTHING_SHIPPED, shipsGoods } from "../ships-goods";
import { hasMarkup, pagesOn, quoted, statedInMarkup, unsaid } from "../topics";
import { notProbed } from "../verdicts";

export const deliveryTime: DeepCheck = {
  id: "delivery_time",
  dimension: "follow_up",
  severity: "medium",
  source: "hard",
  title: "A delivery time is given",
  passesWhen: "A page that we read says how long delivery takes, or structured data does.",
  run: (facts) =>
    quoted(pagesOn(facts, "shipping"), ({ passages }) => policyStatements(passages, "shipping").find(tellsTime)) ??
    statedInMarkup(hasMarkup(facts, "ShippingDeliveryTime"), "a delivery time") ??
    (shipsGoods(facts) ? unsaid(facts, "shipping", "delivery time") : notProbed(facts, NOTHING_SHIPPED)),
  recipe: () => PUBLISH_SHIPPING,
};
