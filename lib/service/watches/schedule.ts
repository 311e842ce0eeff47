import { type Transaction, transaction } from "@/lib/service/database/client";
import type { Journey, WatchInterval } from "@/lib/service/database/generated/client";
import { queueWalk } from "./queue-walk";
import { isRunning, standingsOf } from "./standing";
import { nextStart } from "./timetable";

/** Small enough that no transaction holds the embedded database up. */
const BATCH = 25;

type DueJourney = Journey & { interval: WatchInterval; userId: string };

async function startBatch(tx: Transaction, now: Date): Promise<number> {
  const due = await tx.$queryRaw<DueJourney[]>`
    SELECT journey.*, watch.interval, store."userId"
    FROM "Journey" journey JOIN "StoreWatch" watch USING ("storeId") JOIN "Store" store ON store.id = "storeId"
    WHERE "nextDueAt" <= ${now} ORDER BY "nextDueAt" LIMIT ${BATCH} FOR UPDATE OF journey SKIP LOCKED`;
  if (due.length === 0) return 0;
  const standings = await standingsOf(tx, [...new Set(due.map(({ userId }) => userId))], now);
  for (const journey of due) {
    const nextDueAt = nextStart(journey.number, journey.interval, now);
    await tx.journey.updateMany({ where: { id: journey.id }, data: { nextDueAt } });
    if (journey.pendingRunId === null && isRunning(standings.get(journey.storeId))) {
      await queueWalk(tx, journey, journey.userId, "schedule");
    }
  }
  return due.length;
}

/** Queues each due journey once, however long it is overdue and however many schedulers ask. */
export async function startDueJourneys(now: Date = new Date()): Promise<void> {
  while ((await transaction((tx) => startBatch(tx, now))) === BATCH);
}
