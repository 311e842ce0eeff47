import type { WalkEvidence } from "@/lib/run/evidence";
import type { OtherPage, TraceEvidence } from "@/lib/run/trace-evidence";
import type { GuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import type { View } from "@/lib/shopper/view/view";
import { abortFor } from "./aborts";
import type { RunOptions } from "./options";
import type { Session } from "./session";
import { gatherTrace, readPolicyPages } from "./trace";
import { askAboutTrace } from "./trace-question";

/** Traces each product that a walk tries, and finishes the trace of the one that it reports on. It never throws. */
export class WalkTracer {
  private readonly byVisit = new Map<number, { trace: TraceEvidence; policies: Promise<OtherPage[]> }>();

  constructor(
    private readonly session: Session,
    private readonly options: RunOptions,
  ) {}

  /** The browser is held only for the photograph. Policy pages are fetched beside the walk. */
  async read(browser: GuardedBrowser, { view, visit }: { view: View; visit: number }): Promise<void> {
    const tracing = gatherTrace(browser, view).catch(() => null);
    const policies = readPolicyPages(this.session, view, this.options.question).catch(() => []);
    const trace = await tracing;
    if (trace) this.byVisit.set(visit, { trace, policies });
  }

  async addTo(walked: WalkEvidence): Promise<WalkEvidence> {
    const gathered = this.byVisit.get(walked.log.find?.product_visit ?? -1);
    if (!gathered) return walked;
    const { session, options } = this;
    const read = { ...gathered.trace, other_pages: await gathered.policies };
    const byRules = await askAboutTrace(session, read, { question: options.question });
    const trace = walked.abort ? byRules : await askAboutTrace(session, read, options).catch(() => byRules);
    const stop = session.signal.aborted ? abortFor(null, session.signal) : null;
    return { ...walked, trace, abort: stop?.reason === "consent_withdrawn" ? stop : walked.abort };
  }
}
