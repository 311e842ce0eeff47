import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@/lib/service/log";
import { LANES, type Lane } from "@/lib/service/queue/boss";
import { countQueued, leaseNextRun } from "@/lib/service/queue/lease";
import { settings } from "@/lib/service/settings";
import { MINUTE, SECOND } from "@/lib/service/time";
import { executeRun, type Interruption } from "./execute-run";
import { runIfDue, SWEEP_JOBS } from "./sweep";

export interface Worker {
  /** Takes no more runs, gives those under way `SHUTDOWN_SECONDS`, and hands the rest back to the queue. */
  stop(): Promise<void>;
}

const POLL_MS = 100;
const PAUSE_AFTER_ERROR_MS = SECOND;

/** Calls `task` again and again, never twice at once, until `signal` aborts. */
async function repeat(task: () => Promise<void>, pauseMs: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const pause = await task().then(
      () => pauseMs,
      (err) => {
        log.warn({ err }, "The queue could not be read");
        return PAUSE_AFTER_ERROR_MS;
      },
    );
    await sleep(pause, undefined, { signal }).catch(() => {});
  }
}

/** Executes runs and sweeps in this process. Any number of workers can share one database. */
export function startWorker(): Worker {
  const { WORKER_BROWSERS, WORKER_SCANS, SHUTDOWN_SECONDS } = settings();
  const slots: Record<Lane, number> = { browser: WORKER_BROWSERS, scan: WORKER_SCANS };
  const busy: Record<Lane, Set<Promise<void>>> = { browser: new Set(), scan: new Set() };
  const stopping = new AbortController();
  const interrupt = new AbortController();
  setMaxListeners(0, stopping.signal, interrupt.signal);

  async function fillSlots(): Promise<void> {
    const queued = await countQueued();
    for (const lane of LANES) {
      for (let left = queued[lane]; left > 0 && busy[lane].size < slots[lane] && !stopping.signal.aborted; left--) {
        const run = await leaseNextRun(lane);
        if (!run) break;
        const execution = executeRun(run, interrupt.signal).finally(() => busy[lane].delete(execution));
        busy[lane].add(execution);
      }
    }
  }

  const loops = [
    repeat(fillSlots, POLL_MS, stopping.signal),
    ...SWEEP_JOBS.map((job) => repeat(() => runIfDue(job), Math.min(job.everyMs, MINUTE), stopping.signal)),
  ];
  log.info(slots, "Worker started");

  return {
    async stop() {
      stopping.abort();
      const patience = setTimeout(() => interrupt.abort("shutdown" satisfies Interruption), SHUTDOWN_SECONDS * SECOND);
      await Promise.all(loops);
      await Promise.all(LANES.flatMap((lane) => [...busy[lane]]));
      clearTimeout(patience);
      log.info("Worker stopped");
    },
  };
}
