import type { Transaction } from "@/lib/service/database/client";
import type { Journey, WalkCause } from "@/lib/service/database/generated/client";
import { enqueue, enqueueAndWake } from "@/lib/service/queue/enqueue";
import { jsonObjectSchema, storeRun } from "@/lib/service/runs/create";
import { settings } from "@/lib/service/settings";

/** Whoever changes a store's journeys holds all of them, so that two changes cannot deadlock. */
export async function lockJourneys(tx: Transaction, storeId: string): Promise<Journey[]> {
  await tx.$executeRaw`SELECT FROM "StoreWatch" WHERE "storeId" = ${storeId} FOR UPDATE`;
  await tx.$executeRaw`SELECT FROM "Journey" WHERE "storeId" = ${storeId} FOR UPDATE`;
  return tx.journey.findMany({ where: { storeId }, orderBy: { number: "asc" } });
}

/** For a locked journey with no pending run. The gate is asked when the run starts. */
export async function queueWalk(
  tx: Transaction,
  journey: Pick<Journey, "id" | "url" | "options">,
  userId: string,
  cause: WalkCause,
): Promise<string> {
  const run = await storeRun(tx, {
    url: journey.url,
    engine: "walk",
    purpose: cause === "schedule" ? "watch" : "watch_now",
    userId,
    options: jsonObjectSchema.parse(journey.options),
  });
  await tx.journeyWalk.createMany({ data: { runId: run.id, journeyId: journey.id, cause } });
  await tx.journey.updateMany({ where: { id: journey.id }, data: { pendingRunId: run.id, walkAgain: false } });
  // Among functions, the cron call starts these two kinds, and no more at once than there may be browsers.
  if (cause === "schedule") await enqueue(tx, run);
  else if (cause === "confirm") await enqueue(tx, run, settings().WATCH_CONFIRM_SECONDS);
  else await enqueueAndWake(tx, run);
  return run.id;
}
