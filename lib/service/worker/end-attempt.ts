import { READING_LIMIT } from "@/lib/engine/aborts";
import type { RunDocument } from "@/lib/run/document";
import type { Evidence } from "@/lib/run/evidence";
import type { Engine } from "@/lib/run/vocabulary";
import { transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { announceReruns } from "@/lib/service/disputes/announce-reruns";
import { log } from "@/lib/service/log";
import { settleOrderOfRun } from "@/lib/service/orders/settle";
import { enqueue } from "@/lib/service/queue/enqueue";
import { heldBy, seizeLapsedRuns } from "@/lib/service/queue/lease";
import { recordProgress } from "@/lib/service/runs/progress";
import { recordIndexEntries } from "@/lib/service/store-index/entries";
import { MINUTE, SECOND } from "@/lib/service/time";
import { recordWalk } from "@/lib/service/watches/record";
import { compareWeeklyScan } from "@/lib/service/weekly/compare";
import { stoppedRunDocument } from "./stopped-run";

/** Called once a run's end is committed. A crash can skip them, so each has a sweep job that makes up for it. */
const AFTER_RUN: ((runId: string) => Promise<void>)[] = [
  settleOrderOfRun,
  announceReruns,
  compareWeeklyScan,
  recordWalk,
  recordIndexEntries,
];

const RETRIES = 2;
const WHOLE_TIME_MS: Record<Engine, number> = { scan: 115 * SECOND, walk: 115 * SECOND, deep: 40 * MINUTE };
const SLOW_FAILURE_MS = 30 * SECOND;

export function mayRetry(run: Run): boolean {
  return run.failures < RETRIES;
}

/** An attempt that used the run's whole time or a thread's, or hung just as the last one did, would only do so again. */
export function seemsTransient(run: Run, failure: string, tookMs: number): boolean {
  const hungAgain = failure === run.lastError && tookMs >= SLOW_FAILURE_MS;
  return tookMs < WHOLE_TIME_MS[run.engine] && !hungAgain && !failure.includes(READING_LIMIT);
}

const RETRY_DELAY_SECONDS = 2;
const RELEASED = { leaseUntil: null, browserLock: null };

/** Ends a run, once: the result of an attempt that has lost its lease is dropped. */
export async function finishRun(run: Run, document: RunDocument, evidence?: Evidence): Promise<void> {
  const { status, overall_score: score, grade, verdict, rubric_version: rubricVersion } = document;
  const finished = await transaction(async (tx) => {
    const data = {
      ...RELEASED,
      state: "finished",
      finishedAt: new Date(),
      status,
      score,
      grade,
      verdict,
      rubricVersion,
    } as const;
    const { count } = await tx.run.updateMany({ where: heldBy(run), data });
    if (count === 0) return false;
    // As text, because Prisma's own JSON fields refuse the half of an emoji that a cut-off quotation can end in.
    await tx.$executeRaw`UPDATE "Run" SET document = ${JSON.stringify(document)}::json WHERE id = ${run.id}`;
    if (evidence) {
      await tx.$executeRaw`
        INSERT INTO "RunEvidence" ("runId", evidence, "createdAt")
        VALUES (${run.id}, ${JSON.stringify(evidence)}::json, ${data.finishedAt})`;
    }
    if (run.engine === "deep") await tx.runPart.deleteMany({ where: { runId: run.id } });
    return true;
  });
  const fields = { runId: run.id, attempt: run.attempt, status, reason: document.incomplete_reason };
  log.info(fields, finished ? "Run finished" : "A late result was dropped");
  if (!finished) return;
  for (const task of AFTER_RUN) {
    await task(run.id).catch((err) => log.error({ err, runId: run.id }, "A task after a run failed"));
  }
}

/** Gives a run back to the queue. With a `failure` it uses up a retry; without, it was only interrupted. */
export async function requeueRun(run: Run, failure?: string): Promise<void> {
  const counted = failure === undefined ? {} : { failures: run.failures + 1, lastError: failure.replaceAll("\0", "") };
  await transaction(async (tx) => {
    const { count } = await tx.run.updateMany({
      where: heldBy(run),
      data: { ...RELEASED, ...counted, state: "queued" },
    });
    if (count === 0) return;
    const message = failure ? "Something failed on our side, so we are trying again." : "Moving to another server.";
    await recordProgress(run, { step: "retry", message, at: new Date().toISOString() }, tx);
    await enqueue(tx, run, failure ? RETRY_DELAY_SECONDS * (run.failures + 1) : 0);
  });
  log.warn({ runId: run.id, attempt: run.attempt, failure }, "Run queued again");
}

/** For an attempt that left no result: tries again, or ends the run as our own error. */
export function failAttempt(run: Run, detail: string): Promise<void> {
  if (mayRetry(run)) return requeueRun(run, detail);
  return finishRun(run, stoppedRunDocument(run, { reason: "runtime_error", detail }));
}

export async function recoverLapsedRuns(): Promise<void> {
  for (const run of await seizeLapsedRuns()) {
    await failAttempt(run, "Something failed on our side: the server that ran the test stopped.").catch((err) =>
      log.error({ err, runId: run.id }, "A lapsed run could not be recovered yet"),
    );
  }
}
