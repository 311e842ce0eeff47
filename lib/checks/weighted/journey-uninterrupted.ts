import type { WalkLog } from "@/lib/run/walk-evidence";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { purchaseStopped } from "../purchase-verdicts";
import { checkoutRecipe } from "../recipes/checkout-recipes";
import { counted, listOf, quote, sentences } from "../wording";

const ERRORS_KEPT = 20;

export const journeyUninterrupted: CheckDefinition = {
  id: "journey_uninterrupted",
  title: "Nothing stops the shopper on the way",
  passesWhen:
    "The shopper gets from the add to the checkout, and is not stopped by a challenge, a sign-in wall or a script error.",
  run: judgeJourney,
  recipe: checkoutRecipe,
};

function judgeJourney(facts: Facts): Verdict {
  const { checkout, log } = facts;
  const errors = log?.script_errors ?? null;
  const listed = { script_errors: errors?.slice(0, ERRORS_KEPT) ?? null };
  if (checkout.state !== "done") {
    const verdict = purchaseStopped("checkout", checkout, facts);
    const evidence =
      checkout.state === "failed" ? `The way to the checkout was not finished. ${verdict.evidence}` : verdict.evidence;
    return { ...verdict, evidence, measured: { ...verdict.measured, ...listed } };
  }
  const { url, at } = log?.checkout ?? log?.add ?? { url: facts.evidence.home_url };
  const evidence = sentences(
    "No challenge or sign-in stopped us between the add and the checkout",
    describeErrors(errors),
  );
  return { result: "pass", evidence, url, at, measured: listed };
}

/** Says nothing when no listener ran. */
function describeErrors(errors: WalkLog["script_errors"]): string | null {
  if (errors === null) return null;
  if (errors.length === 0) return "No script errors were heard";
  const messages = [...new Set(errors.map(({ message }) => message))];
  return `We heard ${counted(messages.length, "script error")} that did not stop us: ${listOf(messages.slice(0, 3).map(quote))}`;
}
