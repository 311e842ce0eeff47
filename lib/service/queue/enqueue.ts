import type PgBoss from "pg-boss";
import { afterCommit, type Transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";
import { SECOND } from "@/lib/service/time";
import { boss, type Lane } from "./boss";

export interface RunJob {
  runId: string;
}

/** pg-boss drops a job that has waited this long, so it is longer than any outage worth waiting out. */
const JOB_KEPT_DAYS = 365;

function laneOf(run: Pick<Run, "engine">): Lane {
  return run.engine === "scan" ? "scan" : "browser";
}

/** Lets pg-boss's statements join a Prisma transaction. */
export function joining(tx: Transaction): PgBoss.Db {
  return {
    async executeSql(text, values) {
      return { rows: await tx.$queryRawUnsafe<unknown[]>(text, ...values.map((value) => value ?? null)) };
    },
  };
}

/** Paid runs go first, and runs that nobody is waiting for go last. One that has begun does not queue again from the back. */
function priorityOf({ orderId, purpose, attempt }: Run): number {
  const unpaid = purpose === "weekly" || purpose === "index" || purpose === "watch" ? 0 : 2;
  return (orderId === null ? unpaid : 4) + (attempt > 0 ? 1 : 0);
}

/** Every queued run has one job, written in the transaction that made the run queued. */
export async function enqueue(tx: Transaction, run: Run, delaySeconds = 0): Promise<void> {
  const job: RunJob = { runId: run.id };
  const options = {
    db: joining(tx),
    priority: priorityOf(run),
    startAfter: delaySeconds,
    retentionDays: JOB_KEPT_DAYS,
  };
  if (!(await boss().send(laneOf(run), job, options))) throw new Error("The queue is missing: migrate the database.");
}

/** Queues a new run, and has a function start on it where there are no workers to notice it. */
export async function enqueueAndWake(tx: Transaction, run: Run): Promise<void> {
  await enqueue(tx, run);
  afterCommit(tx, () => wakeFunction(laneOf(run)));
}

/** Starts one invocation of the route that executes runs. It answers before it begins; the cron sweep covers a lost call. */
export async function wakeFunction(lane: Lane): Promise<void> {
  const { RUN_HOST, APP_URL, CRON_SECRET } = settings();
  if (RUN_HOST !== "function") return;
  const response = await fetch(`${APP_URL}/api/execute`, {
    method: "POST",
    headers: { authorization: `Bearer ${CRON_SECRET}`, "content-type": "application/json" },
    body: JSON.stringify({ lane }),
    redirect: "error",
    signal: AbortSignal.timeout(10 * SECOND),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`${APP_URL}/api/execute answered ${response.status}.`);
}
