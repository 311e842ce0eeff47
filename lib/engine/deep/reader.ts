import { type Page, parsePage } from "@/lib/extract/page";
import type { Obstacle, Visit } from "@/lib/run/walk-evidence";
import { NavigationRefused, type Patience, settle, watch } from "@/lib/shopper/browser/eyes";
import { openGuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { scrollThrough } from "@/lib/shopper/browser/hands";
import { PageHung } from "@/lib/shopper/browser/page-calls";
import { emptyWalkLog, Journal } from "@/lib/shopper/journal";
import { open } from "@/lib/shopper/moves/arrive";
import { cannotTell, obstacleOf } from "@/lib/shopper/obstacles";
import { PATIENCE, type Shopper } from "@/lib/shopper/shopper";
import { renderedHtml } from "@/lib/shopper/view/rendered-html";
import type { View } from "@/lib/shopper/view/view";
import type { Session } from "../session";

export type Reading = { view: View; visit: Visit; shopper: Shopper } | { obstacle: Obstacle; leftSite: boolean };

/** For prices and options that arrive just after the rest, without waiting out a page that never rests. */
const lastTouches = (since: number): Patience => ({ since, limitMs: 2000, timerMs: 600, quietMs: [60, 200] });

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
    this.starting ??= openGuardedBrowser(this.session, this.chromiumPath).then((browser) => ({
      browser,
      journal: new Journal(browser, emptyWalkLog()),
      lastStartAt: Number.POSITIVE_INFINITY,
    }));
    return this.starting;
  }

  /** Opens an address, and waits until `isDrawn` or until the page is done. `toItsEnd` also draws what waits on scrolling. */
  async read(url: string, isDrawn: (view: View) => boolean, { toItsEnd = false } = {}): Promise<Reading> {
    const shopper = await this.shopper();
    const { browser, journal } = shopper;
    const [since, loadBefore] = [Date.now(), browser.loads.current()];
    try {
      await open(shopper, url);
      // A route in the fragment loads no page, so what shows at first is still the page before.
      if (browser.loads.current() === loadBefore) await settle(browser, PATIENCE.page(since));
      const watched = await watch(browser, PATIENCE.page(since), isDrawn);
      const hasScrolled = toItsEnd && (await scrollThrough(browser));
      const view = watched.found || hasScrolled ? await settle(browser, lastTouches(since)) : watched.view;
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
      return { obstacle: cannotTell(url, error.message), leftSite: false };
    }
    if (error instanceof NavigationRefused && error.refusal.failure.kind === "out_of_scope") {
      const detail = `It leads to ${URL.parse(error.refusal.url)?.host}, which is outside the site that we may test.`;
      return { obstacle: cannotTell(url, detail), leftSite: true };
    }
    return { obstacle: obstacleOf(error), leftSite: false };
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
