import type { Check } from "@/lib/run/check";
import { DIMENSIONS, type Dimension } from "@/lib/run/deep-vocabulary";
import type { RunDocument } from "@/lib/run/document";
import { rounded, roundScore, weightedMean } from "./credit";
import type { Rubric } from "./rubric-types";

export type DimensionScores = Pick<RunDocument, "sections" | "tested_sections" | "untested_sections" | "overall_score">;

/** One model's word, and what was not probed, count neither way. */
function counts({ result, agreement }: Check): boolean {
  return result !== "na" && agreement !== "single";
}

const PURCHASE_STEPS = ["add_to_cart_succeeds", "checkout_navigation_reached"];

/** A control was pressed, a task was run or a session was opened. Reading a page or a file is no try. */
function isTry({ id, source, result, measured }: Check): boolean {
  if (PURCHASE_STEPS.includes(id))
    return result === "pass" || (result === "fail" && measured.cause !== "robots_closed");
  return source === "live" || (source === "conformance" && /^(?:ucp|acp)_/.test(id));
}

function dimensionScore(id: Dimension, checks: readonly Check[], { deep }: Rubric): number | null {
  const probed = checks.filter((check) => check.section === id && counts(check));
  if (probed.length === 0 || (deep.mustBeTried.includes(id) && !probed.some(isTry))) return null;
  const failures = probed.flatMap(({ result, severity }) =>
    result === "fail" && severity ? [deep.severities[severity]] : [],
  );
  const left = failures.reduce((score, { cost }) => score - cost, 100);
  return Math.max(0, Math.min(left, ...failures.map(({ cap }) => cap ?? 100)));
}

/** A deep audit's scores. The average is plain, and is withheld from an audit that is not complete. */
export function scoreDimensions(
  { checks, status }: Pick<RunDocument, "checks" | "status">,
  rubric: Rubric,
): DimensionScores {
  const scored = DIMENSIONS.map((id) => ({ id, weight: 1, score: dimensionScore(id, checks, rubric) }));
  return {
    sections: Object.fromEntries(scored.map(({ id, score }) => [id, score])),
    tested_sections: scored.flatMap(({ id, score }) => (score === null ? [] : [id])),
    untested_sections: scored.flatMap(({ id, score }) => (score === null ? [id] : [])),
    overall_score: status === "complete" ? rounded(weightedMean(scored)) : null,
  };
}

/** How far the average would rise with these checks passed. A cap that another failure holds in place can make it 0. */
export function dimensionPointsWon(
  run: Pick<RunDocument, "checks" | "status">,
  ids: readonly string[],
  rubric: Rubric,
): number {
  const checks = run.checks.map((check) =>
    ids.includes(check.id) && check.result === "fail" ? { ...check, result: "pass" as const } : check,
  );
  const [before, after] = [run, { ...run, checks }].map(
    (version) => scoreDimensions(version, rubric).overall_score ?? 0,
  );
  return Math.max(0, roundScore((after ?? 0) - (before ?? 0)));
}
