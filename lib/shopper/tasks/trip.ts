import type { LiveEnding, LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveCart } from "@/lib/run/live-task";
import type { Obstacle } from "@/lib/run/walk-evidence";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { emptyWalkLog, Journal } from "../journal";
import { NO_ORDERS } from "../ordering-addresses";
import type { Shopper } from "../shopper";
import { blankView, type View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { type TestDetails, testDetailsFor } from "./test-details";
import { vetBeforeCheckout } from "./vetting";

/** What the audit learned of the store before any task. */
export interface StoreKnowledge {
  homeUrl: string;
  currency: string | null;
  /** Addresses that are known to be pages, and so may be opened. */
  pages: readonly string[];
  /** The names of controls that the walk saw add an item or lead to the checkout. */
  provenControls: readonly string[];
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
  view: View;
  /** When the page in view was asked for. */
  since = Date.now();
  /** Once true, it stays so. */
  isInCheckout = false;
  hasGivenDetails = false;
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
    this.shopper = {
      browser,
      journal,
      lastStartAt,
      vet: (view, control, kind) => {
        // In the checkout, each control is judged by its stricter rules before it comes here.
        if (!this.isInCheckout) vetBeforeCheckout({ view, control, kind }, store.provenControls);
      },
    };
    this.details = testDetailsFor(store.currency);
    this.view = blankView("about:blank", Date.now());
    this.openable = new Set([store.homeUrl, ...store.pages]);
    browser.gate.forbid((request) =>
      this.openable.has(request.url) && request.method === "GET" ? null : NO_ORDERS(request),
    );
  }

  ended(kind: LiveEnding["kind"], detail: string): Ended {
    return new Ended({ kind, detail, url: this.view.url, obstacle: null });
  }
}

/** What we could not measure is our limit, and so is a rule of robots.txt that we keep. */
export function endingAt(obstacle: Obstacle): LiveEnding {
  const isOurs = obstacle.kind === "environment" || obstacle.kind === "robots_closed";
  return { kind: isOurs ? "our_limit" : "obstacle", detail: obstacle.detail, url: obstacle.url, obstacle };
}
