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

/** One page's address with either scheme, and with or without `www.`. */
export function spellingsOf(url: string): string[] {
  const rest = url.replace(/^https?:\/\/(www\.)?/, "");
  return ["https://", "https://www.", "http://", "http://www."].map((start) => start + rest);
}
