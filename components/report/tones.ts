import type { Tone } from "@/components/ui";
import type { Standing } from "@/lib/report/assess";
import type { Severity } from "@/lib/run/deep-vocabulary";
import type { Grade, RunDocument } from "@/lib/run/document";
import type { RunVerdict } from "@/lib/run/verdict";
import { gradeFor } from "@/lib/scoring/score";

const GRADE_TONES: Record<Grade, Tone> = { A: "good", B: "good", C: "warn", D: "bad", F: "bad" };

export const STANDING_TONES: Record<Standing, Tone> = {
  passed: "good",
  failed: "bad",
  advice: "warn",
  untested: "neutral",
};

export const SEVERITY_TONES: Record<Severity, Tone> = { critical: "bad", high: "bad", medium: "warn", low: "neutral" };

function gradeTone(grade: Grade | null): Tone {
  return grade ? GRADE_TONES[grade] : "neutral";
}

export function scoreTone(score: number | null): Tone {
  return gradeTone(gradeFor(score));
}

/** The class for whatever shows a run: only one that reached the checkout may be drawn in green. */
export function paletteFor({ checkout }: RunVerdict): string {
  return checkout === "reached" ? "" : "no-green";
}

/** A score is never drawn in a better colour than the verdict above it. */
export function overallTone(run: Pick<RunDocument, "grade" | "overall_score" | "verdict">): Tone {
  const own = run.grade ? gradeTone(run.grade) : scoreTone(run.overall_score);
  if (run.overall_score === null || run.verdict.checkout === "reached") return own;
  return run.verdict.checkout === "blocked" ? "bad" : own === "good" ? "neutral" : own;
}
