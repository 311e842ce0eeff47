import type { RunDocument } from "@/lib/run/document";

export const EXIT = { complete: 0, gateNotMet: 1, badUsage: 2, notComplete: 3, interrupted: 130 } as const;

export interface Gates {
  minScore?: number;
  require?: "checkout";
}

export interface Exit {
  status: number;
  /** For stderr. */
  why?: string;
}

export function exitFor(run: RunDocument, { minScore = 0, require: required }: Gates): Exit {
  const { checkout } = run.verdict;
  if (run.status !== "complete") {
    return { status: EXIT.notComplete, why: `The run is ${run.status}. ${run.status_detail ?? ""}` };
  }
  if (required && checkout !== "reached") {
    const found = checkout === "blocked" ? "it is blocked" : "it was not tested";
    return { status: EXIT.gateNotMet, why: `The checkout is required, and ${found}.` };
  }
  if ((run.overall_score ?? 0) < minScore) {
    return { status: EXIT.gateNotMet, why: `The score, ${run.overall_score}, is below the minimum of ${minScore}.` };
  }
  const why = checkout === "blocked" ? "The checkout is blocked. Add --require checkout to fail on that." : undefined;
  return { status: EXIT.complete, why };
}

/** A gate that was not met is what a build must hear of, whatever else went wrong. */
export function exitForAll(statuses: readonly number[]): number {
  return statuses.includes(EXIT.gateNotMet) ? EXIT.gateNotMet : Math.max(EXIT.complete, ...statuses);
}
