import { type RunDocument, runDocumentSchema } from "@/lib/run/document";
import { type Evidence, evidenceSchema } from "@/lib/run/evidence";
import { db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";

/** Null until the run has finished. */
export function documentOf(run: Pick<Run, "document">): RunDocument | null {
  return run.document === null ? null : runDocumentSchema.parse(run.document);
}

export function reportUrl(runId: string): string {
  return `${settings().APP_URL}/report/${runId}`;
}

/** Null once retention has deleted it, and for a run whose every attempt was lost. */
export async function findEvidence(runId: string): Promise<Evidence | null> {
  const saved = await db().runEvidence.findUnique({ where: { runId } });
  return saved ? evidenceSchema.parse(saved.evidence) : null;
}
