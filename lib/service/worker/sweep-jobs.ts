import { boss } from "@/lib/service/queue/boss";
import { applyRetention } from "@/lib/service/storage/retention";
import { HOUR, MINUTE, SECOND } from "@/lib/service/time";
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
];
