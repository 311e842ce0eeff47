import type { RunDocument, StepTiming } from "@/lib/run/document";
import { type StepName, stepNameSchema } from "@/lib/run/vocabulary";
import { RUBRIC, type Rubric, rubricFor } from "@/lib/scoring/rubric";
import { latencyBand } from "@/lib/scoring/score";
import { findCheck, walkOf } from "./assess";
import { formatMs } from "./wording";

export interface SpeedRow {
  step: string;
  /** A time, or why there is none. */
  reading: string;
  ms: number | null;
  band: Rubric["latencyBands"][number] | null;
}

export interface SpeedTable {
  title: string;
  explanation: string;
  rows: SpeedRow[];
}

const NOT_REACHED = "not reached this walk";

const STEP_NAMES: Record<StepName, string> = {
  find: "Home page",
  read: "Product page",
  cart: "Cart",
  "checkout-entry": "Checkout",
};

const ACTIONS = [
  { id: "add_to_cart_succeeds", step: "Adding to the cart", stage: "add" },
  { id: "checkout_navigation_reached", step: "Going to the checkout", stage: "checkout" },
] as const;

function confirmRow(run: RunDocument, rubric: Rubric, { id, step, stage }: (typeof ACTIONS)[number]): SpeedRow {
  const check = findCheck(walkOf(run), id);
  const ms = check?.measured.confirm_ms;
  const untimed = (reading: string): SpeedRow => ({ step, reading, ms: null, band: null });
  if (check?.result === "pass") {
    if (typeof ms === "number") return { step, reading: formatMs(ms), ms, band: latencyBand(ms, rubric) };
    return untimed(
      stage === "add" ? "worked, with no confirmation to time" : "reached, with no separate click to time",
    );
  }
  if (check?.result === "environment") return untimed("not measured (we could not finish this step)");
  if (check?.result !== "fail") return untimed(NOT_REACHED);
  const stop = run.journey?.stop;
  const silent = stop?.stage === stage && stop.kind === "no_effect";
  return untimed(silent ? "acted, no confirmation" : "not measured (this step did not succeed)");
}

function loadReading(timing: StepTiming | undefined, rubric: Rubric): string {
  if (!timing?.reached) return NOT_REACHED;
  if (timing.ready_cap_hit) return `not ready within ${formatMs(rubric.readyCapMs)}`;
  return timing.ready_ms === null ? "not measured (reached by click, not a page load)" : formatMs(timing.ready_ms);
}

/** Empty for a run that used no browser. */
export function speedTables(run: RunDocument): SpeedTable[] {
  const timings = run.step_timing;
  if (!timings) return [];
  const rubric = rubricFor(run.rubric_version) ?? RUBRIC;
  return [
    {
      title: "How fast your store confirmed",
      explanation: "From the click to the first sign that it worked. The slower of the two counts toward your score.",
      rows: ACTIONS.map((action) => confirmRow(run, rubric, action)),
    },
    {
      title: "How fast your store loaded",
      explanation: "From asking for a page until it could be read. These times do not change your score.",
      rows: stepNameSchema.options.map((name) => ({
        step: STEP_NAMES[name],
        reading: loadReading(timings[name], rubric),
        ms: timings[name]?.ready_ms ?? null,
        band: null,
      })),
    },
  ];
}
