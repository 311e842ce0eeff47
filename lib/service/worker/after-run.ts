import { announceReruns } from "@/lib/service/disputes/announce-reruns";
import { settleOrderOfRun } from "@/lib/service/orders/settle";
import { recordIndexEntries } from "@/lib/service/store-index/entries";
import { compareWeeklyScan } from "@/lib/service/weekly/compare";

/** Called once a run's end is committed. A crash can skip them, so each has a sweep job that makes up for it. */
export const AFTER_RUN: ((runId: string) => Promise<void>)[] = [
  settleOrderOfRun,
  announceReruns,
  compareWeeklyScan,
  recordIndexEntries,
];
