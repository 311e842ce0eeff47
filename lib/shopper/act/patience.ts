import { setTimeout as delay } from "node:timers/promises";
import { LIMITS } from "@/lib/net/limits";
import type { Wait } from "../action";
import type { Patience } from "../browser/eyes";
import type { GuardedBrowser } from "../browser/guarded-browser";

const CONFIRM_LIMIT_MS = 12_000;
const MASK_LIMIT_MS = 10_000;

/** How long to watch a page in each situation. Each ends sooner when nothing is under way. */
export const PATIENCE: Record<Wait["patience"], (since: number) => Patience> = {
  /** For a page to draw itself. */
  page: (since) => ({ since, limitMs: 10_000, timerMs: 4000, quietMs: [120, 400] }),
  /** For a page to become able to react. */
  scripts: (since) => ({ since, limitMs: 10_000, timerMs: 8000, quietMs: [120, 400] }),
  /** For what a script adds just after the rest. */
  markup: (since) => ({ since, limitMs: 10_000, timerMs: 2000, quietMs: [30, 60] }),
  /** For prices and options that arrive just after the rest, without waiting out a page that never rests. */
  touches: (since) => ({ since, limitMs: 2000, timerMs: 600, quietMs: [60, 200] }),
  /** For a choice or a closed dialog to take effect. */
  reaction: (since) => ({ since, limitMs: 5000, timerMs: 1500, quietMs: [30, 60] }),
  /** For what a page sends a moment after it has answered. */
  deferred: (since) => ({ since, limitMs: 5000, timerMs: 3000, quietMs: [30, 60] }),
  /** For a click to be confirmed, or a cart to fill. To conclude that it never will takes more certainty. */
  confirmation: (since) => ({ since, limitMs: CONFIRM_LIMIT_MS, timerMs: CONFIRM_LIMIT_MS, quietMs: [400, 3000] }),
  /** For a request that is on its way. */
  answer: (since) => ({ since, limitMs: LIMITS.requestMs, timerMs: 0, quietMs: [30, 60] }),
  /** For a mask to lift, which it may do at any time and for no reason that we can see. */
  mask: (since) => ({ since, limitMs: MASK_LIMIT_MS, timerMs: MASK_LIMIT_MS, quietMs: [MASK_LIMIT_MS, MASK_LIMIT_MS] }),
};

/** A pause of our own, which is never counted as the store's time. */
export function pause({ gate, access }: GuardedBrowser, ms: number): Promise<void> {
  gate.noteHold(ms);
  return delay(ms, undefined, { signal: access.signal });
}
