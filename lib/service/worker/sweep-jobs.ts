import { announceReruns } from "@/lib/service/disputes/announce-reruns";
import { sweepNotices } from "@/lib/service/notices/queue";
import { sweepOrders } from "@/lib/service/orders/sweep";
import { boss } from "@/lib/service/queue/boss";
import { sweepExpiredLinks } from "@/lib/service/sign-in/sweep";
import { applyRetention } from "@/lib/service/storage/retention";
import { recordIndexEntries } from "@/lib/service/store-index/entries";
import { HOUR, MINUTE, SECOND } from "@/lib/service/time";
import { sweepWeeklyScans } from "@/lib/service/weekly/sweep";
import { recoverLapsedRuns } from "./end-attempt";

export interface SweepJob {
  name: string;
  everyMs: number;
  /** Must be safe to repeat, and to overlap with a slow earlier call. */
  run(): Promise<unknown>;
}

export const SWEEP_JOBS: SweepJob[] = [
  { name: "leases", everyMs: 2 * SECOND, run: recoverLapsedRuns },
  { name: "queue", everyMs: 10 * MINUTE, run: () => boss().maintain() },
  { name: "retention", everyMs: HOUR, run: () => applyRetention() },
  { name: "expired-links", everyMs: HOUR, run: () => sweepExpiredLinks() },
  { name: "orders", everyMs: 20 * SECOND, run: () => sweepOrders() },
  { name: "disputes", everyMs: 5 * MINUTE, run: () => announceReruns() },
  { name: "weekly", everyMs: MINUTE, run: () => sweepWeeklyScans() },
  { name: "index", everyMs: 10 * MINUTE, run: () => recordIndexEntries() },
  { name: "notices", everyMs: MINUTE, run: () => sweepNotices() },
];
