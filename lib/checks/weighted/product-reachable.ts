import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { stopFor } from "../facts/walk-journey";
import { LINK_PRODUCTS, OPEN_STOREFRONT } from "../recipes/access-recipes";
import { byCause } from "../recipes/by-cause";
import { neverAsked, stopped } from "../verdicts";
import { counted, pathOf, quote } from "../wording";

export const productReachable: CheckDefinition = {
  id: "product_reachable_within_3_hops",
  title: "A product is within three clicks",
  passesWhen: "Starting at the home page, three links or clicks are enough to reach a product.",
  run: judgeFind,
  recipe: byCause(LINK_PRODUCTS, { sign_in: OPEN_STOREFRONT }),
};

function judgeFind(facts: Facts): Verdict {
  const { find, product, thresholds } = facts;
  const stage = facts.log?.find;
  if (find.state === "closed") return stopped(find, stage?.at, { waits_on: "citation_fetchers_allowed" });
  if (find.state === "not_reached" || !stage) return neverAsked(facts, "a product page", facts.evidence.home_url);
  if (find.state !== "done") return stopped(find, stage.at);
  // The product's own address opened, and no way from the home page led to any product.
  if (stage.obstacle) return stopped(stopFor(stage.obstacle, facts.robots), stage.at);
  const hops = stage.hops ?? 0;
  const url = product?.url ?? stage.url;
  const name = product?.inspection.product?.name;
  const distance = hops === 0 ? "on the page where we started" : `${counted(hops, "click")} from your home page`;
  const near = hops <= thresholds.maxHops;
  return {
    result: near ? "pass" : "fail",
    evidence: `We reached ${name ? quote(name) : "a product"} at ${pathOf(url)}, ${distance}.`,
    url,
    at: stage.at,
    measured: { hops, passed_over: stage.passed_over, ...(near ? {} : { cause: "no_product" }) },
  };
}
