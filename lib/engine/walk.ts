import { setTimeout as delay } from "node:timers/promises";
import { portOf } from "@/lib/consent/hosts";
import type { WalkEvidence } from "@/lib/run/evidence";
import { openGuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { concludeRun } from "./judge-saved";
import { readFirstRobots } from "./opening";
import type { RunOptions, RunResult } from "./options";
import { TRIAL_LIMIT_MS } from "./routes/limits";
import { openSession, type Session } from "./session";
import type { Outset, shopStore } from "./shop-store";

const WALK_LIMIT_MS = 120_000;
/** Left for what is under way when the shopper stops beginning new things. */
const WIND_DOWN_MS = 45_000;
/** Scoring holds this thread, so the browser must have been told to close before it begins. */
const CLOSE_SENT_MS = 3;

/** A real browser shops the store as far as its checkout form. Throws `RefusedTarget` without the owner's consent. */
export function runWalk(url: string, options: RunOptions): Promise<RunResult> {
  return walkThen(url, options, (evidence) => concludeRun(evidence, options.blobs, options.wayIn));
}

export function gatherWalk(url: string, options: RunOptions): Promise<WalkEvidence> {
  return walkThen(url, options, async (evidence) => evidence);
}

/** `use` works on the evidence while the browser closes. */
async function walkThen<Result>(
  url: string,
  options: RunOptions,
  use: (evidence: WalkEvidence) => Promise<Result>,
): Promise<Result> {
  const timeLimit = new AbortController();
  const limitMs = WALK_LIMIT_MS + (options.tryRoutes ? TRIAL_LIMIT_MS : 0);
  const timer = setTimeout(() => timeLimit.abort(`a walk has ${limitMs / 1000} seconds, and they ran out.`), limitMs);
  const signal = AbortSignal.any([timeLimit.signal, ...(options.signal ? [options.signal] : [])]);
  try {
    const session = await openSession(url, "walk", { ...options, signal });
    const outset = setOut(session, options);
    const close = async (): Promise<void> => (await outset.browser.catch(() => null))?.close();
    try {
      const { walked, tracer } = await shop(session, options, outset);
      // The walk is over and its evidence closed, so the question takes none of its time and cannot change its grade.
      clearTimeout(timer);
      await Promise.race([close(), delay(CLOSE_SENT_MS)]);
      const traced = await tracer.addTo(walked);
      session.progress("score", "Scoring what was found");
      return await use(traced);
    } finally {
      await Promise.all([close(), session.close()]);
    }
  } finally {
    clearTimeout(timer);
  }
}

/** The browser starts while robots.txt is read, but only once the name is known to be one that we may reach. */
function setOut(session: Session, options: RunOptions): Outset {
  const url = new URL(session.grant.url);
  const browser = session.guard.check(url.hostname, portOf(url)).then(() => openGuardedBrowser(session, options));
  browser.catch(() => undefined);
  return { browser, opening: readFirstRobots(session), lastStartAt: Date.now() + WALK_LIMIT_MS - WIND_DOWN_MS };
}

async function shop(session: Session, options: RunOptions, outset: Outset): ReturnType<typeof shopStore> {
  await outset.opening.catch(() => undefined);
  // The shopper's code loads while the browser starts, when this thread has nothing else to do.
  return (await import("./shop-store")).shopStore(session, options, outset);
}
