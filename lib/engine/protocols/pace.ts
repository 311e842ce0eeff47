import { setTimeout as sleep } from "node:timers/promises";

/** All the waiting that one run gives to one protocol's endpoint. */
const PATIENCE_MS = 45_000;

/** Keeps to an endpoint's `Retry-After`. */
export class Pace {
  private patienceMs = PATIENCE_MS;

  constructor(public resumeAt = 0) {}

  holdFor(ms: number): void {
    this.resumeAt = Math.max(this.resumeAt, Date.now() + ms);
  }

  /** For an endpoint that keeps refusing however long we wait. */
  giveUp(): void {
    this.holdFor(2 * PATIENCE_MS);
    this.patienceMs = 0;
  }

  /** False, at once, when the endpoint asked for a longer wait than the run has. */
  async awaitTurn(signal: AbortSignal): Promise<boolean> {
    const ms = this.resumeAt - Date.now();
    if (ms <= 0) return true;
    if (ms > this.patienceMs) return false;
    this.patienceMs -= ms;
    return sleep(ms, true, { signal }).catch(() => false);
  }
}
