import { cache } from "react";
import { currentViewer } from "@/app/viewer";
import type { RunDocument } from "@/lib/run/document";
import type { Run } from "@/lib/service/database/generated/client";
import { findVisibleRun } from "@/lib/service/reports/access";
import { documentOf } from "@/lib/service/runs/read";

/** A finished run that the viewer may see. */
export interface ShownRun {
  run: Run;
  document: RunDocument;
  share: string | null;
}

export const findShownRun = cache(async (runId: string, share: string | null): Promise<ShownRun | null> => {
  const visible = await findVisibleRun(runId, await currentViewer(), share);
  const document = visible && documentOf(visible.run);
  return visible && document ? { run: visible.run, document, share } : null;
});
