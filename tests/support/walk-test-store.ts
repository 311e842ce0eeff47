import { parseOwnStores } from "@/lib/consent/own-stores";
import { runWalk } from "@/lib/engine/walk";
import type { RunDocument } from "@/lib/run/document";
import type { JourneyChoice } from "@/lib/run/journey-choice";
import { type StoreLog, startStore } from "@/tests/stores/kit";
import type { TestStore } from "@/tests/stores/test-store";
import { type Comparison, compareWithLog } from "@/tests/stores/verdict";
import { localRunOptions } from "./run-options";

/** Starts a test store, walks it in Chromium, and holds the verdict against the store's own log. */
export async function walkTestStore(
  entry: TestStore,
  journey: JourneyChoice = {},
): Promise<Comparison & { run: RunDocument; log: StoreLog }> {
  const store = await startStore(entry.definition);
  try {
    const consent = () => ({ ownStores: parseOwnStores(store.ownStores) });
    const { run } = await runWalk(store.url, localRunOptions({ consent, ...journey }));
    return { ...compareWithLog(entry, store.log, run), run, log: store.log };
  } finally {
    await store.close();
  }
}
