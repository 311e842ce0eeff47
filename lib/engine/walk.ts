import { judgeLog } from "@/lib/checks/judge";
import { portOf } from "@/lib/consent/hosts";
import type { Abort, StoreFiles, WalkEvidence } from "@/lib/run/evidence";
import type { WalkLog } from "@/lib/run/walk-evidence";
import { RUBRIC } from "@/lib/scoring/rubric";
import type { Adviser } from "@/lib/shopper/action";
import { type GuardedBrowser, openGuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { NavigationRefused } from "@/lib/shopper/browser/navigation-gate";
import { PageHung } from "@/lib/shopper/browser/page-calls";
import type { Errand } from "@/lib/shopper/fill-cart";
import { emptyWalkLog, Journal } from "@/lib/shopper/journal";
import { Shopper } from "@/lib/shopper/shopper";
import { walk } from "@/lib/shopper/walk";
import { abortFor, abortForFailure } from "./aborts";
import { concludeRun } from "./judge-saved";
import { readFirstRobots } from "./opening";
import type { RunOptions, RunResult } from "./options";
import { RouteTrial, TRIAL_LIMIT_MS } from "./routes/trial";
import { openSession, type Session } from "./session";
import { gatherStoreFiles, NO_STORE_FILES } from "./store-files";
import { WalkTracer } from "./trace-walk";

const WALK_LIMIT_MS = 120_000;
/** Left for what is under way when the shopper stops beginning new things. */
const WIND_DOWN_MS = 45_000;

interface Gathered {
  home_url: string;
  files: StoreFiles;
  abort: Abort | null;
  log: WalkLog;
  tracer: WalkTracer;
  trial: RouteTrial;
}

/** A real browser shops the store as far as its checkout form. Throws `RefusedTarget` without the owner's consent. */
export async function runWalk(url: string, options: RunOptions): Promise<RunResult> {
  return concludeRun(await gatherWalk(url, options), options.blobs, options.wayIn);
}

export async function gatherWalk(url: string, options: RunOptions): Promise<WalkEvidence> {
  const timeLimit = new AbortController();
  const limitMs = WALK_LIMIT_MS + (options.tryRoutes ? TRIAL_LIMIT_MS : 0);
  const timer = setTimeout(() => timeLimit.abort(`a walk has ${limitMs / 1000} seconds, and they ran out.`), limitMs);
  const signal = AbortSignal.any([timeLimit.signal, ...(options.signal ? [options.signal] : [])]);
  try {
    const session = await openSession(url, "walk", { ...options, signal });
    const gathered: Gathered = {
      home_url: new URL("/", session.grant.url).href,
      files: NO_STORE_FILES,
      abort: null,
      log: emptyWalkLog(),
      tracer: new WalkTracer(session, options),
      trial: new RouteTrial(session, options),
    };
    try {
      await shop(session, options, gathered).catch((error) => {
        gathered.abort = walkAbort(error, session.signal);
      });
      // The walk is over and its evidence closed, so the question takes none of its time and cannot change its grade.
      clearTimeout(timer);
      const { log, tracer, trial, ...found } = gathered;
      const walked: WalkEvidence = { ...session.baseEvidence(found), engine: "walk", log, routes: trial.evidence };
      const traced = await tracer.addTo(walked);
      session.progress("score", "Scoring what was found");
      return traced;
    } finally {
      await session.close();
    }
  } finally {
    clearTimeout(timer);
  }
}

function walkAbort(error: unknown, signal: AbortSignal): Abort {
  if (error instanceof PageHung && !signal.aborted) return { reason: "runtime_error", detail: error.message };
  const left = error instanceof NavigationRefused && abortForFailure(error.refusal.failure, error.refusal.url);
  return left || abortFor(error, signal);
}

async function shop(session: Session, options: RunOptions, gathered: Gathered): Promise<void> {
  const lastStartAt = Date.now() + WALK_LIMIT_MS - WIND_DOWN_MS;
  // The browser starts while robots.txt is read, but only once the name is known to be one that we may reach.
  const url = new URL(session.grant.url);
  const starting = session.guard.check(url.hostname, portOf(url)).then(() => openGuardedBrowser(session, options));
  starting.catch(() => undefined);
  try {
    const opening = await readFirstRobots(session);
    // The judge's code loads while the browser starts, when this thread has nothing else to do.
    import("./reading/jobs").catch(() => undefined);
    if (!opening.go) gathered.abort = opening.abort;
    else await shopWith(await starting, session, options, lastStartAt, gathered);
  } finally {
    await starting.then(
      (browser) => browser.close(),
      () => undefined,
    );
  }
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
  if (!gathered.abort || files) [gathered.files] = await Promise.all([gatherFiles(), browser.close()]);
}
