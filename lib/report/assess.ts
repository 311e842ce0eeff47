import { fallsShort } from "@/lib/checks/catalog";
import type { Check } from "@/lib/run/check";
import type { RunDocument } from "@/lib/run/document";
import { verdictOf } from "@/lib/run/verdict";
import { scoreDimensions } from "@/lib/scoring/dimensions";
import { RUBRIC, type Rubric, rubricFor, type SectionRule } from "@/lib/scoring/rubric";
import { scoreRun } from "@/lib/scoring/score";
import { formatScore, titleFromId } from "./wording";

/** The sections that this run was scored by; null for a deep audit, or for a version that we do not know. */
export function sectionRules(run: RunDocument): readonly SectionRule[] | null {
  return run.engine === "deep" ? null : (rubricFor(run.rubric_version)?.sections[run.engine] ?? null);
}

/** The rubric that a deep audit was scored by; null for any other run. */
export function deepRubric(run: RunDocument): Rubric | null {
  return run.deep ? rubricFor(run.rubric_version) : null;
}

/** The run with its verdict, status and scores worked out again from its checks: a stored status is not trusted. */
export function assess(stored: RunDocument): RunDocument {
  const run = { ...stored, verdict: verdictOf(stored) };
  const rubric = deepRubric(run);
  // A deep audit's status rests on its walk and its coverage, which the checks do not hold.
  if (rubric) return { ...run, ...scoreDimensions(run, rubric) };
  return sectionRules(run) ? { ...run, ...scoreRun(run) } : run;
}

/** The walk inside a deep audit, as a run of its own; any other run as it is. */
export function walkOf(run: RunDocument): RunDocument {
  return run.deep ? assess({ ...run, engine: "walk", checks: run.deep.walk.checks, deep: undefined }) : run;
}

/** Why an assessed run has no grade; null when it is complete. */
export function whyUnfinished(run: RunDocument): string | null {
  if (run.status === "complete") return null;
  if (run.status_detail) return run.status_detail;
  if (run.incomplete_reason) return RUBRIC.incompleteReasons[run.incomplete_reason];
  return "Part of the test could not be carried out, and nothing that your store did explains it.";
}

export type Standing = "passed" | "failed" | "advice" | "untested";

/** Advice is what falls short and is no defect that we score: a finding, or a platform's own policy. */
export function standingOf(check: Check): Standing {
  const isDefect = check.weight > 0 && check.result !== "platform_protocol_path" && check.result !== "warn";
  if (fallsShort(check)) return isDefect ? "failed" : "advice";
  return check.result === "pass" || check.result === "platform_protocol_path" ? "passed" : "untested";
}

export interface CheckGroup {
  id: string;
  title: string;
  question: string | null;
  score: number | null;
  /** False in a run that we could not finish, where a score over part of a section would mislead. */
  showsScore: boolean;
  checks: Check[];
}

/** Every check of an assessed run, under its section. */
export function checkGroups(run: RunDocument): CheckGroup[] {
  const dimensions = Object.entries(deepRubric(run)?.deep.dimensions ?? {}).map(([id, words]) => ({ id, ...words }));
  const rules = sectionRules(run) ?? dimensions;
  const ids = new Set([
    ...rules.map((rule) => rule.id),
    ...Object.keys(run.sections),
    ...run.checks.map((check) => check.section),
  ]);
  return [...ids].map((id) => {
    const rule = rules.find((candidate) => candidate.id === id);
    return {
      id,
      title: rule?.title ?? titleFromId(id),
      question: rule?.question ?? null,
      score: run.sections[id] ?? null,
      showsScore: run.status === "complete" && id in run.sections,
      checks: run.checks.filter((check) => check.section === id),
    };
  });
}

export function groupHeading({ title, score, showsScore }: CheckGroup): string {
  return showsScore ? `${title}: ${formatScore(score)}` : title;
}

export function findCheck(run: RunDocument, id: string): Check | undefined {
  return run.checks.find((check) => check.id === id);
}
