import type { ReadBlob } from "@/lib/run/blobs";
import type { DeepEvidence } from "@/lib/run/evidence";
import { type Facts, judgedWalk, readFacts, type Thresholds } from "../facts/facts";
import { type DrawnPage, drawnPage, readStorePages, type StorePages } from "./store-pages";

/** Everything that a deep audit's checks look at, read once from the evidence. */
export interface DeepFacts extends StorePages {
  evidence: DeepEvidence;
  readBlob: ReadBlob;
  walk: Facts;
  /** The checkout as the walk first saw it; null where it did not get there, or was handed to a payment processor. */
  checkout: DrawnPage | null;
  /** Every page that was read, once each. A check may say that something is missing from these, and no more. */
  pages: DrawnPage[];
}

export function readDeepFacts(saved: DeepEvidence, readBlob: ReadBlob, thresholds: Thresholds): DeepFacts {
  const evidence = { ...saved, walk: judgedWalk(saved.walk, thresholds) };
  const walk = readFacts(evidence.walk, readBlob, thresholds);
  const { visits, handoff } = evidence.walk.log;
  const { products, topics } = readStorePages(evidence, readBlob);
  const loaded = visits.filter(({ served }) => !served || (served.response?.status ?? 500) < 400);
  const walked = loaded.map((visit) => ({ step: visit.step, page: drawnPage(visit, readBlob) }));
  const arrived = walk.checkout.state === "done" && !handoff;
  const all = [...walked.map(({ page }) => page), ...products, ...(topics ?? []).map(({ page }) => page)];
  return {
    evidence,
    readBlob,
    walk,
    products,
    topics,
    checkout: arrived ? (walked.findLast(({ step }) => step === "checkout-entry")?.page ?? null) : null,
    pages: [...new Map(all.flatMap((page) => (page ? [[page.url, page] as const] : []))).values()],
  };
}
