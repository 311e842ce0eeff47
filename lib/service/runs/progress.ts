import { setTimeout as sleep } from "node:timers/promises";
import { type ProgressEvent, progressEventSchema } from "@/lib/run/vocabulary";
import { DATABASE_NOW, db, type Queryable } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";

export type StoredProgress = ProgressEvent & { id: number };

const FIRST_POLL_MS = 50;
const SLOWEST_POLL_MS = 500;

/** Numbers the line and stores it, unless the run has passed to a later attempt. */
export async function recordProgress(run: Run, event: ProgressEvent, client: Queryable = db()): Promise<void> {
  await client.$executeRaw`
    WITH counted AS (
      UPDATE "Run" SET "eventCount" = "eventCount" + 1
      WHERE id = ${run.id} AND attempt = ${run.attempt} AND state <> 'finished' RETURNING id, "eventCount")
    INSERT INTO "RunEvent" ("runId", number, event, "createdAt")
    SELECT id, "eventCount", ${JSON.stringify(event)}::json, ${DATABASE_NOW} FROM counted`;
}

export async function listProgress(runId: string, afterId = 0): Promise<StoredProgress[]> {
  const rows = await db().runEvent.findMany({ where: { runId, number: { gt: afterId } }, orderBy: { number: "asc" } });
  return rows.map((row) => ({ ...progressEventSchema.parse(row.event), id: row.number }));
}

/**
 * Yields each new line, "waiting" whenever there is none, and at last "finished". It polls, since neither a pooling
 * proxy nor the embedded database carries LISTEN.
 */
export async function* followProgress(
  runId: string,
  afterId: number,
): AsyncGenerator<StoredProgress | "waiting" | "finished", void> {
  let seen = afterId;
  for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 1.1, SLOWEST_POLL_MS)) {
    const run = await db().run.findUnique({ where: { id: runId }, select: { state: true, eventCount: true } });
    if (run && run.eventCount > seen) {
      const lines = await listProgress(runId, seen);
      seen = Math.max(run.eventCount, lines.at(-1)?.id ?? 0);
      yield* lines;
    }
    if (!run || run.state === "finished") return yield "finished";
    yield "waiting";
    await sleep(pause);
  }
}
