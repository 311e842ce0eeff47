import { judgeSaved } from "@/lib/engine/judge-saved";
import { evidenceSchema } from "@/lib/run/evidence";
import { db, transaction } from "@/lib/service/database/client";
import { createRun } from "@/lib/service/runs/create";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import { eventually } from "@/tests/support/programs";

export function queueRun(fields = {}) {
  return transaction((tx) => createRun(tx, { url: "shop.example", engine: "scan", purpose: "visitor", ...fields }));
}

export function reload(id) {
  return db().run.findUniqueOrThrow({ where: { id } });
}

export function whenFinished(id) {
  return eventually(() => db().run.findFirst({ where: { id, state: "finished" } }));
}

/** Scores a stored run again, which needs its evidence and every body that the evidence names. */
export async function regradeStored(id) {
  return judgeSaved(await findEvidence(id), storedBlobs(id));
}

export async function findEvidence(runId) {
  return evidenceSchema.parse((await db().runEvidence.findUniqueOrThrow({ where: { runId } })).evidence);
}
