import { processorFor } from "@/lib/net/processors";
import type { Attempt, RequestRecord } from "@/lib/run/attempt";
import { PermitKeeper } from "./act/permit-keeper";
import { RequestLog } from "./act/request-log";
import type { Adviser, Scene } from "./action";
import type { GuardedBrowser } from "./browser/guarded-browser";
import type { Journal } from "./journal";
import type { Departure } from "./permits/past-cart";
import type { Situation } from "./permits/situation";
import type { WantedItem } from "./read/wanted-item";
import { blankView, type View } from "./view/view";

function wentThrough({ is_own, method, status, about }: RequestRecord): boolean {
  return is_own && about !== "aside" && (status ?? 500) < 400 && (method !== "GET" || about === "purchase");
}

/** Where one visit to a store stands. The loop changes it, and proposers see it as a `Scene`. */
export class Shopper implements Scene, Situation {
  view: View = blankView("about:blank", Date.now());
  /** The product being bought. */
  item: WantedItem | null = null;
  phase: Situation["phase"] = "browse";
  readonly departures: Departure[] = [];
  readonly attempts: Attempt[] = [];
  /** When we set out for the page in view. */
  openedAt = Date.now();
  /** The store took an order or handed off to a processor, so nothing more is done. */
  isOver = false;
  /** The owner has asked for a test order, and its button is being pressed. */
  isLicensed = false;
  readonly keeper: PermitKeeper;
  readonly requests: RequestLog;

  constructor(
    readonly browser: GuardedBrowser,
    readonly journal: Journal,
    /** After this time nothing new is begun, so that what is under way can end within the run's limit. */
    public lastStartAt: number,
    readonly adviser?: Adviser,
  ) {
    journal.log.attempts = this.attempts;
    this.keeper = new PermitKeeper(browser);
    this.requests = new RequestLog(browser);
  }

  get hasLoadFailed(): boolean {
    const load = this.browser.loads.current();
    return load !== null && (load.failure !== null || (load.status ?? 0) >= 400);
  }

  get hasAdded(): boolean {
    return (
      this.item !== null &&
      this.attempts.some(
        ({ goal, action, sign, requests }) =>
          goal !== "find" &&
          action === "press" &&
          (sign || requests.some(({ asked }) => asked) || requests.some(wentThrough)),
      )
    );
  }

  get isAddAsking(): boolean {
    const last = this.attempts.findLast(
      ({ action, result }) => (action === "press" || action === "open") && result === "done",
    );
    const isKnown = last?.purpose === "add" && last.permit === "write" && last.control?.is_identified === true;
    return isKnown && !last.sign && !last.requests.some(wentThrough);
  }

  readonly inScope = (url: string): boolean => this.browser.access.grant.inScope(url);

  readonly isOnTheWay = (url: string): boolean => this.inScope(url) || Boolean(processorFor(url));

  isOutOfTime(needsMs = 0): boolean {
    return Date.now() + needsMs > this.lastStartAt;
  }
}
