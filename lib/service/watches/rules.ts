import { standingOf } from "@/lib/report/assess";
import type { RunDocument } from "@/lib/run/document";
import type { JourneyWalk, WalkVerdict } from "@/lib/service/database/generated/client";
import { DAY } from "@/lib/service/time";

export const ROUTE_PREFIX = "route:";

const UNTESTED_BEFORE_NOTICE = 3;
/** A store that fails at another step each time is left to its schedule. */
const MOST_CONFIRMING_WALKS = 3;
/** Longer than two daily walks. A failure from before a long pause confirms nothing. */
const CONFIRMS_WITHIN_MS = 3 * DAY;
/** How many earlier walks `nextMove` needs. */
export const WALKS_LOOKED_AT = 6;

export interface Outcome {
  verdict: WalkVerdict;
  step: string | null;
  /** Weighted checks and routes. */
  passing: string[];
  failing: string[];
}

export type Walked = Pick<JourneyWalk, "runId" | "cause" | "verdict" | "step"> & { endedAt: Date };

export type Move = { to: "nothing" | "confirm" | "close" | "say_untested" } | { to: "open"; first: Walked };

export function outcomeOf(run: RunDocument): Outcome {
  // What was seen while our own browser or server was failing is no ground for an alert.
  const verdict = run.incomplete_reason === "runtime_error" ? "not_tested" : run.verdict.checkout;
  // A blocked walk has its incident, and an unfinished one proves too little.
  const counts = verdict !== "blocked" && run.status === "complete";
  const named = (standing: string, outcome: string): string[] => [
    ...run.checks.filter((check) => check.weight > 0 && standingOf(check) === standing).map(({ id }) => id),
    ...(run.routes ?? []).filter((trial) => trial.outcome === outcome).map(({ route }) => ROUTE_PREFIX + route),
  ];
  return {
    verdict,
    step: verdict === "blocked" ? (run.journey?.stop?.stage ?? "route") : null,
    passing: counts ? named("passed", "reached") : [],
    failing: counts ? named("failed", "failed") : [],
  };
}

function leading(walks: Walked[], matches: (walk: Walked) => boolean): Walked[] {
  const end = walks.findIndex((walk) => !matches(walk));
  return end < 0 ? walks : walks.slice(0, end);
}

/** What a walk calls for, given those before it, newest first. */
export function nextMove(walk: Walked, earlier: Walked[], hasOpenIncident: boolean): Move {
  const all = [walk, ...earlier];
  if (walk.verdict === "reached") return { to: hasOpenIncident ? "close" : "nothing" };
  if (walk.verdict === "not_tested") {
    const inARow = leading(all, ({ verdict }) => verdict === "not_tested").length;
    return { to: inARow === UNTESTED_BEFORE_NOTICE ? "say_untested" : "nothing" };
  }
  if (hasOpenIncident) return { to: "nothing" };
  const first = leading(earlier, ({ verdict }) => verdict !== "reached").findLast(
    ({ step, endedAt }) => step === walk.step && walk.endedAt.getTime() - endedAt.getTime() < CONFIRMS_WITHIN_MS,
  );
  if (first) return { to: "open", first };
  return {
    to: leading(all, ({ cause }) => cause === "confirm").length < MOST_CONFIRMING_WALKS ? "confirm" : "nothing",
  };
}

/** The checks and routes that used to pass, and have now failed twice in a row. */
export function slipped(passed: string[], failingBefore: string[], failingNow: string[]): string[] {
  return failingNow.filter((id) => failingBefore.includes(id) && passed.includes(id));
}
