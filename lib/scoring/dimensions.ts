import type { Check } from "@/lib/run/check";
import { DIMENSIONS } from "@/lib/run/deep-vocabulary";
import type { RunDocument } from "@/lib/run/document";
import { rounded, roundScore, weightedMean } from "./credit";
import type { Rubric } from "./rubric-types";

export type DimensionScores = Pick<RunDocument, "sections" | "tested_sections" | "untested_sections" | "overall_score">;

/** One model's word, and what was not probed, count neither way. */
function counts({ result, agreement }: Check): boolean {
  return result !== "na" && agreement !== "single";
}

function dimensionScore(checks: readonly Check[], { deep }: Rubric): number | null {
  const probed = checks.filter(counts);
  if (probed.length === 0) return null;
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
  const scored = DIMENSIONS.map((id) => {
    const own = checks.filter(({ section }) => section === id);
    return { id, weight: 1, score: dimensionScore(own, rubric) };
  });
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
  return roundScore((after ?? 0) - (before ?? 0));
}
