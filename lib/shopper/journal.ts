import { savedHeaders } from "@/lib/net/saved-headers";
import type { BlobName } from "@/lib/run/blobs";
import type { Exchange } from "@/lib/run/exchange";
import type { StepName } from "@/lib/run/vocabulary";
import type { Move, Visit, WalkLog } from "@/lib/run/walk-evidence";
import { RUBRIC } from "@/lib/scoring/rubric";
import { screenshot } from "./browser/eyes";
import type { GuardedBrowser } from "./browser/guarded-browser";
import type { PageLoad } from "./browser/page-loads";
import { readCartCount } from "./read/cart-controls";
import { renderedHtml } from "./read/rendered-html";
import type { View } from "./view/view";

const MAX_REFUSALS = 100;
const BYTE_ORDER_MARK = Buffer.from([0xef, 0xbb, 0xbf]);

/** What the tab showed at some moment, and where. */
export type Sight = Pick<Move, "screenshot"> & Partial<Pick<Move, "url">>;

type NewMove = Pick<Move, "kind" | "summary"> & Partial<Pick<Move, "control" | "screenshot" | "url" | "at">>;

export function emptyWalkLog(): WalkLog {
  const stages = { find: null, purchase_paths: null, add: null, checkout: null, handoff: null };
  return { visits: [], moves: [], ...stages, refusals: [], script_errors: null };
}

export function timestamp(at: number = Date.now()): string {
  return new Date(at).toISOString();
}

/** Writes down what the shopper does and sees. The log is whole at every moment, so an abort loses nothing. */
export class Journal {
  private readonly steps: { step: StepName; from: number }[] = [{ step: "find", from: 0 }];
  private readonly recordedLoads = new WeakSet<PageLoad>();

  constructor(
    private readonly browser: GuardedBrowser,
    readonly log: WalkLog,
  ) {}

  get step(): StepName {
    return this.stepAt(Number.POSITIVE_INFINITY);
  }

  begin(step: StepName, from: number = Date.now()): void {
    this.steps.push({ step, from });
  }

  private stepAt(at: number): StepName {
    return this.steps.findLast(({ from }) => from <= at)?.step ?? "find";
  }

  async picture(): Promise<BlobName | null> {
    const bytes = await screenshot(this.browser);
    return bytes && this.browser.access.blobs.put(bytes, "jpg");
  }

  async sight(): Promise<Sight> {
    const url = this.browser.loads.current()?.failure ? null : this.browser.page.url();
    const isBlank = url === null || !url.startsWith("http");
    return isBlank ? { screenshot: null } : { url, screenshot: await this.picture() };
  }

  moveAt(view: View, move: NewMove): Move {
    const cart_count = this.step === "find" ? null : (readCartCount(view)?.count ?? null);
    return { step: this.step, at: timestamp(), url: view.url, control: null, screenshot: null, cart_count, ...move };
  }

  move(view: View, move: NewMove): void {
    this.log.moves.push(this.moveAt(view, move));
    this.browser.access.progress(this.step, move.summary);
  }

  /** Keeps the page as served and as rendered. Returns its place among the visits. */
  async visit(view: View): Promise<number> {
    const current = this.browser.loads.current();
    const load = current && !this.recordedLoads.has(current) ? current : null;
    if (load) this.recordedLoads.add(load);
    const rendered = view.elements.length > 0 ? Buffer.from(renderedHtml(view)) : null;
    const readyMs = load?.state === "ready" ? this.readyMs(load, view) : null;
    // A page that was given up on a script that never came would have waited for that script again.
    const { gate } = this.browser;
    const lacksHungFile =
      load !== null && gate.refusals.some(({ at, url }) => at >= load.startedAt && gate.hung.has(url));
    const isOverCap =
      lacksHungFile ||
      (readyMs ?? 0) > RUBRIC.readyCapMs ||
      load?.state === "capped" ||
      load?.failure?.kind === "timeout";
    const visit: Visit = {
      step: this.step,
      url: load?.failure ? load.finalUrl : view.url,
      at: timestamp(view.takenAt),
      served: load && (await this.exchangeOf(load, view)),
      rendered: rendered && (await this.browser.access.blobs.put(rendered, "txt")),
      ready_ms: isOverCap ? null : readyMs,
      ready_cap_hit: isOverCap,
    };
    return this.log.visits.push(visit) - 1;
  }

  /** By the page's own clock, less the time for which we held its requests back. */
  private readyMs(load: PageLoad, view: View): number | null {
    const { domReadyMs } = view.snapshot;
    const heldMs = this.browser.gate.heldMsSince(load.startedAt);
    return domReadyMs > 0 ? Math.max(0, Math.round(domReadyMs - heldMs)) : null;
  }

  private async exchangeOf(load: PageLoad, view: View): Promise<Exchange> {
    const { status, failure } = load;
    const bytes = await servedBody(load, view);
    const body = bytes && (await this.browser.access.blobs.put(bytes, "txt"));
    const headers = savedHeaders(load.headers);
    return {
      url: load.url,
      final_url: load.finalUrl,
      at: timestamp(load.startedAt),
      duration_ms: view.takenAt - load.startedAt,
      attempts: load.attempts,
      response: status === null || failure ? null : { status, headers, body, truncated: load.state === "capped" },
      failure,
    };
  }

  /** Adds what the browser noted along the way. */
  close(): void {
    const { gate, happenings } = this.browser;
    this.log.refusals = gate.refusals
      .slice(0, MAX_REFUSALS)
      .map(({ at, url, failure }) => ({ step: this.stepAt(at), url: url.slice(0, 2048), reason: failure.message }));
    this.log.script_errors = happenings.scriptErrors.map(({ at, ...error }) => ({ step: this.stepAt(at), ...error }));
  }
}

/** The browser hands over every page as UTF-8, so one served in another encoding is marked as such. */
export async function servedBody(load: PageLoad, view: View): Promise<Uint8Array | null> {
  const bytes = load.state === "ready" ? await load.body : null;
  const isRecoded = bytes && view.snapshot.characterSet !== "UTF-8" && bytes.some((byte) => byte > 127);
  return isRecoded ? Buffer.concat([BYTE_ORDER_MARK, bytes]) : bytes;
}
