import type { Dimension, Severity } from "@/lib/run/deep-vocabulary";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { addIsConfirmed } from "../findings/add-is-confirmed";
import { controlsAccessible } from "../findings/controls-accessible";
import { shoppingAgentsAllowed } from "../findings/shopping-agents-allowed";
import { addToCartSucceeds } from "../weighted/add-to-cart-succeeds";
import { checkoutNavigationReached } from "../weighted/checkout-navigation-reached";
import { citationFetchersAllowed } from "../weighted/citation-fetchers-allowed";
import { confirmationLatency } from "../weighted/confirmation-latency";
import { llmsTxtPresent } from "../weighted/llms-txt-present";
import { productReachable } from "../weighted/product-reachable";
import { sitemapPresent } from "../weighted/sitemap-present";
import type { DeepCheck, DeepVerdict } from "./definition";

/** What is only advice in a walk is scored here. Shopify's policy on its checkout is never the store's failure. */
function resultOf({ result, credit }: Verdict, isShopifyPolicy: boolean): DeepVerdict["result"] {
  if (result === "pass") return "pass";
  if (result === "platform_protocol_path") return credit === 1 ? "na" : "warn";
  if (result === "warn") return isShopifyPolicy ? "warn" : "fail";
  return result === "fail" || result === "blocked_by_robots_policy" ? "fail" : "na";
}

function borrow(definition: CheckDefinition, dimension: Dimension, severity: Severity): DeepCheck {
  const judge = (walk: Facts): DeepVerdict | null => {
    const verdict = definition.run(walk);
    return verdict && { ...verdict, result: resultOf(verdict, verdict.measured?.cause === "shopify_policy") };
  };
  return { ...definition, dimension, severity, source: "hard", run: ({ walk }) => judge(walk) };
}

/** The walk's checks that a deep audit scores too, under the same ids and with the same fixes. */
export const WALK_CHECKS: readonly DeepCheck[] = [
  borrow(citationFetchersAllowed, "reach", "high"),
  borrow(productReachable, "discover", "critical"),
  borrow(sitemapPresent, "discover", "medium"),
  borrow(llmsTxtPresent, "discover", "low"),
  borrow(addToCartSucceeds, "cart", "critical"),
  borrow(shoppingAgentsAllowed, "cart", "medium"),
  borrow(controlsAccessible, "cart", "low"),
  borrow(addIsConfirmed, "cart", "low"),
  borrow(confirmationLatency, "cart", "low"),
  borrow(checkoutNavigationReached, "checkout", "critical"),
];
