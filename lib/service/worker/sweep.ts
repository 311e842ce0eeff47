import { DATABASE_NOW, db } from "@/lib/service/database/client";
import { log } from "@/lib/service/log";
import { SECOND } from "@/lib/service/time";
import { SWEEP_JOBS, type SweepJob } from "./sweep-jobs";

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
