import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { purchaseNotReached } from "../purchase-verdicts";
import { CONFIRM_ADD } from "../recipes/cart-recipes";
import { duration, shorten } from "../wording";

export const addIsConfirmed: CheckDefinition = {
  id: "add_is_confirmed",
  title: "The add shows that it worked",
  passesWhen: "An add that fills the cart also shows a sign of it: a count, a cart panel, a message or the cart page.",
  run: judgeConfirmation,
  recipe: () => CONFIRM_ADD,
};

function judgeConfirmation(facts: Facts): Verdict {
  const stage = facts.log?.add;
  if (facts.add.state !== "done" || !stage) return purchaseNotReached(facts);
  const { url, at, confirm_ms, sign } = stage;
  const seen = { url, at, measured: { confirm_ms, sign } };
  if (confirm_ms !== null) {
    const evidence = `The page confirmed the add after ${duration(confirm_ms)}${sign ? ` (${shorten(sign)})` : ""}.`;
    return { ...seen, result: "pass", evidence };
  }
  if (facts.log?.handoff?.on === "add")
    return { ...seen, result: "na", evidence: "The click led straight to a payment processor." };
  const evidence =
    "The item went into the cart, but we saw no sign of it on the page. An agent would be likely to click again.";
  return { ...seen, result: "warn", evidence };
}
