import { db } from "@/lib/service/database/client";

/** Lets the queued runs that wait out a delay start now. */
export function skipDelays() {
  return db().$executeRaw`UPDATE pgboss.job SET start_after = now() - interval '1 second'`;
}

/** Executes every queued run in this process, retries included. */
export async function runQueued() {
  const { executeRun } = await import("@/lib/service/worker/execute-run");
  const { leaseNextRun } = await import("@/lib/service/queue/lease");
  while (await db().run.count({ where: { state: "queued" } })) {
    await skipDelays();
    const run = (await leaseNextRun("browser")) ?? (await leaseNextRun("scan"));
    if (!run) return;
    await executeRun(run);
  }
}
