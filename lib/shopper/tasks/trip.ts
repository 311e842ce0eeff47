import { endingAt, obstacleOn } from "@/lib/checks/deep/live/judge-ending";
import type { Attempt, Goal } from "@/lib/run/attempt";
import type { Grounds, LiveEnding, LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveCart } from "@/lib/run/live-task";
import type { Obstacle } from "@/lib/run/walk-evidence";
import type { Plan } from "../action";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { emptyWalkLog, Journal } from "../journal";
import { pursue } from "../loop";
import type { WantedItem } from "../read/wanted-item";
import { Shopper } from "../shopper";
import { excerpt } from "../view/controls";
import type { View } from "../view/view";
import { hasTestPlace, type TestDetails, testDetailsFor } from "./test-details";

/** What the audit learned of the store before any task. */
export interface StoreKnowledge {
  homeUrl: string;
  currency: string | null;
  /** Addresses that are known to be pages, and so may be opened. */
  pages: readonly string[];
  /** By which another product is known in a cart. */
  products: readonly { url: string; name: string }[];
}

/** The harness will not do what it was asked. The run goes on. */
export class Refused extends Error {}

/** The run is over. */
export class Ended extends Error {
  constructor(readonly ending: LiveEnding) {
    super(ending.detail);
  }
}

/** A run is pictured once, at its end, after its details have been masked. */
class UnpicturedJournal extends Journal {
  override picture(): Promise<null> {
    return Promise.resolve(null);
  }
}

/** Where one task stands. It belongs to the harness: no driver sees it. */
export class Trip {
  readonly shopper: Shopper;
  readonly details: TestDetails;
  hasGivenDetails = false;
  /** Our test address is in the country that the checkout offered, or in that of the store's own currency. */
  isAddressAtHome: boolean;
  /** Each product that an add was tried for, the latest first. */
  readonly items: WantedItem[] = [];
  readonly adds: LiveRunEvidence["adds"] = [];
  cart: LiveCart | null = null;
  /** Addresses that may be opened: known pages, and the plain links seen on the way. */
  readonly openable: Set<string>;

  constructor(
    browser: GuardedBrowser,
    readonly store: StoreKnowledge,
    lastStartAt: number,
  ) {
    const journal = new UnpicturedJournal(browser, emptyWalkLog());
    journal.begin("cart");
    this.shopper = new Shopper(browser, journal, lastStartAt);
    this.details = testDetailsFor(store.currency);
    this.isAddressAtHome = hasTestPlace(store.currency);
    this.openable = new Set([store.homeUrl, ...store.pages]);
  }

  get view(): View {
    return this.shopper.view;
  }

  /** Once true, it stays so. */
  get isInCheckout(): boolean {
    return this.shopper.phase === "details" || this.shopper.phase === "test-order";
  }

  /** Runs a plan through the shopper's loop, and gives its result with its attempts. Throws where the visit is over. */
  async pursue<Result>(goal: Goal, plan: Plan<Result>): Promise<{ result: Result | null; attempts: Attempt[] }> {
    const start = this.shopper.attempts.length;
    const result = await pursue(this.shopper, goal, plan);
    const attempts = this.shopper.attempts.slice(start);
    const ordered = attempts.find(({ order_seen }) => order_seen)?.order_seen;
    if (ordered)
      throw this.ended(
        "order_placed",
        `A control that did not say so placed an order: the store answered “${excerpt(ordered)}”. Please cancel it.`,
      );
    return { result, attempts };
  }

  /** Ends the run where the store has handed off to a payment processor. */
  throwIfHandedOff(): void {
    const host = this.shopper.attempts.at(-1)?.handoff?.host;
    if (host) throw this.ended("stop_point", `The store handed off to ${host} for payment, and we stopped there.`);
  }

  ended(kind: LiveEnding["kind"], detail: string): Ended {
    return new Ended({ kind, detail, url: this.view.url, obstacle: null });
  }
}

export function endedAt(obstacle: Obstacle): Ended {
  return new Ended(endingAt(obstacle));
}

/** Ends the run where these attempts show an obstacle. They are kept, so that `regrade` judges them again. */
export function throwIfStopped(grounds: Grounds): void {
  const obstacle = obstacleOn(grounds);
  if (obstacle) throw new Ended(endingAt(obstacle, grounds));
}
