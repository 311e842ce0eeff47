import type { Transaction } from "@/lib/service/database/client";

/** A journey keeps the evidence of its latest walk of each verdict, and of its incidents. Every document stays. */
export async function pruneEvidence(tx: Transaction, journeyId: string): Promise<void> {
  const pruned = await tx.$queryRaw<{ runId: string }[]>`
    UPDATE "JourneyWalk" walk SET "hasEvidence" = false
    WHERE "journeyId" = ${journeyId} AND "hasEvidence"
      AND EXISTS (
        SELECT FROM "JourneyWalk" later
        WHERE later."journeyId" = ${journeyId} AND later.verdict = walk.verdict AND later."endedAt" > walk."endedAt")
      AND NOT EXISTS (
        SELECT FROM "Incident"
        WHERE "journeyId" = ${journeyId}
          AND walk."runId" IN ("beforeRunId", "firstRunId", "confirmingRunId", "closingRunId"))
      AND NOT EXISTS (SELECT FROM "Dispute" WHERE "runId" = walk."runId")
    RETURNING "runId"`;
  if (pruned.length === 0) return;
  const where = { runId: { in: pruned.map(({ runId }) => runId) } };
  await tx.runEvidence.deleteMany({ where });
  await tx.runEvent.deleteMany({ where });
  // The retention sweep deletes a blob that has no run, wherever its bytes are.
  await tx.blob.updateMany({ where, data: { runId: null } });
}
