import type { RouteResult, RouteStep } from "@/lib/run/route-result";
import { sentences } from "../wording";

export type Ending = Pick<RouteResult, "outcome" | "step" | "summary">;
type Said = Parameters<typeof sentences>;

export const reached = (...said: Said): Ending => ({ outcome: "reached", step: null, summary: sentences(...said) });
export const failed = (step: RouteStep, ...said: Said): Ending => ({
  outcome: "failed",
  step,
  summary: sentences(...said),
});
export const undecided = (step: RouteStep | null, ...said: Said): Ending => ({
  outcome: "undecided",
  step,
  summary: sentences(...said),
});

/** Names the cure of a route that failed. */
export function causeOf({ route, step }: Pick<RouteResult, "route" | "step">): string {
  return `${route}_${step === "checkout" ? "checkout" : "cart"}`;
}
