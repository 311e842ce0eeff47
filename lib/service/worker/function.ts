import { setTimeout as sleep } from "node:timers/promises";
import type { Run } from "@/lib/service/database/generated/client";
import { log } from "@/lib/service/log";
import { LANES, type Lane } from "@/lib/service/queue/boss";
import { wakeFunction } from "@/lib/service/queue/enqueue";
import { countQueued, leaseNextRun } from "@/lib/service/queue/lease";
import { settings } from "@/lib/service/settings";
import { SECOND } from "@/lib/service/time";
import { executeRun, type Interruption, WIND_DOWN_MS } from "./execute-run";
import { sweep } from "./sweep";

/** Long enough for a retry's delay to pass. */
const WAIT_FOR_RUN_MS = 6 * SECOND;
const POLL_MS = 500;
/** Kept back from the function's time to stop the engine and save. */
const RESERVE_MS = 2 * WIND_DOWN_MS;

async function awaitRun(lane: Lane): Promise<Run | null> {
  for (let waited = 0; waited < WAIT_FOR_RUN_MS && (await countQueued())[lane] > 0; waited += POLL_MS) {
    const run = await leaseNextRun(lane);
    if (run) return run;
    await sleep(POLL_MS);
  }
  return null;
}

/** One invocation executes one run, inside the function's time limit, and then wakes the next if any run waits. */
export async function executeInFunction(lane: Lane): Promise<void> {
  const limitMs = settings().FUNCTION_SECONDS * SECOND;
  const interrupt = new AbortController();
  const reason: Interruption = "function time limit";
  const deadline = setTimeout(() => interrupt.abort(reason), Math.max(limitMs - RESERVE_MS, limitMs / 2));
  try {
    const run = await awaitRun(lane);
    if (!run) return;
    await executeRun(run, interrupt.signal);
    if ((await countQueued())[lane] > 0) await wakeFunction(lane);
  } catch (err) {
    log.error({ err, lane }, "An invocation failed");
  } finally {
    clearTimeout(deadline);
  }
}

/** What the cron route does: the periodic jobs, then invocations for the runs that still wait. */
export async function sweepAndWake(): Promise<void> {
  await sweep();
  const queued = await countQueued();
  const most: Record<Lane, number> = { browser: settings().WORKER_BROWSERS, scan: settings().WORKER_SCANS };
  const lanes = LANES.flatMap((lane) => Array<Lane>(Math.min(queued[lane], most[lane])).fill(lane));
  await Promise.all(lanes.map(wakeFunction));
}
