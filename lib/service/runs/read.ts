import { type RunDocument, runDocumentSchema } from "@/lib/run/document";
import type { Run } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";

/** Null until the run has finished. */
export function documentOf(run: Pick<Run, "document">): RunDocument | null {
  return run.document === null ? null : runDocumentSchema.parse(run.document);
}

export function reportUrl(runId: string): string {
  return `${settings().APP_URL}/report/${runId}`;
}
