import { DEEP_CHECKS } from "@/lib/checks/deep/catalog";
import { protocolSummaries } from "@/lib/checks/deep/conformance";
import { type DeepFacts, readDeepFacts } from "@/lib/checks/deep/facts";
import { deepFixes } from "@/lib/checks/deep/fixes";
import { judgeLive } from "@/lib/checks/deep/live/judge-ending";
import { liveRuns } from "@/lib/checks/deep/live/live-runs";
import { weighReviews } from "@/lib/checks/deep/review/findings";
import type { ReadBlob } from "@/lib/run/blobs";
import type { Check } from "@/lib/run/check";
import type { DeepDetails } from "@/lib/run/deep-document";
import type { RunDocument } from "@/lib/run/document";
import type { DeepEvidence } from "@/lib/run/evidence";
import type { Trace } from "@/lib/run/trace";
import { verdictOf } from "@/lib/run/verdict";
import { buildTrace } from "@/lib/traces/build-trace";
import { creditOf } from "./credit";
import { coverageOf, deepStanding } from "./deep-status";
import { scoreDimensions } from "./dimensions";
import { judge } from "./judge";
import { RUBRIC } from "./rubric";

/** Like `judge`, it is pure: the same evidence always gives the same document. */
export function judgeDeep(recorded: DeepEvidence, readBlob: ReadBlob): RunDocument {
  const evidence = { ...recorded, live: judgeLive(recorded.live) };
  const walk = judge(evidence.walk, readBlob);
  const facts = readDeepFacts(evidence, readBlob, RUBRIC);
  const checks = runChecks(facts);
  const standing = deepStanding(facts, walk);
  return {
    ...walk,
    engine: "deep",
    duration_ms: evidence.duration_ms,
    ...standing,
    ...scoreDimensions({ checks, status: standing.status }, RUBRIC),
    verdict: verdictOf({ ...walk, engine: "deep", checks, deep: { walk } }),
    score_cap: null,
    grade: null,
    checks,
    generated_fixes: [...walk.generated_fixes.filter(({ kind }) => kind !== "json-ld"), ...deepFixes(facts, checks)],
    traces: tracesOf(facts, walk),
    sample: facts.products.map(({ url }) => url),
    live_runs: liveRuns(evidence.live, checks),
    deep: detailsOf(facts, walk),
  };
}

function runChecks(facts: DeepFacts): Check[] {
  return DEEP_CHECKS.flatMap(({ id, dimension, severity, source, run }) => {
    const verdict = run(facts);
    if (!verdict) return [];
    const { result, evidence, url, at = facts.evidence.started_at, measured = {}, agreement } = verdict;
    const weight = agreement === "single" ? 0 : RUBRIC.deep.severities[severity].cost;
    const credit = weight > 0 ? creditOf({ result }) : null;
    const check = { id, section: dimension, weight, result, credit, evidence, url, verified_at: at, measured };
    return [{ ...check, severity, source, ...(agreement && { agreement }) }];
  });
}

/** One for each sampled product. A shopper's question was put to the walk's product, whose trace then comes first. */
function tracesOf({ evidence, readBlob }: DeepFacts, walk: RunDocument): Trace[] {
  const asked = walk.traces.filter(({ question }) => question !== null);
  const sampled = (evidence.sample ?? []).flatMap(({ trace }) =>
    trace && !asked.some(({ url }) => url === trace.url) ? [buildTrace(trace, readBlob)] : [],
  );
  return [...asked, ...sampled];
}

function detailsOf(facts: DeepFacts, { status, overall_score, grade, checks }: RunDocument): DeepDetails {
  const { seed, effort, catalog, models, reviews } = facts.evidence;
  const listed = catalog?.products ?? [];
  const usd = reviews.flatMap(({ products }) => products).reduce((sum, review) => sum + review.usd, 0);
  return {
    seed,
    effort,
    coverage: coverageOf(facts),
    catalog: { size: listed.length, sources: [...new Set(listed.map(({ source }) => source))] },
    protocols: protocolSummaries(facts),
    review: { models, ...weighReviews(facts), cost_usd: usd.toFixed(4) },
    test_order: facts.evidence.live?.test_order ?? undefined,
    walk: { status, overall_score, grade, checks },
  };
}
