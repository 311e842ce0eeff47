import { isRefusedTarget } from "@/lib/consent/refused-target";
import type { ScanEvidence } from "@/lib/run/evidence";
import { abortFor } from "./aborts";
import { inBackground } from "./in-background";
import type { RunOptions, RunResult } from "./options";
import { openSession, type Session } from "./session";
import { withTimeLimit } from "./time-limit";

const SCAN_LIMIT_MS = 120_000;

interface Gathered {
  evidence: ScanEvidence;
  leftFor: string | null;
}

/** HTTP only: no script, no click. Throws `RefusedTarget` for an address that may not be scanned. */
export function runScan(url: string, options: RunOptions): Promise<RunResult> {
  return withTimeLimit("a scan", SCAN_LIMIT_MS, options, (limited) => scan(url, limited));
}

async function scan(url: string, options: RunOptions): Promise<RunResult> {
  const session = await openSession(url, "scan", options);
  const first = await gather(session);
  const evidence = first.leftFor ? await startOver(first.leftFor, first.evidence, session, options) : first.evidence;
  session.progress("score", "Scoring what was found");
  return (await import("./judge-saved")).concludeRun(evidence, options.blobs, options.wayIn);
}

async function gather(session: Session): Promise<Gathered> {
  // Loading the readers and the checks takes about as long as a round trip, so it is done during the first one.
  inBackground(session.client.robotsFor(session.grant.url));
  const { emptySurvey, surveyStore } = await import("./survey");
  inBackground(import("./judge-saved"));
  inBackground(import("./reading/jobs"));
  const survey = emptySurvey(session);
  try {
    await surveyStore(session, survey);
  } catch (error) {
    survey.abort = abortFor(error, session.signal);
  } finally {
    await session.close();
  }
  const { home_url, files, abort, home, pages, leftFor } = survey;
  return { evidence: { ...session.baseEvidence({ home_url, files, abort }), engine: "scan", home, pages }, leftFor };
}

/** The store has moved to another domain: the gate is asked again, and the scan begins there, once. */
async function startOver(url: string, sofar: ScanEvidence, first: Session, options: RunOptions): Promise<ScanEvidence> {
  // A store chose this address, not the user, so it gets no secret and no way into the user's own network.
  const consent: RunOptions["consent"] = async (address) => ({
    ...(await options.consent(address)),
    loopbackIsOwn: false,
    ...(first.grant.record.kind !== "own-store" && { ownStores: [] }),
  });
  try {
    const session = await openSession(url, "scan", { ...options, consent, wayIn: {} }, first.client.requestsLeft());
    session.progress("redirect", `The store has moved to ${new URL(url).host}; starting over there`);
    const { evidence } = await gather(session);
    return { ...evidence, started_at: sofar.started_at, duration_ms: sofar.duration_ms + evidence.duration_ms };
  } catch (error) {
    if (!isRefusedTarget(error)) return { ...sofar, abort: abortFor(error, options.signal) };
    const detail = `The store sent us to ${new URL(url).host}, which we may not test. ${error.message}`;
    return { ...sofar, abort: { reason: "aborted_offsite", detail } };
  }
}
