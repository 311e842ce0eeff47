import { blobMediaType, blobNameSchema, blobNamesIn } from "@/lib/run/blobs";
import type { Run } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { storedBlobs } from "./run-blobs";

/** A picture that the run's document shows. The store's own pages, kept beside them, are never served. */
export async function readScreenshot(run: Run, name: string): Promise<{ bytes: Uint8Array; mediaType: string }> {
  const shown = blobNameSchema.safeParse(name).success && blobNamesIn(run.document).has(name);
  if (!shown || !blobMediaType(name).startsWith("image/")) {
    throw new ServiceError(404, "not_found", "This run has no such picture.");
  }
  const bytes = await storedBlobs(run.id).get(name);
  if (!bytes) throw new ServiceError(410, "picture_deleted", "This picture is past its time and has been deleted.");
  return { bytes, mediaType: blobMediaType(name) };
}
