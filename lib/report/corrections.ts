import { correctionOf, type RunAnnotation } from "@/lib/run/annotation";
import type { RunDocument } from "@/lib/run/document";
import { assess, deepRubric, sectionRules } from "./assess";
import type { ReportNotice } from "./notices";
import { checkTitle, formatDate, gradeLine } from "./wording";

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

function titlesOf(checkIds: readonly string[]): string {
  return checkIds.map(checkTitle).join("; ");
}

/** A correction is titled by what it corrects, which may be less than was disputed. */
export function annotationTitle({ kind, at, check_ids, passed_check_ids }: RunAnnotation): string {
  const about = passed_check_ids.length > 0 ? passed_check_ids : check_ids;
  return `${DECISION_LABELS[kind]} on ${formatDate(at)}: ${titlesOf(about)}`;
}

export function resultsThatStand({ check_ids, passed_check_ids }: RunAnnotation): string | null {
  const left = check_ids.filter((id) => !passed_check_ids.includes(id));
  return passed_check_ids.length > 0 && left.length > 0
    ? `Also disputed, and left as measured: ${titlesOf(left)}.`
    : null;
}

/** The run stays as it was measured. A correction says what the grade becomes, counting those before it too. */
export function annotationNotices(run: RunDocument): ReportNotice[] {
  return (run.annotations ?? []).map((annotation, index, all) => {
    const passedSoFar = all.slice(0, index + 1).flatMap(({ passed_check_ids }) => passed_check_ids);
    const effect = annotation.passed_check_ids.length > 0 && effectOnGrade(run, passedSoFar);
    const text = [annotation.text, resultsThatStand(annotation), effect].filter(Boolean).join("\n");
    return { tone: "info", title: annotationTitle(annotation), text };
  });
}

/** For a list of fixes, which leaves out what was corrected. */
export function correctedFixes(run: RunDocument): string[] {
  const corrections = (run.annotations ?? []).filter(({ passed_check_ids }) => passed_check_ids.length > 0);
  return corrections.map((correction) => `${annotationTitle(correction)}. That needs no fix.`);
}

/** To follow a check's result. */
export function correctionNote(run: RunDocument, checkId: string): string | null {
  const correction = correctionOf(run, checkId);
  return correction ? `corrected to passed on ${formatDate(correction.at)}` : null;
}
