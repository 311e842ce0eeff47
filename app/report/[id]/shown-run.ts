import type { RunDocument } from "@/lib/run/document";
import type { Run } from "@/lib/service/database/generated/client";

/** A finished run that the viewer may see. */
export interface ShownRun {
  run: Run;
  document: RunDocument;
  share: string | null;
}
