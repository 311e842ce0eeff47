import { z } from "zod";
import type { PartStore, RunResult } from "@/lib/engine/options";
import { readInThreadsFrom } from "@/lib/engine/reading/read";
import { effortSchema, seedSchema } from "@/lib/run/deep-vocabulary";
import { journeyChoiceSchema } from "@/lib/run/journey-choice";
import { recheckClaims } from "@/lib/service/claims/recheck";
import { consentFactsFor } from "@/lib/service/consent/facts";
import { db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { log } from "@/lib/service/log";
import { storeNetwork } from "@/lib/service/network";
import { openTestOrder } from "@/lib/service/orders/test-order-code";
import { WATCH_PURPOSES } from "@/lib/service/runs/create";
import { recordProgress } from "@/lib/service/runs/progress";
import { settings } from "@/lib/service/settings";
import type { PendingBlobs } from "@/lib/service/storage/run-blobs";
import { wayInFor } from "@/lib/service/stores/way-in";
import { loadEngine } from "./engines";

export const storedOptionsSchema = z.object({
  ...journeyChoiceSchema.shape,
  tryRoutes: z.boolean().optional(),
  seed: seedSchema.optional(),
  effort: effortSchema.optional(),
});

/** A part is saved after the blobs that it names, and never by an attempt that was cut short or has lost its lease. */
function partStore(run: Run, blobs: PendingBlobs, signal: AbortSignal): PartStore {
  return {
    async load(name) {
      return (await db().runPart.findUnique({ where: { runId_name: { runId: run.id, name } } }))?.value ?? null;
    },
    async save(name, value) {
      signal.throwIfAborted();
      await blobs.flush();
      const saved = await db().$executeRaw`
        INSERT INTO "RunPart" ("runId", name, value)
        SELECT id, ${name}, ${JSON.stringify(value)}::json FROM "Run"
        WHERE id = ${run.id} AND attempt = ${run.attempt} AND state = 'running' FOR SHARE
        ON CONFLICT ("runId", name) DO UPDATE SET value = excluded.value`;
      if (saved === 0) throw new Error("The run has passed to a later attempt.");
    },
  };
}

/** Hands a stored run to its engine, with the service's consent records, storage and progress. */
export async function runEngine(run: Run, blobs: PendingBlobs, signal: AbortSignal): Promise<RunResult> {
  const { url, userId } = run;
  const isForIndex = run.purpose === "index";
  const isPaid = run.orderId !== null || WATCH_PURPOSES.includes(run.purpose);
  if (userId !== null && (isPaid || isForIndex)) await recheckClaims(userId, url);
  readInThreadsFrom(1);
  const engine = await loadEngine(run.engine);
  let progressStored = Promise.resolve();
  try {
    return await engine(url, {
      ...storedOptionsSchema.parse(run.options),
      testOrder: openTestOrder(run.options),
      consent: (address) => consentFactsFor(address, userId),
      // The index shows a store as anyone meets it.
      wayIn: userId === null || isForIndex ? undefined : await wayInFor(userId, url),
      question: run.question ?? undefined,
      models: settings().models,
      appUrl: settings().APP_URL,
      signingKey: settings().SIGNING_KEY,
      chromiumPath: settings().CHROMIUM_PATH,
      network: storeNetwork(),
      networkProfile: settings().networkProfile,
      blobs,
      parts: partStore(run, blobs, signal),
      signal,
      onProgress(event) {
        progressStored = progressStored
          .then(() => recordProgress(run, event))
          .catch((err) => log.warn({ err, runId: run.id }, "A line of progress was lost"));
      },
    });
  } finally {
    await progressStored;
  }
}
