import type { StepName } from "@/lib/run/vocabulary";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { LOAD_FASTER } from "../recipes/speed-recipes";
import { duration, listOf, pathOf } from "../wording";

const STEP_NAMES: Record<StepName, string> = {
  find: "finding a product",
  read: "opening the product",
  cart: "opening the cart",
  "checkout-entry": "opening the checkout",
};

export const pageReadyWithinCap: CheckDefinition = {
  id: "page_ready_within_cap",
  title: "Pages load in time",
  passesWhen: "Shown only when a page was still not ready when our time limit for it ran out.",
  run: listSlowSteps,
  recipe: () => LOAD_FASTER,
};

function listSlowSteps({ log, thresholds }: Facts): Verdict | null {
  const slow = log?.visits.filter(({ ready_cap_hit }) => ready_cap_hit) ?? [];
  const [first] = slow;
  if (!first) return null;
  const places = [...new Set(slow.map(({ step, url }) => `${STEP_NAMES[step]} (${pathOf(url)})`))];
  return {
    result: "warn",
    evidence: `A page was still not ready after ${duration(thresholds.readyCapMs)} while ${listOf(places)}.`,
    url: first.url,
    at: first.at,
    measured: { steps: [...new Set(slow.map(({ step }) => step))] },
  };
}
