import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { isRefusedTarget } from "@/lib/consent/refused-target";
import type { RunDocument } from "@/lib/run/document";
import type { Evidence } from "@/lib/run/evidence";
import type { Engine } from "@/lib/run/vocabulary";
import { db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { log } from "@/lib/service/log";
import { type PendingBlobs, pendingBlobs } from "@/lib/service/storage/run-blobs";
import { MINUTE, SECOND } from "@/lib/service/time";
import { failAttempt, finishRun, mayRetry, requeueRun, seemsTransient } from "./end-attempt";
import { startHeartbeat } from "./heartbeat";
import { runEngine } from "./run-engine";
import { stoppedRunDocument } from "./stopped-run";

/** Why a host can no longer carry on with a run: the reason to abort `interrupt` with. */
export type Interruption = "shutdown" | "function time limit";

interface Outcome {
  document: RunDocument;
  evidence?: Evidence;
}

/** The engines stop themselves sooner; this is for one that does not. */
const HARD_LIMIT_MS: Record<Engine, number> = { scan: 150 * SECOND, walk: 150 * SECOND, deep: 45 * MINUTE };
/** How long an aborted engine has to close its browser and hand back what it gathered. */
export const WIND_DOWN_MS = 10 * SECOND;
const SAVE_PAUSES_MS = [1, 2, 4, 8].map((seconds) => seconds * SECOND);

async function abandonOnceAborted(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, "abort");
  await sleep(WIND_DOWN_MS, undefined, { ref: false });
  throw new Error(`The engine did not stop when it was told to: ${signal.reason}`);
}

/** Never throws: a refusal and a crash are outcomes too. */
async function gather(run: Run, blobs: PendingBlobs, signal: AbortSignal): Promise<Outcome> {
  try {
    const result = await Promise.race([runEngine(run, blobs, signal), abandonOnceAborted(signal)]);
    return { document: result.run, evidence: result.evidence };
  } catch (err) {
    if (isRefusedTarget(err)) {
      const reason = err.code === "private_address" ? "environment_unreachable" : "consent_withdrawn";
      return { document: stoppedRunDocument(run, { reason, detail: err.message }) };
    }
    log.error({ err, runId: run.id }, "An engine failed");
    return { document: stoppedRunDocument(run, { reason: "runtime_error", detail: "Something failed on our side." }) };
  }
}

/** A result is worth waiting out a database's restart for. Each ending can be repeated safely. */
async function persist(run: Run, save: () => Promise<void>): Promise<void> {
  for (const pause of SAVE_PAUSES_MS) {
    try {
      return await save();
    } catch (err) {
      log.warn({ err, runId: run.id }, "A result could not be saved yet");
      await sleep(pause);
    }
  }
  await failAttempt(run, "Something failed on our side: the result could not be saved.");
}

async function countParts(run: Run): Promise<number> {
  return run.engine === "deep" ? db().runPart.count({ where: { runId: run.id } }) : 0;
}

async function attempt(run: Run, signal: AbortSignal, interrupt?: AbortSignal): Promise<void> {
  const blobs = pendingBlobs(run.id);
  const partsBefore = await countParts(run);
  const startedAt = Date.now();
  const { document, evidence } = await gather(run, blobs, signal);
  const tookMs = Date.now() - startedAt;
  const interruption: Interruption | undefined = interrupt?.reason;

  await persist(run, async () => {
    if (document.incomplete_reason === "runtime_error") {
      const isPause = interruption === "shutdown" || (interruption && (await countParts(run)) > partsBefore);
      if (isPause) return requeueRun(run);
      const failure = document.status_detail ?? "Something failed on our side.";
      if (mayRetry(run) && seemsTransient(run, failure, tookMs)) return requeueRun(run, failure);
    }
    await blobs.flush();
    await finishRun(run, document, evidence);
  });
}

/** Executes a leased run, for a worker and for a function alike. If even saving fails, the lease lapses and the sweep takes over. */
export async function executeRun(run: Run, interrupt?: AbortSignal): Promise<void> {
  log.info({ runId: run.id, engine: run.engine, site: run.site, attempt: run.attempt }, "Run started");
  const controller = new AbortController();
  const abort = (reason: string): void => controller.abort(reason);
  const onInterrupt = (): void => abort("the server that ran it had to stop.");
  const limit = setTimeout(abort, HARD_LIMIT_MS[run.engine], "it ran out of time.");
  const stopHeartbeat = startHeartbeat(run, abort);
  if (interrupt?.aborted) onInterrupt();
  interrupt?.addEventListener("abort", onInterrupt);
  try {
    await attempt(run, controller.signal, interrupt);
  } catch (err) {
    log.error({ err, runId: run.id }, "An attempt ended with nothing saved");
  } finally {
    interrupt?.removeEventListener("abort", onInterrupt);
    stopHeartbeat();
    clearTimeout(limit);
  }
}
