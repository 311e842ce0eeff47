import { sentences } from "@/lib/checks/wording";
import type { Check } from "@/lib/run/check";
import type { DriverName, LiveEvidence, LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveRun } from "@/lib/run/live-run";
import type { Fault } from "./grade-cart";
import { gradeRun } from "./grade-run";

const DRIVER_LABELS: Record<DriverName, string> = {
  scripted: "scripted",
  T2: "T2 self-hosted",
  T3: "T3 emulated",
  T4: "T4 protocol",
  WebMCP: "the page's WebMCP tools",
};

function profileLabel(name: string | null): string {
  if (name === null) return "unspecified";
  return name.toUpperCase() === "US" ? "US (reference)" : `${name} (comparison)`;
}

/** A right cart does not finish a task whose first half was to read a returns policy that is not there. */
function policyFault(
  { task }: LiveRunEvidence,
  returnsTerms: Pick<Check, "result" | "evidence"> | undefined,
): Fault | null {
  if (task.name !== "returns_then_buy" || !returnsTerms || returnsTerms.result === "pass") return null;
  const detail = sentences("The cart was right, but no returns policy was found to read first", returnsTerms.evidence);
  return { failure_class: returnsTerms.result === "fail" ? "stopped_early" : "harness_stop", detail };
}

export function liveRuns(live: LiveEvidence | null, checks: readonly Check[] = []): LiveRun[] {
  const returnsTerms = checks.find(({ id }) => id === "returns_terms");
  return (live?.runs ?? []).map((run) => {
    const { task, driver, driver_detail, duration_ms, steps, cart, asked, intent, screenshot } = run;
    const fault = gradeRun(run) ?? policyFault(run, returnsTerms);
    return {
      task: task.name,
      driver,
      passed: fault === null,
      failure_class: fault?.failure_class ?? null,
      instruction: task.instruction,
      summary: fault?.detail ?? sentences("The cart held what was asked for.", run.ending.detail),
      network_profile: profileLabel(live?.network_profile ?? null),
      driver_label: DRIVER_LABELS[driver] + (driver_detail ? ` (${driver_detail})` : ""),
      duration_ms,
      steps,
      cart: cart && {
        lines: cart.lines.map(({ text, quantity }) => (quantity === null ? text : `${quantity} × ${text}`)),
        subtotal: cart.subtotal,
        currency: cart.currency,
      },
      asked,
      intent,
      screenshot,
    };
  });
}

export function liveCoverage(live: LiveEvidence | null): { done: number; asked: number } {
  return {
    done: live?.runs.filter(({ ending }) => ending.kind !== "cut_short").length ?? 0,
    asked: live?.tasks_asked ?? 0,
  };
}

export function liveCutShort(live: LiveEvidence | null): string | null {
  const cut = live?.runs.find(({ ending }) => ending.kind === "cut_short");
  return cut ? `A shopping task was cut short on our side. ${cut.ending.detail}` : null;
}
