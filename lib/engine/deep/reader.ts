import { troubleOnOpening } from "@/lib/checks/judge/find";
import { undecided } from "@/lib/checks/judge/obstacles";
import { type Page, parsePage } from "@/lib/extract/page";
import type { Obstacle, Visit } from "@/lib/run/walk-evidence";
import type { Plan, Scene } from "@/lib/shopper/action";
import { openGuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { NavigationRefused } from "@/lib/shopper/browser/navigation-gate";
import { PageHung } from "@/lib/shopper/browser/page-calls";
import { emptyWalkLog, Journal } from "@/lib/shopper/journal";
import { pursue } from "@/lib/shopper/loop";
import { openPageAt } from "@/lib/shopper/propose/open-page";
import { look } from "@/lib/shopper/propose/press";
import { renderedHtml } from "@/lib/shopper/read/rendered-html";
import { Shopper } from "@/lib/shopper/shopper";
import type { View } from "@/lib/shopper/view/view";
import type { Session } from "../session";

export type Reading = { view: View; visit: Visit; shopper: Shopper } | { obstacle: Obstacle; leftSite: boolean };

function* readPage(scene: Scene, url: string, isDrawn: (view: View) => boolean, toItsEnd: boolean): Plan {
  const isMet = yield* openPageAt(scene, url, isDrawn);
  if (toItsEnd) yield { kind: "scroll", purpose: "look", summary: "" };
  if (isMet || toItsEnd) yield look([{ patience: "touches", fromLoad: true }]);
}

export function pageOf(view: View): Page {
  return parsePage(renderedHtml(view), view.url);
}

/** Reads pages one after another in one browser, which starts when it is first needed. It presses nothing. */
export class PageReader {
  private starting: Promise<Shopper> | null = null;

  constructor(
    private readonly session: Session,
    private readonly chromiumPath?: string,
  ) {}

  shopper(): Promise<Shopper> {
    this.starting ??= openGuardedBrowser(this.session, { chromiumPath: this.chromiumPath }).then(
      (browser) => new Shopper(browser, new Journal(browser, emptyWalkLog()), Number.POSITIVE_INFINITY),
    );
    return this.starting;
  }

  /** Opens an address, and waits until `isDrawn` or until the page is done. `toItsEnd` also draws what waits on scrolling. */
  async read(url: string, isDrawn: (view: View) => boolean, { toItsEnd = false } = {}): Promise<Reading> {
    const shopper = await this.shopper();
    const { journal } = shopper;
    const start = shopper.attempts.length;
    try {
      await pursue(shopper, "find", readPage(shopper, url, isDrawn, toItsEnd));
      const openings = shopper.attempts.slice(start).filter(({ action }) => action === "open");
      const wasStopped = openings.some(
        ({ after, requests }) => after.wall || requests.some(({ kind, failure }) => kind === "page" && failure),
      );
      const obstacle = shopper.hasLoadFailed || wasStopped ? troubleOnOpening(openings) : null;
      if (obstacle) return { obstacle, leftSite: false };
      const { view } = shopper;
      const visit = journal.log.visits[await journal.visit(view)];
      if (!visit) throw new Error("A page that was read is not in the journal.");
      return { view, visit, shopper };
    } catch (error) {
      this.session.signal.throwIfAborted();
      return this.setback(url, error);
    }
  }

  private async setback(url: string, error: unknown): Promise<Reading> {
    if (error instanceof PageHung) {
      await this.close();
      return { obstacle: undecided(url, error.message), leftSite: false };
    }
    if (error instanceof NavigationRefused) {
      const detail = `It leads to ${URL.parse(error.refusal.url)?.host}, which is outside the site that we may test.`;
      return { obstacle: undecided(url, detail), leftSite: true };
    }
    throw error;
  }

  async close(): Promise<void> {
    const { starting } = this;
    this.starting = null;
    await starting?.then(
      ({ browser }) => browser.close(),
      () => undefined,
    );
  }
}
