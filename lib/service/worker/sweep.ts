import { forgetOldAlerts, retryDeliveries } from "@/lib/service/alerts/deliver";
import { DATABASE_NOW, db } from "@/lib/service/database/client";
import { announceReruns } from "@/lib/service/disputes/announce-reruns";
import { log } from "@/lib/service/log";
import { sweepNotices } from "@/lib/service/mail/notices";
import { sweepOrders } from "@/lib/service/orders/settle";
import { sealStoredCodes } from "@/lib/service/orders/test-order-code";
import { boss } from "@/lib/service/queue/boss";
import { sweepExpiredLinks } from "@/lib/service/sign-in/session";
import { applyRetention } from "@/lib/service/storage/retention";
import { recordIndexEntries } from "@/lib/service/store-index/entries";
import { sweepSubscriptions } from "@/lib/service/subscription/sync";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/service/time";
import { recordFinishedWalks } from "@/lib/service/watches/record";
import { startDueJourneys } from "@/lib/service/watches/schedule";
import { sweepWeeklyScans } from "@/lib/service/weekly/sweep";
import { recoverLapsedRuns } from "./end-attempt";

export interface SweepJob {
  name: string;
  everyMs: number;
  /** Must be safe to repeat, and to overlap with a slow earlier call. */
  run(): Promise<unknown>;
}

export const SWEEP_JOBS: SweepJob[] = [
  { name: "leases", everyMs: 2 * SECOND, run: recoverLapsedRuns },
  { name: "queue", everyMs: 10 * MINUTE, run: () => boss().maintain() },
  { name: "retention", everyMs: HOUR, run: () => applyRetention() },
  { name: "expired-links", everyMs: HOUR, run: () => sweepExpiredLinks() },
  { name: "orders", everyMs: 20 * SECOND, run: () => sweepOrders() },
  { name: "disputes", everyMs: 5 * MINUTE, run: () => announceReruns() },
  { name: "weekly", everyMs: MINUTE, run: () => sweepWeeklyScans() },
  { name: "watches", everyMs: 10 * SECOND, run: () => startDueJourneys() },
  { name: "watched-walks", everyMs: 20 * SECOND, run: () => recordFinishedWalks() },
  { name: "deliveries", everyMs: 10 * SECOND, run: () => retryDeliveries() },
  { name: "old-alerts", everyMs: HOUR, run: () => forgetOldAlerts() },
  { name: "subscriptions", everyMs: 20 * SECOND, run: () => sweepSubscriptions() },
  { name: "index", everyMs: 10 * MINUTE, run: () => recordIndexEntries() },
  { name: "test-order-codes", everyMs: DAY, run: () => sealStoredCodes() },
  { name: "notices", everyMs: MINUTE, run: () => sweepNotices() },
];

/** A cron call that comes a moment early must not put a job off for a whole further period. */
const DUE_AFTER_SHARE = 0.9;

/** True for the one instance that gets to run the job in this period. */
async function takeTurn({ name, everyMs }: SweepJob): Promise<boolean> {
  const taken = await db().$executeRaw`
    INSERT INTO "Sweep" AS last (name, "startedAt") VALUES (${name}, ${DATABASE_NOW})
    ON CONFLICT (name) DO UPDATE SET "startedAt" = excluded."startedAt"
    WHERE last."startedAt" <= excluded."startedAt" - make_interval(secs => ${(everyMs * DUE_AFTER_SHARE) / SECOND})`;
  return taken === 1;
}

/** Runs a periodic job if it is due. Its failure is logged, and it is tried again in its next period. */
export async function runIfDue(job: SweepJob): Promise<void> {
  try {
    if (await takeTurn(job)) await job.run();
  } catch (err) {
    log.error({ err, job: job.name }, "A sweep job failed");
  }
}

export async function sweep(): Promise<void> {
  await Promise.all(SWEEP_JOBS.map(runIfDue));
}
