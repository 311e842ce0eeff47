import type { LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveTask } from "@/lib/run/live-task";
import { type GuardedBrowser, openGuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { type Controls, Harness, type HarnessRecord, type TaskLimits } from "@/lib/shopper/tasks/harness";
import type { StoreKnowledge } from "@/lib/shopper/tasks/trip";
import type { Audit } from "../deep/audit";

export interface Driver {
  name: LiveRunEvidence["driver"];
  limits: TaskLimits;
  /** Its model, or the name that it gave itself. */
  detail(): string | null;
  drive(controls: Controls, task: LiveTask): Promise<void>;
  rate?(task: LiveTask, record: HarnessRecord): Promise<LiveRunEvidence["intent"]>;
  close?(): Promise<void>;
}

export type Browsing = { session: Audit["session"]; options: Pick<Audit["options"], "chromiumPath" | "device"> };

/** A browser of its own, so that it starts with an empty cart. */
export async function inFreshBrowser<Result>(
  { session, options }: Browsing,
  work: (browser: GuardedBrowser) => Promise<Result>,
): Promise<Result> {
  const progress = (_: string, message: string): void => session.progress("live", message);
  const browser = await openGuardedBrowser({ ...session, progress }, options);
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

export async function runInBrowser(
  audit: Browsing,
  store: StoreKnowledge,
  driver: Driver,
  task: LiveTask,
): Promise<LiveRunEvidence> {
  const began = Date.now();
  const record = await inFreshBrowser(audit, async (browser) => {
    const harness = new Harness(browser, store, driver.limits);
    await driver.drive(harness.controls, task);
    return harness.conclude();
  });
  const duration_ms = Date.now() - began;
  const intent = (await driver.rate?.(task, record)) ?? null;
  return { task, driver: driver.name, driver_detail: driver.detail(), duration_ms, ...record, intent };
}
