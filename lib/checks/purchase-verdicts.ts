import type { Obstacle } from "@/lib/run/walk-evidence";
import { closedCart } from "./closed-cart";
import type { Measured, Verdict } from "./definition";
import type { Facts } from "./facts/facts";
import type { Outcome } from "./facts/outcome";
import { noProduct, stopped } from "./verdicts";
import { sentences } from "./wording";

const ACTED_IN_VAIN = "acted, no confirmation";
const AFTER_A_CLICK: readonly Obstacle["kind"][] = ["no_effect", "cart_empty", "script_error"];

/** The verdict on a stage of the purchase that did not succeed. */
export function purchaseStopped(
  stage: "add" | "checkout",
  outcome: Exclude<Outcome, { state: "done" }>,
  facts: Facts,
): Verdict {
  if (outcome.state === "not_reached") return purchaseNotReached(facts);
  if (outcome.state === "closed") return closedCart(outcome, facts);
  const logged = facts.log?.[stage];
  const confirmMs = outcome.obstacle.kind === "no_effect" ? null : (logged?.confirm_ms ?? null);
  const verdict = stopped(outcome, logged?.at, { confirm_ms: confirmMs });
  const clicked = stage === "add" ? (facts.log?.add?.clicks ?? 0) > 0 : stayedAfterClick(outcome.obstacle, facts);
  const inVain = clicked && confirmMs === null && AFTER_A_CLICK.includes(outcome.obstacle.kind);
  if (!inVain || verdict.evidence.includes(ACTED_IN_VAIN)) return verdict;
  return { ...verdict, evidence: sentences(verdict.evidence, `In short: ${ACTED_IN_VAIN}`) };
}

/** A checkout click that opened another page did change something, however broken that page is. */
function stayedAfterClick({ kind, url }: Obstacle, { log }: Facts): boolean {
  return kind === "no_effect" || log?.moves.findLast((move) => move.kind === "checkout")?.url === url;
}

/** For a check that needs the item in the cart, or the walk to have got as far as trying. */
export function purchaseNotReached(facts: Facts): Verdict {
  if (facts.find.state !== "done") return noProduct(facts);
  const url = facts.product?.url ?? facts.evidence.home_url;
  const { state } = facts.add;
  if (state === "done" || state === "not_reached")
    return { result: "na", evidence: "The walk ended before this step.", url };
  const why = state === "closed" ? "robots.txt kept us from the cart" : "we saw no item in the cart";
  // Nothing that an owner mends opens Shopify's browser checkout to us.
  const measured: Measured = state === "closed" && facts.shopifyPolicy ? {} : { waits_on: "add_to_cart_succeeds" };
  return { result: "na", evidence: `Not tested, because ${why}.`, url, measured };
}

export function handoffSentence({ log }: Facts): string | null {
  if (!log?.handoff) return null;
  const { host, list_version, on } = log.handoff;
  return `The ${on === "add" ? "buy" : "checkout"} click led on to ${host}, a known payment processor (our list of ${list_version}). We stopped the request unsent.`;
}
