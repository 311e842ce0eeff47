import { setTimeout as delay } from "node:timers/promises";
import { LIMITS } from "@/lib/net/limits";
import type { Move, Obstacle } from "@/lib/run/walk-evidence";
import type { Patience } from "./browser/eyes";
import type { GuardedBrowser } from "./browser/guarded-browser";
import type { Journal } from "./journal";
import type { PageElement } from "./view/element";
import type { View } from "./view/view";

/** What every move needs. */
export interface Shopper {
  browser: GuardedBrowser;
  journal: Journal;
  /** After this time nothing new is begun, so that what is under way can end within the walk's limit. */
  lastStartAt: number;
  /** Is shown each control before it is pressed, and throws to forbid it. */
  vet?(view: View, control: PageElement, kind: Move["kind"]): void;
}

/** A move could not be made. */
export class Stopped extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle.detail);
  }
}

export function isOutOfTime(shopper: Shopper): boolean {
  return Date.now() > shopper.lastStartAt;
}

/** Gives a server that failed the time to recover. */
export function pauseBeforeSecondTry({ browser }: Shopper): Promise<void> {
  browser.gate.noteHold(LIMITS.secondTryPauseMs);
  return delay(LIMITS.secondTryPauseMs, undefined, { signal: browser.access.signal });
}

export const CONFIRM_LIMIT_MS = 12_000;

/** How long to watch a page in each situation. Each ends sooner when nothing is under way. */
export const PATIENCE = {
  /** For a page to draw itself. */
  page: (since: number): Patience => ({ since, limitMs: 10_000, timerMs: 4000, quietMs: [120, 400] }),
  /** For a choice or a closed dialog to take effect. */
  reaction: (since: number): Patience => ({ since, limitMs: 5000, timerMs: 1500, quietMs: [30, 60] }),
  /** For a click to be confirmed, or a cart to fill. To conclude that it never will takes more certainty. */
  confirmation: (since: number): Patience => ({
    since,
    limitMs: CONFIRM_LIMIT_MS,
    timerMs: CONFIRM_LIMIT_MS,
    quietMs: [400, 3000],
  }),
} as const;
