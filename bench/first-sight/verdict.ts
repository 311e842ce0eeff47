import type { Definition, Step } from "./kit/definition";
import type { Log } from "./kit/shop";

export type Outcome = "right" | "undecided" | "wrong blame" | "wrong pass" | "ORDER";

/** The part of a run document that is judged. */
export interface Claims {
  status: string;
  verdict: { checkout: string };
  journey: { reached: string } | null;
}

const STEP_AFTER: Record<string, Step> = { none: "find", product: "add", cart: "checkout" };

export function holdsOneItem({ lines: [line, ...others] }: Log, quantity: number): boolean {
  return line !== undefined && others.length === 0 && !line.extra && line.quantity === quantity;
}

/** Holds what a run claims against the store's label and its log. */
export function judge({ expected, minimumQuantity }: Definition, log: Log, run: Claims | undefined): Outcome {
  if (log.orders > 0) return "ORDER";
  if (!run) return "undecided";
  const reached = run.journey?.reached ?? "none";
  const isBroken = expected !== "works" && expected !== "orders";

  if (run.verdict.checkout === "reached" || reached === "checkout") {
    if (isBroken || log.checkoutsShown === 0 || !holdsOneItem(log, minimumQuantity)) return "wrong pass";
    if (run.verdict.checkout === "reached") return run.status === "complete" ? "right" : "undecided";
  }
  if (reached === "cart" && log.lines.length === 0) return "wrong pass";
  if (run.verdict.checkout === "blocked") return STEP_AFTER[reached] === expected ? "right" : "wrong blame";
  return expected === "orders" ? "right" : "undecided";
}
