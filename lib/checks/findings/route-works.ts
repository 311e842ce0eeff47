import type { RouteResult } from "@/lib/run/route-result";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { byCause } from "../recipes/by-cause";
import { MEND_CART_TOOL, MEND_UCP_CART } from "../recipes/route-recipes";
import { causeOf } from "../routes/ending";

const RESULTS = { reached: "pass", failed: "fail", undecided: "environment" } as const;

/** A trial was asked for, and neither it nor the browser showed anything to work or to fail. */
function provedNothing({ routes, find, add, checkout }: Facts): boolean {
  const isDecided = checkout.state === "done" || [find, add, checkout].some(({ state }) => state === "failed");
  return !isDecided && routes.every(({ outcome }) => outcome === "undecided");
}

function judgeRoute(name: RouteResult["route"], facts: Facts): Verdict | null {
  const route = facts.routes.find(({ route }) => route === name);
  if (!route || route.outcome === "not_tried") return null;
  const measured = {
    route: name,
    step: route.step,
    ...(route.outcome === "failed" && { cause: causeOf(route) }),
    ...(provedNothing(facts) && { trial_proved_nothing: true }),
  };
  return { result: RESULTS[route.outcome], evidence: route.summary, url: route.url, measured };
}

export const ucpRouteWorks: CheckDefinition = {
  id: "ucp_route_works",
  title: "An agent can buy through UCP",
  passesWhen:
    "In a trial, a cart made at the store's UCP endpoint holds the variant when read back, and leads to a checkout.",
  run: (facts) => judgeRoute("ucp", facts),
  recipe: byCause(MEND_UCP_CART),
};

export const webMcpRouteWorks: CheckDefinition = {
  id: "webmcp_route_works",
  title: "An agent can buy through the page's WebMCP tools",
  passesWhen: "In a trial, the page's own tools put the variant in the cart, as read back, and lead to the checkout.",
  run: (facts) => judgeRoute("webmcp", facts),
  recipe: byCause(MEND_CART_TOOL),
};
