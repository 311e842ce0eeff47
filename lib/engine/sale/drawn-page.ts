import { PATIENCE } from "@/lib/shopper/act/patience";
import { settle } from "@/lib/shopper/browser/eyes";
import { type GuardedBrowser, openGuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { goTo } from "@/lib/shopper/browser/hands";
import { renderedHtml } from "@/lib/shopper/read/rendered-html";
import type { RunOptions } from "../options";
import type { FoundProduct, PageSummary } from "../reading/jobs";
import { read } from "../reading/read";
import type { Session } from "../session";

export interface Drawn {
  product: FoundProduct | null;
  /** Where the first page's own script sent us, when that is outside the scope. */
  leftFor: string | null;
}

const MOST_PAGES = 3;

async function draw(browser: GuardedBrowser, url: string): Promise<PageSummary> {
  const since = Date.now();
  await goTo(browser, url);
  const html = renderedHtml(await settle(browser, PATIENCE.page(since)));
  const headers = { "content-type": "text/html; charset=utf-8" };
  return read("summarizePage", { url: browser.page.url(), headers, bodies: [Buffer.from(html)] });
}

/** A product's page as scripts draw it, found from `url` by links alone. Nothing is pressed. */
export async function drawProductPage(session: Session, options: RunOptions, url: string): Promise<Drawn> {
  const browser = await openGuardedBrowser(session, options);
  let pages = 0;
  try {
    for (let next: string | undefined = url; next && pages < MOST_PAGES; ) {
      const { product, waysOn } = await draw(browser, next);
      if (product) return { product, leftFor: null };
      if (browser.gate.refusals.some(({ inOurTab }) => inOurTab)) break;
      pages += 1;
      next = waysOn.find((link) => session.grant.inScope(link.url))?.url;
    }
  } catch {
    // A page that hangs the browser or leaves the site has shown all that it will.
    session.signal.throwIfAborted();
  } finally {
    await browser.close();
  }
  const left = browser.gate.refusals.find(({ inOurTab, failure }) => inOurTab && failure.kind === "out_of_scope");
  return { product: null, leftFor: pages === 0 ? (left?.url ?? null) : null };
}
