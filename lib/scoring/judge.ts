import { assistantAnswers } from "@/lib/checks/assistants/answers";
import { definitionOf } from "@/lib/checks/catalog";
import { type Facts, readFacts } from "@/lib/checks/facts/facts";
import { generateFixes } from "@/lib/checks/fixes/generate-fixes";
import { productAsRead } from "@/lib/checks/stated-facts";
import type { ReadBlob } from "@/lib/run/blobs";
import type { Check } from "@/lib/run/check";
import { DOCUMENT_FORMAT, type RunDocument } from "@/lib/run/document";
import type { ScanEvidence, WalkEvidence } from "@/lib/run/evidence";
import { journeyChoiceOf } from "@/lib/run/journey-choice";
import { verdictOf } from "@/lib/run/verdict";
import { buildTrace } from "@/lib/traces/build-trace";
import { creditOf } from "./credit";
import { journeyOf, stepTimingOf } from "./journey";
import { notesOf, statusDetail } from "./notes";
import { RUBRIC } from "./rubric";
import { scoreRun } from "./score";

/** Turns evidence into a run document. The same evidence always gives the same document: no network, no clock. */
export function judge(evidence: ScanEvidence | WalkEvidence, readBlob: ReadBlob): RunDocument {
  const facts = readFacts(evidence, readBlob, RUBRIC);
  const checks = runChecks(facts);
  const { engine, url, started_at, duration_ms, consent, way_in, abort } = evidence;
  const score = scoreRun({ engine, rubric_version: RUBRIC.version, checks, incomplete_reason: abort?.reason ?? null });
  return {
    format: DOCUMENT_FORMAT,
    rubric_version: RUBRIC.version,
    engine,
    url,
    started_at,
    duration_ms,
    platform: facts.platform,
    consent,
    way_in,
    signed: evidence.signed ?? false,
    ...journeyChoiceOf(evidence),
    ...score,
    verdict: verdictOf({ engine, checks, routes: facts.routes }),
    ...(evidence.engine === "walk" && evidence.routes && { routes: facts.routes }),
    assistants: assistantAnswers(facts),
    status_detail: statusDetail(score, facts, checks, RUBRIC),
    checks,
    notes: notesOf(facts),
    generated_fixes: generateFixes(facts, checks),
    product: facts.product && productAsRead(facts.product),
    journey: facts.log && journeyOf(facts, facts.log),
    step_timing: facts.log && stepTimingOf(facts, facts.log),
    traces: evidence.engine === "walk" && evidence.trace ? [buildTrace(evidence.trace, readBlob)] : [],
  };
}

function runChecks(facts: Facts): Check[] {
  const { engine, started_at } = facts.evidence;
  const weighted = RUBRIC.sections[engine].flatMap(({ id: section, checks }) =>
    checks.map(({ id, weight }) => ({ id, section, weight })),
  );
  const findings = RUBRIC.findings[engine].map((finding) => ({ ...finding, weight: 0 }));
  return [...weighted, ...findings].flatMap((rule) => {
    const definition = definitionOf(rule.id);
    if (!definition) throw new Error(`The rubric lists "${rule.id}", which has no definition.`);
    const verdict = definition.run(facts);
    if (!verdict) return [];
    const { result, evidence, url, at = started_at, measured = {} } = verdict;
    return [
      { ...rule, result, credit: rule.weight > 0 ? creditOf(verdict) : null, evidence, url, verified_at: at, measured },
    ];
  });
}
