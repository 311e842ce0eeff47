import { db } from "@/lib/service/database/client";
import { ServiceError } from "@/lib/service/errors";
import { log } from "@/lib/service/log";
import { ago, DAY, SECOND } from "@/lib/service/time";

export interface QueueFigures {
  queued: number;
  running: number;
  /** Null when nothing waits. */
  oldestQueuedSeconds: number | null;
  finishedLastDay: number;
  notCompleteLastDay: number;
  /** Every worker and every cron call sweeps, so an old date means that none is running. */
  lastSweepAt: Date | null;
}

export async function queueFigures(): Promise<QueueFigures> {
  const lastDay = { state: "finished", finishedAt: { gt: ago(DAY) } } as const;
  const [queued, running, finishedLastDay, notCompleteLastDay, sweeps] = await Promise.all([
    db().run.aggregate({ where: { state: "queued" }, _count: true, _min: { createdAt: true } }),
    db().run.count({ where: { state: "running" } }),
    db().run.count({ where: lastDay }),
    db().run.count({ where: { ...lastDay, status: { not: "complete" } } }),
    db().sweep.aggregate({ _max: { startedAt: true } }),
  ]);
  const oldest = queued._min.createdAt;
  return {
    queued: queued._count,
    running,
    oldestQueuedSeconds: oldest && Math.round((Date.now() - oldest.getTime()) / SECOND),
    finishedLastDay,
    notCompleteLastDay,
    lastSweepAt: sweeps._max.startedAt,
  };
}

/** Throws a 503 unless the database answers and has been migrated. */
export async function requireHealth(): Promise<void> {
  try {
    await db().sweep.findFirst();
  } catch (err) {
    log.error({ err }, "The health check failed");
    throw new ServiceError(503, "database_unavailable", "The database does not answer, or has not been migrated.");
  }
}
