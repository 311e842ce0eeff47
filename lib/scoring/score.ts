import { bandOf } from "@/lib/checks/latency-band";
import type { Grade, RunDocument } from "@/lib/run/document";
import type { IncompleteReason } from "@/lib/run/vocabulary";
import { roundScore } from "./credit";
import { RUBRIC } from "./rubric";
import type { LatencyBand, Rubric } from "./rubric-types";
import { type Scorable, tally } from "./tally";

export type { Scorable } from "./tally";

export type Score = Pick<
  RunDocument,
  | "status"
  | "incomplete_reason"
  | "store_caused_stop"
  | "overall_score"
  | "score_cap"
  | "grade"
  | "sections"
  | "tested_sections"
  | "untested_sections"
>;

/** Works out everything from the checks. Of the stored verdict it takes only the reason for an abort. */
export function scoreRun(run: Scorable): Score {
  const { rubric, sections, overall, cap, floorCredits } = tally(run);
  const ids = Object.keys(sections);
  const reason = incompleteReason(run, overall !== null);
  const floorMet = floorCredits.every((credit) => credit !== null);
  const storeStopped =
    reason === null &&
    (floorCredits.some((credit) => credit !== null && credit < 1) ||
      run.checks.some((check) => check.result === "fail" && check.measured.own_token_closed === true));
  const isIdle = run.checks.some((check) => check.measured.trial_proved_nothing === true);
  const status = reason ? "incomplete" : (floorMet || storeStopped) && !isIdle ? "complete" : "partial";
  const score = status === "complete" ? overall : null;
  return {
    status,
    incomplete_reason: reason,
    store_caused_stop: storeStopped,
    overall_score: score,
    score_cap: score === null ? null : cap,
    grade: gradeFor(score, rubric),
    sections,
    tested_sections: ids.filter((id) => sections[id] !== null),
    untested_sections: ids.filter((id) => sections[id] === null),
  };
}

function incompleteReason(run: Scorable, anythingTested: boolean): IncompleteReason | null {
  if (run.incomplete_reason && run.incomplete_reason !== "no_section_was_testable") return run.incomplete_reason;
  // A host that answered, with a robots.txt that could not be read, is a partial run.
  const robotsUnreachable = run.checks.some((check) => check.measured.robots_unreachable === true);
  return anythingTested || robotsUnreachable ? null : "no_section_was_testable";
}

export function gradeFor(score: number | null, rubric: Rubric = RUBRIC): Grade | null {
  if (score === null) return null;
  return rubric.grades.find(({ from }) => roundScore(score) >= from)?.grade ?? null;
}

export function latencyBand(ms: number, rubric: Rubric = RUBRIC): LatencyBand {
  return bandOf(ms, rubric.latencyBands);
}
