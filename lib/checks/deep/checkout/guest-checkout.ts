import { ALLOW_GUEST_CHECKOUT } from "../../recipes/checkout-recipes";
import type { DeepCheck } from "../definition";
import { NO_CHECKOUT, notProbed } from "../verdicts";

export const guestCheckout: DeepCheck = {
  id: "guest_checkout",
  dimension: "checkout",
  severity: "high",
  source: "hard",
  title: "No account is needed to buy",
  passesWhen:
    "The checkout asks for contact or delivery details, or hands over to a payment page, without a sign-in first.",
  run(facts) {
    const { add, checkout, log } = facts.walk;
    const wall = [add, checkout].find((stage) => stage.state === "failed" && stage.obstacle.kind === "sign_in");
    if (wall?.state === "failed") return { result: "fail", evidence: wall.obstacle.detail, url: wall.obstacle.url };
    const later = facts.evidence.live?.runs.find(({ ending }) => ending.obstacle?.kind === "sign_in")?.ending;
    if (later)
      return {
        result: "warn",
        evidence: `The checkout's first step is open to a guest. ${later.detail}`,
        url: later.url,
      };
    if (checkout.state !== "done" || !log?.checkout) return notProbed(facts, NO_CHECKOUT);
    const { url, at } = log.checkout;
    return { result: "pass", evidence: "We reached the checkout without signing in.", url, at };
  },
  recipe: () => ALLOW_GUEST_CHECKOUT,
};
