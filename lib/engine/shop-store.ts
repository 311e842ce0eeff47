import { judgeLog } from "@/lib/checks/judge";
import type { Abort, StoreFiles, WalkEvidence } from "@/lib/run/evidence";
import type { WalkLog } from "@/lib/run/walk-evidence";
import { RUBRIC } from "@/lib/scoring/rubric";
import type { Adviser } from "@/lib/shopper/action";
import type { GuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { NavigationRefused } from "@/lib/shopper/browser/navigation-gate";
import { PageHung } from "@/lib/shopper/browser/page-calls";
import type { Errand } from "@/lib/shopper/fill-cart";
import { emptyWalkLog, Journal } from "@/lib/shopper/journal";
import { Shopper } from "@/lib/shopper/shopper";
import { walk } from "@/lib/shopper/walk";
import { abortFor, abortForFailure } from "./aborts";
import type { readFirstRobots } from "./opening";
import type { RunOptions } from "./options";
import { RouteTrial } from "./routes/trial";
import type { Session } from "./session";
import { gatherStoreFiles, NO_STORE_FILES } from "./store-files";
import { WalkTracer } from "./trace-walk";

/** What a walk has set going before the shopper's code is there. */
export interface Outset {
  browser: Promise<GuardedBrowser>;
  opening: ReturnType<typeof readFirstRobots>;
  lastStartAt: number;
}

interface Gathered {
  home_url: string;
  files: StoreFiles;
  abort: Abort | null;
  log: WalkLog;
  tracer: WalkTracer;
  trial: RouteTrial;
}

/** Shops the store. Its evidence lacks the trace, which `tracer` adds. */
export async function shopStore(
  session: Session,
  options: RunOptions,
  outset: Outset,
): Promise<{ walked: WalkEvidence; tracer: WalkTracer }> {
  const gathered: Gathered = {
    home_url: new URL("/", session.grant.url).href,
    files: NO_STORE_FILES,
    abort: null,
    log: emptyWalkLog(),
    tracer: new WalkTracer(session, options),
    trial: new RouteTrial(session, options),
  };
  try {
    const opening = await outset.opening;
    if (opening.go) await shopWith(await outset.browser, session, options, outset.lastStartAt, gathered);
    else gathered.abort = opening.abort;
  } catch (error) {
    gathered.abort = walkAbort(error, session.signal);
  }
  const { log, tracer, trial, ...found } = gathered;
  return { walked: { ...session.baseEvidence(found), engine: "walk", log, routes: trial.evidence }, tracer };
}

function walkAbort(error: unknown, signal: AbortSignal): Abort {
  if (error instanceof PageHung && !signal.aborted) return { reason: "runtime_error", detail: error.message };
  const left = error instanceof NavigationRefused && abortForFailure(error.refusal.failure, error.refusal.url);
  return left || abortFor(error, signal);
}

/** Model code is loaded only where a model is set. */
async function adviserFor({ signal }: Session, { models: [model] = [] }: RunOptions): Promise<Adviser | undefined> {
  return model && (await import("@/lib/agent/live/adviser")).adviserOf(model, signal);
}

async function shopWith(
  browser: GuardedBrowser,
  session: Session,
  options: RunOptions,
  lastStartAt: number,
  gathered: Gathered,
): Promise<void> {
  const journal = new Journal(browser, gathered.log);
  let files: Promise<StoreFiles> | undefined;
  // The store's files are fetched beside the walk, from wherever the home page turns out to be.
  const gatherFiles = (): Promise<StoreFiles> => {
    const home = browser.loads.all.find((load) => load.status !== null || session.grant.inScope(load.finalUrl));
    gathered.home_url = files ? gathered.home_url : (home?.finalUrl ?? gathered.home_url);
    files ??= gatherStoreFiles(session, gathered.home_url);
    files.catch(() => undefined);
    return files;
  };
  const read: Errand["read"] = async (page) => {
    void gatherFiles();
    await gathered.tracer.read(browser, page);
    await gathered.trial.look(browser);
    const visit = gathered.log.visits[page.visit];
    // A page that a script drew has not been served to us, and a crawler would get it only that way.
    if (visit && !visit.served) visit.served = (await session.client.get(page.view.url)).exchange;
  };
  // The judge's code loads while the browser draws the first page.
  browser.page.once("framenavigated", () => void import("./reading/jobs").catch(() => undefined));
  session.progress("find", "Opening the home page");
  try {
    const shopper = new Shopper(browser, journal, lastStartAt, await adviserFor(session, options));
    await walk(shopper, { homeUrl: gathered.home_url, askedUrl: session.grant.url, variant: options.variant, read });
  } catch (error) {
    gathered.abort = walkAbort(error, session.signal);
  } finally {
    journal.close();
    gathered.log = judgeLog(gathered.log, { maxHops: RUBRIC.maxHops, wasAborted: gathered.abort !== null });
  }
  const homeFailure = browser.loads.all[0]?.failure;
  if (gathered.log.find?.obstacle && homeFailure) gathered.abort ??= abortForFailure(homeFailure, gathered.home_url);
  if (!gathered.abort) await gathered.trial.try(browser, gathered.log, gatherFiles());
  void browser.close();
  if (!gathered.abort || files) gathered.files = await gatherFiles();
}
