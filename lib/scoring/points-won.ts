import { fallsShort } from "@/lib/checks/falls-short";
import type { Check } from "@/lib/run/check";
import { roundScore } from "./credit";
import { scoreRun } from "./score";
import { type Scorable, tally } from "./tally";

/**
 * How far the overall score would rise with these checks passed. Checks that one of them kept us from reaching are
 * counted as passed too, so the figure is exact unless `opensUntested`, and then it is the most that can be won.
 */
export function pointsWon(run: Scorable, checkIds: readonly string[]): number {
  const before = scoreRun(run).overall_score;
  if (before === null) return 0;
  const cured = curedIds(run, checkIds);
  const checks = run.checks.map((check) => (cured.has(check.id) || waitsOn(check, cured) ? passed(check) : check));
  return Math.max(0, roundScore((tally({ ...run, checks }).overall ?? before) - before));
}

/** Curing these checks lets the next audit go where this one could not, so its result is not certain. */
export function opensUntested(run: Scorable, checkIds: readonly string[]): boolean {
  const cured = curedIds(run, checkIds);
  // Behind a wall, any file or page may be other than the refusal that we got for it.
  return run.checks.some((check) => check.measured.walled === true || (check.weight > 0 && waitsOn(check, cured)));
}

function curedIds(run: Scorable, checkIds: readonly string[]): Set<string> {
  return new Set(run.checks.filter((check) => checkIds.includes(check.id) && fallsShort(check)).map(({ id }) => id));
}

function waitsOn(check: Check, cured: ReadonlySet<string>): boolean {
  const { waits_on } = check.measured;
  return typeof waits_on === "string" && cured.has(waits_on);
}

function passed(check: Check): Check {
  return { ...check, result: "pass", credit: 1, measured: {} };
}
