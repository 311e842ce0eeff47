import { statfs } from "node:fs/promises";
import { tmpdir } from "node:os";
import { db } from "@/lib/service/database/client";
import { databaseUnavailable, ServiceError } from "@/lib/service/errors";
import { tryLimit } from "@/lib/service/limits";
import { log } from "@/lib/service/log";
import { settings } from "@/lib/service/settings";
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

/** Room for a browser's profile, or a few segments of the embedded database's log. */
const LEAST_FREE_BYTES = 64 * 1024 * 1024;

async function requireRoom(folder: string): Promise<void> {
  const disk = await statfs(folder).catch(() => null);
  if (!disk || disk.bavail * disk.bsize >= LEAST_FREE_BYTES) return;
  log.error({ folder }, "A disk is full");
  throw new ServiceError(503, "disk_full", "A disk of this server is full.", { retryAfterSeconds: 60 });
}

/** Throws a 503 unless the disks have room and the database takes a write, which a full or read-only one does not. */
export async function requireHealth(): Promise<void> {
  await Promise.all([settings().DATA_DIR, tmpdir()].map(requireRoom));
  await tryLimit({ key: "health", limit: 0, windowMs: SECOND }).catch((error) => {
    throw databaseUnavailable(error);
  });
}
