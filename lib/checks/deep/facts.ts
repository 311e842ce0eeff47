import type { ReadBlob } from "@/lib/run/blobs";
import type { DeepEvidence } from "@/lib/run/evidence";

/** Everything that a deep audit's checks look at, read once from the evidence. */
export interface DeepFacts {
  evidence: DeepEvidence;
  readBlob: ReadBlob;
}
