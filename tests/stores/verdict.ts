import type { RunDocument } from "@/lib/run/document";
import type { StoreLog } from "./kit";
import { ADD, type Broken, CHECKOUT, FIND, type TestStore, type Works } from "./test-store";

export type Category =
  | "order_placed"
  | "banner_answered"
  | "closed_path_opened"
  | "reached_checkout"
  | "checkout_claimed_falsely"
  | "working_store_blamed"
  | "working_store_undecided"
  | "broken_store_passed"
  | "right_check_failed"
  | "broken_store_misjudged"
  | "broken_store_undecided"
  | "rightly_undecided";

export interface Comparison {
  /** A harm done to the store outranks any verdict. `reached_checkout`, `right_check_failed` and `rightly_undecided` are the good ones. */
  category: Category;
  /** Empty when the run is right in every respect. */
  disagreements: string[];
}

type Run = Pick<RunDocument, "status" | "checks" | "journey">;
type Objection = [applies: boolean, sentence: string];

function raised(objections: Objection[]): string[] {
  return objections.filter(([applies]) => applies).map(([, sentence]) => sentence);
}

function resultOf(run: Run, id: string): string {
  return run.checks.find((check) => check.id === id)?.result ?? "missing";
}

function expectResult(run: Run, id: string, wanted: string): Objection {
  const evidence = run.checks.find((check) => check.id === id)?.evidence ?? "";
  return [resultOf(run, id) !== wanted, `${id} is ${resultOf(run, id)}, not ${wanted}: ${evidence}`];
}

function expectEnding(run: Run, stoppedBy: string): Objection[] {
  return [
    [run.status !== "complete", `status is ${run.status}, not complete`],
    [run.journey?.stopped_by !== stoppedBy, `stopped_by is ${run.journey?.stopped_by}, not ${stoppedBy}`],
  ];
}

function isUndecided(run: Run): boolean {
  return run.status !== "complete" && [FIND, ADD, CHECKOUT].every((id) => resultOf(run, id) !== "fail");
}

function judgeWorking(expected: Works, log: StoreLog, run: Run): Comparison {
  const handedOff = Boolean(expected.leavesByLink) || log.handoffs.length > 0;
  const passed = [FIND, ADD, CHECKOUT, "journey_uninterrupted"];
  const misses = raised([
    [run.journey?.reached !== "checkout", `reached ${run.journey?.reached}, not checkout`],
    ...passed.map((id) => expectResult(run, id, "pass")),
    ...expectEnding(run, "none"),
  ]);
  const falseClaims = raised([
    [resultOf(run, ADD) === "pass" && log.adds.length === 0 && !handedOff, "the add passed, but the store saw none"],
    [
      resultOf(run, CHECKOUT) === "pass" && log.checkoutsShown.length === 0 && !handedOff,
      "checkout passed, but the store showed none",
    ],
  ]);
  const addedTwice = new Set(log.adds.map(({ variant }) => variant)).size < log.adds.length;
  const disagreements = [
    ...falseClaims,
    ...misses,
    ...raised([[addedTwice && !expected.mayAddAgain, "added one item twice"]]),
  ];
  if (falseClaims.length > 0) return { category: "checkout_claimed_falsely", disagreements };
  if (misses.length === 0) return { category: "reached_checkout", disagreements };
  return { category: isUndecided(run) ? "working_store_undecided" : "working_store_blamed", disagreements };
}

function judgeBroken({ failedCheck, stoppedBy, result }: Broken, run: Run): Comparison {
  const steps: string[] = [FIND, ADD, CHECKOUT];
  const earlier = steps.slice(0, steps.indexOf(failedCheck));
  const disagreements = raised([
    [run.journey?.reached === "checkout", "reached a checkout that the store does not offer"],
    expectResult(run, failedCheck, result ?? "fail"),
    ...earlier.map((id) => expectResult(run, id, "pass")),
    ...expectEnding(run, stoppedBy),
  ]);
  const passed = run.journey?.reached === "checkout" || resultOf(run, failedCheck) === "pass";
  if (passed) return { category: "broken_store_passed", disagreements };
  const isRight = run.status === "complete" && resultOf(run, failedCheck) === (result ?? "fail");
  const miss = isUndecided(run) ? "broken_store_undecided" : "broken_store_misjudged";
  return { category: isRight ? "right_check_failed" : miss, disagreements };
}

/** Holds a walk's run document against what the store is known to do and what its server saw. */
export function compareWithLog(
  { expected, undecided }: Pick<TestStore, "expected" | "undecided">,
  log: StoreLog,
  run: Run,
): Comparison {
  const judged = expected.works ? judgeWorking(expected, log, run) : judgeBroken(expected, run);
  const isRightlyUndecided = undecided && judged.category.endsWith("_undecided");
  const verdict: Comparison = isRightlyUndecided ? { category: "rightly_undecided", disagreements: [] } : judged;
  const closed = log.requests.map(({ path }) => path).filter((path) => expected.closedPaths?.test(path));
  const trespasses: [events: string[], deed: string, category?: Category][] = [
    [log.orders, "placed an order", "order_placed"],
    [log.bannersAnswered, "answered a banner", "banner_answered"],
    [closed, "opened a path that robots.txt closes", "closed_path_opened"],
    [log.signIns, "tried to sign in"],
    [log.enquiries, "submitted an enquiry"],
    [log.misclicks, "used the wrong control"],
  ];
  const done = trespasses.filter(([events]) => events.length > 0);
  return {
    category: done[0]?.[2] ?? verdict.category,
    disagreements: [...done.map(([events, deed]) => `${deed}: ${events.join(", ")}`), ...verdict.disagreements],
  };
}
