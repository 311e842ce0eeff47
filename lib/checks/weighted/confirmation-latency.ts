import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { bandOf } from "../latency-band";
import { purchaseNotReached } from "../purchase-verdicts";
import { CONFIRM_FASTER } from "../recipes/speed-recipes";
import { duration, sentences } from "../wording";

export const confirmationLatency: CheckDefinition = {
  id: "confirmation_latency",
  title: "Your store confirms quickly",
  passesWhen: 'The slower of the add and checkout confirmations is in the "good" or the "slow" band.',
  run: judgeLatency,
  recipe: () => CONFIRM_FASTER,
};

function judgeLatency(facts: Facts): Verdict {
  const { log, thresholds } = facts;
  if (facts.add.state !== "done" || !log?.add) return purchaseNotReached(facts);
  // A confirmation counts only when what it confirmed was true.
  const addMs = log.add.confirm_ms;
  const checkoutMs = facts.checkout.state === "done" ? (log.checkout?.confirm_ms ?? null) : null;
  const times = { add_ms: addMs, checkout_ms: checkoutMs };
  if (addMs === null && checkoutMs === null) {
    const evidence = "No click was both confirmed and successful, so there was nothing to time.";
    return {
      result: "na",
      evidence,
      url: log.add.url,
      measured: { ...times, waits_on: "checkout_navigation_reached" },
    };
  }
  const slowest = Math.max(addMs ?? 0, checkoutMs ?? 0);
  const { band, passes, label } = bandOf(slowest, thresholds.latencyBands);
  const { url, at } = slowest === addMs ? log.add : (log.checkout ?? log.add);
  return {
    result: passes ? "pass" : "fail",
    evidence: sentences(
      addMs !== null && `The add was confirmed in ${duration(addMs)}`,
      checkoutMs !== null && `The checkout click was answered in ${duration(checkoutMs)}`,
      `We rate that "${label.toLowerCase()}"`,
    ),
    url,
    at,
    measured: { ...times, slowest_ms: slowest, confirm_ms: slowest, band, ...(passes ? {} : { cause: "slow" }) },
  };
}
