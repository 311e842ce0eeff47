import type { RunDocument } from "@/lib/run/document";
import { type JourneyChoice, journeyChoiceLabel } from "@/lib/run/journey-choice";
import { assess } from "./assess";
import { headline } from "./headline";
import { verdictLabel } from "./verdict";
import { counted, formatScore } from "./wording";

/** What became of one row of a list of stores. It has a run or an error, and both when the run could not be saved. */
export interface StoreResult extends JourneyChoice {
  line: number;
  url: string;
  exit_status: number;
  error: string | null;
  /** Within `--out`. */
  folder: string | null;
  run: RunDocument | null;
}

export const STORE_COLUMNS = ["Store", "Journey", "Verdict", "Score", "What happened"] as const;

/** Blocked, then what could not be tested or finished, then what missed a gate. */
function severity({ run, exit_status }: StoreResult): number {
  if (run?.verdict.checkout === "blocked") return 0;
  if (run?.status !== "complete") return 1;
  if (run.engine !== "scan" && run.verdict.checkout === "not_tested") return 2;
  return exit_status === 0 ? 4 : 3;
}

export function worstFirst(results: readonly StoreResult[]): StoreResult[] {
  const score = ({ run }: StoreResult): number => run?.overall_score ?? -1;
  return results.toSorted((a, b) => severity(a) - severity(b) || score(a) - score(b) || a.line - b.line);
}

export function storeCells(result: StoreResult): [string, string, string, string, string] {
  const run = result.run && assess(result.run);
  const score =
    run?.overall_score == null ? "–" : [formatScore(run.overall_score), run.grade].filter(Boolean).join(" ");
  const happened = [run && headline(run), run?.status_detail, result.error && `Line ${result.line}: ${result.error}`];
  return [
    result.url || "(no address)",
    run && run.engine !== "scan" ? journeyChoiceLabel(result) : "–",
    run ? verdictLabel(run.verdict) : "Not run",
    score,
    happened.filter(Boolean).join(" "),
  ];
}

export function storesSummary(results: readonly StoreResult[]): string {
  const count = (matches: (run: RunDocument | null) => boolean): number =>
    results.filter(({ run }) => matches(run)).length;
  const isUntested = (run: RunDocument | null): boolean => run?.verdict.checkout === "not_tested";
  const isScanned = (run: RunDocument | null): boolean => run?.engine === "scan" && run.status === "complete";
  const parts = {
    blocked: count((run) => run?.verdict.checkout === "blocked"),
    "could not be tested": count((run) => isUntested(run) && !isScanned(run)),
    "not run": count((run) => run === null),
    scanned: count(isScanned),
    "reached the checkout": count((run) => run?.verdict.checkout === "reached"),
  };
  const told = Object.entries(parts).flatMap(([words, number]) => (number > 0 ? [`${number} ${words}`] : []));
  return `${counted(results.length, "store")}: ${told.join(", ")}.`;
}
