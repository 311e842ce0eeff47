import type { Tone } from "@/components/ui";
import type { Standing } from "@/lib/report/assess";
import type { Severity } from "@/lib/run/deep-vocabulary";
import type { Grade } from "@/lib/run/document";
import { gradeFor } from "@/lib/scoring/score";

const GRADE_TONES: Record<Grade, Tone> = { A: "good", B: "good", C: "warn", D: "bad", F: "bad" };

export const STANDING_TONES: Record<Standing, Tone> = {
  passed: "good",
  failed: "bad",
  advice: "warn",
  untested: "neutral",
};

export const SEVERITY_TONES: Record<Severity, Tone> = { critical: "bad", high: "bad", medium: "warn", low: "neutral" };

export function gradeTone(grade: Grade | null): Tone {
  return grade ? GRADE_TONES[grade] : "neutral";
}

export function scoreTone(score: number | null): Tone {
  return gradeTone(gradeFor(score));
}
