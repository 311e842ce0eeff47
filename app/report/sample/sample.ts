import type { BlobName } from "@/lib/run/blobs";
import { type RunDocument, runDocumentSchema } from "@/lib/run/document";
import recorded from "./run.json";

export const SAMPLE_PATH = "/report/sample";

/** A real walk of the broken demo store, written by scripts/record-sample.ts. */
export function sampleRun(): RunDocument {
  return runDocumentSchema.parse(recorded);
}

export function sampleImageUrl(name: BlobName): string {
  return `/sample/${name}`;
}
