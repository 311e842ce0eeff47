import { DATABASE_NOW, db, type Transaction, transaction } from "@/lib/service/database/client";
import { Prisma, type Run } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";
import { boss, type Lane } from "./boss";
import { enqueue, joining, type RunJob } from "./enqueue";

const BUSY_STORE_DELAY_SECONDS = 1;

function leaseEnd(): Prisma.Sql {
  return Prisma.sql`${DATABASE_NOW} + make_interval(secs => ${settings().LEASE_SECONDS})`;
}

/** Matches a run only while this attempt still holds it. */
export function heldBy({ id, attempt }: Run): Prisma.RunWhereInput {
  return { id, attempt, state: "running" };
}

/** False when another run has a browser on the store, or is about to. Never waits, so it cannot deadlock. */
async function storeIsFree(tx: Transaction, site: string): Promise<boolean> {
  const [{ mine }] = await tx.$queryRaw<[{ mine: boolean }]>`
    SELECT pg_try_advisory_xact_lock(hashtextextended(${`browser:${site}`}, 0)) AS mine`;
  return mine && (await tx.run.count({ where: { browserLock: site } })) === 0;
}

/** The job is used up in the transaction that leases its run, so no crash can fall between the two. */
async function takeJob(tx: Transaction, lane: Lane): Promise<Run | "passed over" | null> {
  const options = { db: joining(tx) };
  const [job] = await boss().fetch<RunJob>(lane, options);
  if (!job) return null;
  await boss().complete(lane, job.id, {}, options);
  const run = await tx.run.findFirst({ where: { id: job.data.runId, state: "queued" } });
  if (!run) return "passed over";
  if (lane === "browser" && !(await storeIsFree(tx, run.site))) {
    await enqueue(tx, run, BUSY_STORE_DELAY_SECONDS);
    return "passed over";
  }
  const leased = await tx.$executeRaw`
    UPDATE "Run" SET state = 'running', attempt = attempt + 1, "leaseUntil" = ${leaseEnd()},
      "browserLock" = ${lane === "browser" ? run.site : null}, "startedAt" = coalesce("startedAt", ${DATABASE_NOW})
    WHERE id = ${run.id} AND state = 'queued' AND attempt = ${run.attempt}`;
  return leased === 1 ? { ...run, state: "running", attempt: run.attempt + 1 } : "passed over";
}

/** The lane's next run that can start now, leased to the caller; null when there is none. */
export async function leaseNextRun(lane: Lane): Promise<Run | null> {
  for (;;) {
    const taken = await transaction((tx) => takeJob(tx, lane));
    if (taken !== "passed over") return taken;
  }
}

/** False when the run is no longer this attempt's. */
export async function renewLease({ id, attempt }: Run): Promise<boolean> {
  const renewed = await db().$executeRaw`
    UPDATE "Run" SET "leaseUntil" = ${leaseEnd()} WHERE id = ${id} AND attempt = ${attempt} AND state = 'running'`;
  return renewed === 1;
}

/** Takes over the runs whose holders stopped renewing. A holder that comes back finds a later attempt, and gives up. */
export function seizeLapsedRuns(): Promise<Run[]> {
  return db().$queryRaw<Run[]>`
    UPDATE "Run" SET attempt = attempt + 1, "leaseUntil" = ${leaseEnd()}
    WHERE id IN (SELECT id FROM "Run" WHERE state = 'running' AND "leaseUntil" < ${DATABASE_NOW} FOR UPDATE SKIP LOCKED)
    RETURNING *`;
}

/** For a database that only one `npm start` can open: whatever ran on it before has stopped. */
export async function lapseAllLeases(): Promise<void> {
  await db().run.updateMany({ where: { state: "running" }, data: { leaseUntil: new Date(0) } });
}

/** How many runs wait in each lane, those that cannot start yet included. Cheap enough to ask ten times a second. */
export async function countQueued(): Promise<Record<Lane, number>> {
  const [counts] = await db().$queryRaw<[Record<Lane, number>]>`
    SELECT count(*) FILTER (WHERE engine <> 'scan')::int AS browser, count(*) FILTER (WHERE engine = 'scan')::int AS scan
    FROM "Run" WHERE state = 'queued'`;
  return counts;
}
