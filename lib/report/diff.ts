import type { Check } from "@/lib/run/check";
import type { RunDocument } from "@/lib/run/document";
import { journeyChoiceKey, journeyChoiceLabel } from "@/lib/run/journey-choice";
import { assess, findCheck, standingOf } from "./assess";
import { verdictLabel } from "./verdict";
import { checkTitle, ENGINE_NAMES, formatScore, gradeLine, resultLabel } from "./wording";

export interface CheckChange {
  id: string;
  title: string;
  /** `changed` is neither a gain nor a loss, as when only one of the runs could test the check. */
  change: "fixed" | "broke" | "changed";
  before: Check | null;
  after: Check | null;
}

type RunSummary = Pick<RunDocument, "url" | "started_at" | "overall_score" | "grade" | "status" | "verdict">;

export interface ComparedRuns {
  comparable: true;
  /** Why the runs are not alike: they are of different stores or journeys. */
  warnings: string[];
  changed: boolean;
  /** The verdict or a check got worse. */
  regressed: boolean;
  before: RunSummary;
  after: RunSummary;
  /** Null unless both runs have a score. */
  score_change: number | null;
  checks: CheckChange[];
}

export type RunDiff = ComparedRuns | { comparable: false; reason: string };

export const CHANGE_LABELS: Record<CheckChange["change"], string> = {
  broke: "Got worse",
  fixed: "Fixed",
  changed: "Changed",
};

const CHANGE_ORDER = Object.keys(CHANGE_LABELS);

function whyIncomparable(before: RunDocument, after: RunDocument): string | null {
  if (before.engine !== after.engine) {
    const [first, second] = [before, after].map((run) => ENGINE_NAMES[run.engine].toLowerCase());
    return `A ${first} and a ${second} test different things, so their results are not compared.`;
  }
  if (before.deep?.seed !== after.deep?.seed || before.deep?.effort !== after.deep?.effort) {
    return "These deep audits had different seeds or efforts, and so different samples: their results are not compared.";
  }
  if (before.rubric_version === after.rubric_version) return null;
  return `These runs were scored by different versions of our method (${before.rubric_version} and ${after.rubric_version}), so their results are not compared.`;
}

const VERDICTS_WORST_FIRST = ["blocked", "not_tested", "reached"];

function placeOf(url: string): { store: string; page: string } {
  const parts = URL.parse(url);
  if (!parts) return { store: url, page: "" };
  return {
    store: parts.host.replace(/^www\./, ""),
    page: parts.pathname.replace(/(?<=.)\/$/, "") + parts.search + parts.hash,
  };
}

function warningsFor(before: RunDocument, after: RunDocument, sameStore: boolean): string[] {
  const [was, is] = [placeOf(before.url), placeOf(after.url)];
  return [
    !sameStore && was.store !== is.store && `These runs are of different stores: ${was.store} and ${is.store}.`,
    was.page !== is.page && `These runs began on different pages: ${was.page} and ${is.page}.`,
    journeyChoiceKey(before) !== journeyChoiceKey(after) &&
      `These runs are of different journeys: "${journeyChoiceLabel(before)}" and "${journeyChoiceLabel(after)}".`,
  ].filter((warning) => warning !== false);
}

function changeBetween(before: Check | null, after: Check | null): CheckChange["change"] {
  if (!before || !after) return "changed";
  const [was, is] = [standingOf(before), standingOf(after)];
  if (was === "untested" || is === "untested") return "changed";
  if (is === "passed" && was !== "passed") return "fixed";
  const lostCredit = (after.credit ?? 0) < (before.credit ?? 0);
  return (was === "passed" && is !== "passed") || lostCredit ? "broke" : "changed";
}

function checkChanges(earlier: RunDocument, later: RunDocument): CheckChange[] {
  const ids = new Set([...later.checks, ...earlier.checks].map((check) => check.id));
  return [...ids]
    .flatMap((id): CheckChange[] => {
      const [before, after] = [findCheck(earlier, id) ?? null, findCheck(later, id) ?? null];
      if (before?.result === after?.result && before?.credit === after?.credit) return [];
      return [{ id, title: checkTitle(id), change: changeBetween(before, after), before, after }];
    })
    .sort((a, b) => CHANGE_ORDER.indexOf(a.change) - CHANGE_ORDER.indexOf(b.change));
}

function summarise(run: RunDocument): RunSummary {
  const { url, started_at, overall_score, grade, status, verdict } = assess(run);
  return { url, started_at, overall_score, grade, status, verdict };
}

/** What differs in results. Timings and wording vary from run to run, and do not count as a change. */
export function diffRuns(
  earlier: RunDocument,
  later: RunDocument,
  { sameStore = false }: { sameStore?: boolean } = {},
): RunDiff {
  const reason = whyIncomparable(earlier, later);
  if (reason) return { comparable: false, reason };
  const [before, after] = [summarise(earlier), summarise(later)];
  const checks = checkChanges(earlier, later);
  const scoreChange =
    before.overall_score === null || after.overall_score === null
      ? null
      : Math.round((after.overall_score - before.overall_score) * 10) / 10;
  const rank = ({ verdict }: RunSummary): number => VERDICTS_WORST_FIRST.indexOf(verdict.checkout);
  const regressed = rank(after) < rank(before) || checks.some(({ change }) => change === "broke");
  const warnings = warningsFor(earlier, later, sameStore);
  const changed =
    checks.length > 0 ||
    rank(before) !== rank(after) ||
    before.status !== after.status ||
    before.overall_score !== after.overall_score;
  return { comparable: true, warnings, changed, regressed, before, after, score_change: scoreChange, checks };
}

/** Whether two runs are of one store and journey, by one engine and method. */
export function areAlike(earlier: RunDocument, later: RunDocument): boolean {
  return whyIncomparable(earlier, later) === null && warningsFor(earlier, later, false).length === 0;
}

export function diffSentence(diff: ComparedRuns): string {
  if (!diff.changed) return "Nothing changed.";
  const [was, is] = [diff.before, diff.after].map(({ verdict }) => verdictLabel(verdict));
  return was === is ? scoreSentence(diff) : `The verdict went from "${was}" to "${is}". ${scoreSentence(diff)}`;
}

function scoreSentence({ before, after, score_change: change }: ComparedRuns): string {
  if (change === null) return `Before: ${gradeLine(before)}. Now: ${gradeLine(after)}.`;
  const [was, is] = [before, after].map(
    (run) => `${formatScore(run.overall_score)}${run.grade ? ` (${run.grade})` : ""}`,
  );
  if (change === 0) return `The score stayed at ${is}.`;
  return `The score ${change > 0 ? "rose" : "fell"} by ${Math.abs(change).toFixed(1)} points, from ${was} to ${is}.`;
}

/** A check's result on one side of a difference. */
export function sideLabel(check: Check | null): string {
  if (!check) return "Not listed";
  const partCredit = check.result === "platform_protocol_path" && check.credit !== null;
  return partCredit ? `${resultLabel(check)} (${(check.credit ?? 0) * 100}% credit)` : resultLabel(check);
}
