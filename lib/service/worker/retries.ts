import type { Engine } from "@/lib/run/vocabulary";
import type { Run } from "@/lib/service/database/generated/client";
import { MINUTE, SECOND } from "@/lib/service/time";

const RETRIES = 2;
const WHOLE_TIME_MS: Record<Engine, number> = { scan: 115 * SECOND, walk: 115 * SECOND, deep: 40 * MINUTE };
const SLOW_FAILURE_MS = 30 * SECOND;

export function mayRetry(run: Run): boolean {
  return run.failures < RETRIES;
}

/** An attempt that used the run's whole time, or hung just as the last one did, would only do so again. */
export function seemsTransient(run: Run, failure: string, tookMs: number): boolean {
  const hungAgain = failure === run.lastError && tookMs >= SLOW_FAILURE_MS;
  return tookMs < WHOLE_TIME_MS[run.engine] && !hungAgain;
}
