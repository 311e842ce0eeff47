import { hasConsent } from "@/lib/service/consent/grant";
import { db, transaction } from "@/lib/service/database/client";
import type { Watch } from "@/lib/service/database/generated/client";
import { createRun } from "@/lib/service/runs/create";
import { DAY, fromNow } from "@/lib/service/time";
import { compareWeeklyScan } from "./compare";

const BATCH = 100;

async function startWeeklyScan(watch: Watch, now: Date): Promise<void> {
  const { userId, site, url, nextScanAt } = watch;
  // The gate allows a walk only to an owner whose claim holds, of a site that has not opted out.
  const allowed = await hasConsent({ url, engine: "walk", userId });
  await transaction(async (tx) => {
    const data = { nextScanAt: fromNow(7 * DAY, now) };
    const { count } = await tx.watch.updateMany({ where: { userId, site, nextScanAt }, data });
    if (count === 0 || !allowed) return;
    const run = await createRun(tx, { url, engine: "scan", purpose: "weekly", userId });
    await tx.watch.updateMany({ where: { userId, site }, data: { pendingRunId: run.id } });
  });
}

export async function sweepWeeklyScans(now: Date = new Date()): Promise<void> {
  const waiting = await db().watch.findMany({ where: { pendingRunId: { not: null } } });
  for (const { pendingRunId } of waiting) if (pendingRunId) await compareWeeklyScan(pendingRunId);
  const due = await db().watch.findMany({
    where: { nextScanAt: { lte: now } },
    orderBy: { nextScanAt: "asc" },
    take: BATCH,
  });
  for (const watch of due) await startWeeklyScan(watch, now);
}
