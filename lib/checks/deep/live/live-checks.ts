import { steps } from "@/lib/checks/fix-recipe";
import { byCause } from "@/lib/checks/recipes/by-cause";
import { ALLOW_GUEST_CHECKOUT } from "@/lib/checks/recipes/checkout-recipes";
import { counted } from "@/lib/checks/wording";
import { isBrowserDriver, type LiveRunEvidence } from "@/lib/run/live-evidence";
import type { FailureClass } from "@/lib/run/live-run";
import type { DeepCheck, DeepVerdict } from "../definition";
import type { DeepFacts } from "../facts";
import { notProbed } from "../verdicts";
import { ATTACHMENTS, type Attachment, CART_FAULTS, isChallenged } from "./attachments";
import { bareValue } from "./grade-cart";
import { addOf, gradeRun } from "./grade-run";

/** A model or an outside agent can spoil a task by itself. The store answers only for what it was rightly asked. */
function isStoresDoing(failure: FailureClass, run: LiveRunEvidence): boolean {
  if (run.ending.kind === "driver_done") return false;
  if (run.driver === "scripted" || !isBrowserDriver(run.driver) || !/^wrong_(items|variant|quantity)$/.test(failure))
    return true;
  const { task, adds } = run;
  const wasAddedRightly = task.items.every(
    (item) =>
      item.options.every(({ value }) =>
        addOf(run, item)?.options.some((label) => bareValue(label) === bareValue(value)),
      ) && addOf(run, item),
  );
  return (
    wasAddedRightly &&
    adds.length === task.items.length &&
    task.name !== "change_cart" &&
    !run.steps.some(({ tool }) => tool === "set_quantity")
  );
}

/** What the walk met is scored once, by the walk's own check. */
function stoppedTheWalk({ evidence }: DeepFacts, { ending }: LiveRunEvidence): boolean {
  const { add, checkout } = evidence.walk.log;
  return ending.obstacle !== null && [add, checkout].some((stage) => stage?.obstacle?.kind === ending.obstacle?.kind);
}

/** The store itself stopped a task on its way to payment, and no other task in a browser got there. */
function isShutForAll(runs: readonly LiveRunEvidence[], stopped: LiveRunEvidence): boolean {
  const inBrowser = runs.filter(({ driver }) => isBrowserDriver(driver));
  const isProved = !/^(?:environment|robots_closed)$/.test(stopped.ending.obstacle?.kind ?? "environment");
  return isProved && inBrowser.includes(stopped) && !inBrowser.some(({ ending }) => ending.kind === "stop_point");
}

function verdictOn(facts: DeepFacts, { owns, probes, passesWhen }: Attachment): DeepVerdict {
  const { live } = facts.evidence;
  const graded = (live?.runs ?? []).map((run) => ({ run, fault: gradeRun(run) }));
  const owned = graded.flatMap(({ run, fault }) => (fault && owns(fault.failure_class, run) ? [{ run, fault }] : []));
  const faults = owned.filter(({ run }) => isChallenged(run) || !stoppedTheWalk(facts, run));
  const stores = faults.find(({ run, fault }) => isStoresDoing(fault.failure_class, run));
  const worst = stores ?? faults[0];
  if (worst) {
    const { run, fault } = worst;
    const evidence = `In the task “${run.task.name.replaceAll("_", " ")}”: ${fault.detail}${stores ? "" : " The driver may be the cause."}`;
    const url = CART_FAULTS.includes(fault.failure_class) ? (run.cart?.url ?? run.ending.url) : run.ending.url;
    return {
      result: stores ? "fail" : "warn",
      evidence,
      url: url.startsWith("http") ? url : facts.evidence.home_url,
      measured: {
        failure_class: fault.failure_class,
        cause: run.ending.obstacle?.kind ?? null,
        products: new Set(faults.map(({ run }) => run.task.items[0]?.url)).size,
        every_task: isShutForAll(live?.runs ?? [], run),
      },
    };
  }
  if (owned.length > 0) return notProbed(facts, "The tasks stopped where the walk did, which is scored there.");
  const probing = graded.filter(({ run, fault }) => probes(fault?.failure_class ?? null, run));
  if (probing.length === 0) return notProbed(facts, live?.not_run ?? "No shopping task came to test this.");
  return {
    result: "pass",
    evidence: `${passesWhen} This held in ${counted(probing.length, "task")}.`,
    url: facts.evidence.home_url,
  };
}

export const LIVE_CHECKS: DeepCheck[] = ATTACHMENTS.map((attachment) => {
  const { id, dimension, severity, title, passesWhen, fix } = attachment;
  return {
    id,
    dimension,
    severity,
    title,
    passesWhen,
    source: "live",
    run: (facts) => verdictOn(facts, attachment),
    recipe: byCause(
      {
        ...fix,
        id: id.replaceAll("_", "-"),
        who: "developer",
        reach: dimension === "cart" ? "product" : "site",
        steps: steps(...fix.steps),
      },
      { sign_in: ALLOW_GUEST_CHECKOUT },
    ),
  };
});
