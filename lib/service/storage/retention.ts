import { DATABASE_NOW, db } from "@/lib/service/database/client";
import { Prisma } from "@/lib/service/database/generated/client";
import { ago, DAY } from "@/lib/service/time";
import { bucket } from "./bucket";

export const RETENTION_DAYS = { progress: 7, anonymousScans: 90, evidence: 180 } as const;

/** Small enough that no statement holds the embedded database up. */
const BATCH = 500;

async function deleteWhere(table: Prisma.ModelName, condition: Prisma.Sql): Promise<void> {
  const name = Prisma.raw(`"${table}"`);
  const deleteBatch = Prisma.sql`
    DELETE FROM ${name} WHERE ctid = ANY(ARRAY(SELECT ctid FROM ${name} WHERE ${condition} LIMIT ${BATCH}))`;
  while ((await db().$executeRaw(deleteBatch)) === BATCH);
}

/** Each object goes before its row, so a failure leaves the row for the next sweep. */
async function deleteObjects(before: Date): Promise<void> {
  const s3 = bucket();
  if (!s3) return;
  const where = { bytes: null, OR: [{ runId: null }, { createdAt: { lt: before } }] };
  for (;;) {
    const keys = (await db().blob.findMany({ where, select: { key: true }, take: 20 })).map(({ key }) => key);
    if (keys.length === 0) return;
    await Promise.all(keys.map((key) => s3.delete(key)));
    await db().blob.deleteMany({ where: { key: { in: keys } } });
  }
}

/** Deletes what is past its time, and the blobs of deleted runs. An owner's run documents stay. */
export async function applyRetention(now: Date = new Date()): Promise<void> {
  const olderThan = (days: number): Prisma.Sql => Prisma.sql`"createdAt" < ${ago(days * DAY, now)}`;
  const anonymousScan = Prisma.sql`engine = 'scan' AND state = 'finished' AND "userId" IS NULL AND "orderId" IS NULL`;
  await deleteWhere("RateLimit", Prisma.sql`"resetsAt" < ${DATABASE_NOW}`);
  await deleteWhere("RunEvent", olderThan(RETENTION_DAYS.progress));
  await deleteWhere("Run", Prisma.sql`${anonymousScan} AND ${olderThan(RETENTION_DAYS.anonymousScans)}`);
  await deleteWhere("RunEvidence", olderThan(RETENTION_DAYS.evidence));
  await deleteWhere(
    "Blob",
    Prisma.sql`bytes IS NOT NULL AND ("runId" IS NULL OR ${olderThan(RETENTION_DAYS.evidence)})`,
  );
  await deleteObjects(ago(RETENTION_DAYS.evidence * DAY, now));
}
