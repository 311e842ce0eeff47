import type { RunDocument } from "@/lib/run/document";
import { assess, deepRubric, sectionRules } from "./assess";
import type { ReportNotice } from "./notices";
import { checkTitle, formatDate, gradeLine } from "./wording";

/** The operator's dated word on a disputed run. */
export interface RunAnnotation {
  kind: "corrected" | "annotated" | "upheld";
  checkIds: string[];
  passedCheckIds: string[];
  text: string;
  createdAt: Date;
}

export const DECISION_LABELS: Record<RunAnnotation["kind"], string> = {
  corrected: "Corrected",
  annotated: "Note added",
  upheld: "Result upheld",
};

function effectOnGrade(run: RunDocument, passed: string[]): string | null {
  if (!sectionRules(run) && !deepRubric(run)) return null;
  const checks = run.checks.map((check) =>
    passed.includes(check.id) ? { ...check, result: "pass" as const, credit: 1, measured: {} } : check,
  );
  const [before, after] = [assess(run), assess({ ...run, checks })];
  if (after.overall_score === before.overall_score) return null;
  if (after.overall_score !== null) return `With this correction: ${gradeLine(after)}.`;
  return "With this correction the grade no longer holds: the steps after it were not tried in this run.";
}

/** The run stays as it was measured. A correction says what the grade becomes, counting those before it too. */
export function annotationNotices(run: RunDocument, annotations: readonly RunAnnotation[]): ReportNotice[] {
  return annotations.map(({ kind, createdAt, checkIds, passedCheckIds, text }, index) => {
    const passedSoFar = annotations.slice(0, index + 1).flatMap((annotation) => annotation.passedCheckIds);
    const effect = passedCheckIds.length > 0 && effectOnGrade(run, passedSoFar);
    return {
      tone: "info",
      title: `${DECISION_LABELS[kind]} on ${formatDate(createdAt)}: ${checkIds.map(checkTitle).join("; ")}`,
      text: effect ? `${text}\n${effect}` : text,
    };
  });
}
