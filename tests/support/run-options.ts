import { memoryBlobs } from "@/lib/engine/blob-stores";
import type { RunOptions } from "@/lib/engine/options";
import type { RunDocument } from "@/lib/run/document";
import { loopbackNetwork } from "./loopback-network";

/** Options under which a store on loopback is our own, and no other name resolves. */
export function localRunOptions(overrides: Partial<RunOptions> = {}): RunOptions {
  return {
    consent: () => ({ loopbackIsOwn: true }),
    blobs: memoryBlobs(),
    appUrl: "https://shopper.example",
    network: loopbackNetwork({}),
    ...overrides,
  };
}

export function resultsOf(run: RunDocument): Record<string, string> {
  return Object.fromEntries(run.checks.map(({ id, result }) => [id, result]));
}
