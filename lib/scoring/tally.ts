import type { Check } from "@/lib/run/check";
import type { RunDocument } from "@/lib/run/document";
import { creditOf, rounded, weightedMean } from "./credit";
import { rubricFor } from "./rubric";
import type { Rubric, SectionRule } from "./rubric-types";

export type Scorable = Pick<RunDocument, "engine" | "rubric_version" | "checks" | "incomplete_reason">;

/** The arithmetic of a run, before its status decides whether a score may be shown. */
export interface Tally {
  rubric: Rubric;
  sections: Record<string, number | null>;
  overall: number | null;
  cap: RunDocument["score_cap"];
  /** The credit of each check that counts toward the coverage floor; null for one that is left out or missing. */
  floorCredits: (number | null)[];
}

export function tally(run: Scorable): Tally {
  const rubric = rubricFor(run.rubric_version);
  if (!rubric)
    throw new Error(`This run was scored by version ${run.rubric_version}, which this release does not know.`);
  const rules = rubric.sections[run.engine === "scan" ? "scan" : "walk"];
  const scored = rules.map((rule) => ({ id: rule.id, weight: rule.weight, score: sectionScore(rule, run.checks) }));
  const shown = scored.map((section) => ({ ...section, score: rounded(section.score) }));
  const uncapped = rounded(weightedMean(rubric.roundsSections ? shown : scored));
  const cap = run.engine === "scan" ? (wallCap(run, rubric) ?? unreadHomeCap(run, rubric, uncapped)) : null;
  return {
    rubric,
    sections: Object.fromEntries(shown.map(({ id, score }) => [id, score])),
    overall: uncapped !== null && cap ? Math.min(uncapped, cap.score) : uncapped,
    cap,
    floorCredits: rules
      .flatMap(({ checks }) => checks.filter(({ floor }) => floor))
      .map(({ id }) => credit(run.checks, id)),
  };
}

function credit(checks: readonly Check[], id: string): number | null {
  const check = checks.find((candidate) => candidate.id === id);
  return check ? creditOf(check) : null;
}

function sectionScore(section: SectionRule, checks: readonly Check[]): number | null {
  return weightedMean(
    section.checks.map(({ id, weight }) => {
      const earned = credit(checks, id);
      return { weight, score: earned === null ? null : earned * 100 };
    }),
  );
}

function wallCap(run: Scorable, rubric: Rubric): RunDocument["score_cap"] {
  const walled = run.checks.find((check) => check.result === "fail" && check.measured.walled === true);
  if (!walled) return null;
  const page = walled.measured.walled_page === "product" ? "a product page" : "your home page";
  return {
    score: rubric.walledScanCap,
    reason: `The score is capped at ${rubric.walledScanCap}, because ${page} turned us away.`,
  };
}

/** The sitemap alone can lead to a faultless product page, in a store whose front door is shut. */
function unreadHomeCap(run: Scorable, { unreadHomeCap: most }: Rubric, score: number | null): RunDocument["score_cap"] {
  if (most === null || score === null || score <= most || credit(run.checks, "homepage_served") === 1) return null;
  return { score: most, reason: `The score is capped at ${most}, because we could not read your home page.` };
}
