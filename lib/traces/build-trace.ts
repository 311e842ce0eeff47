import type { ReadBlob } from "@/lib/run/blobs";
import { type AgentWork, FACT_NAMES, type Quote, type Trace } from "@/lib/run/trace";
import { type AgentLog, type Measurement, measurementSchema, type TraceEvidence } from "@/lib/run/trace-evidence";
import { findFacts } from "./facts";
import type { Finding, FoundFact } from "./findings";
import { answerByModel, factsAddedBy } from "./model-claims";
import { usablePhotograph } from "./picture";
import { createPlacer, measuredOf } from "./placer";
import { answerByRules } from "./rule-answer";
import { readSources, type Sources } from "./sources";

type Outcome = Pick<Trace, "verdict" | "verdict_detail" | "question">;

function readMeasurement({ measurement }: TraceEvidence, readBlob: ReadBlob): Measurement | null {
  const bytes = measurement && readBlob(measurement);
  return bytes ? measurementSchema.parse(JSON.parse(new TextDecoder().decode(bytes))) : null;
}

function workOf({ facts: _facts, reply: _reply, failure: _failure, ...work }: AgentLog): AgentWork {
  return work;
}

function withoutQuestion(facts: readonly FoundFact[]): Outcome {
  const missing = (["name", "price"] as const).filter((wanted) => !facts.some(({ name }) => name === wanted));
  if (missing.length === 0) return { verdict: "answered", verdict_detail: null, question: null };
  const verdict_detail = `We could not tell the product's ${missing.join(" or ")} from this page.`;
  return { verdict: "not_established", verdict_detail, question: null };
}

function withQuestion(
  text: string,
  agent: AgentLog | null,
  sources: Sources,
  facts: FoundFact[],
  place: (finding: Finding) => Quote,
): Outcome {
  const byRules = answerByRules(sources, facts, text);
  const { verdict, detail, findings } = agent ? answerByModel(agent, text, sources, facts) : byRules;
  const isModels = agent !== null && findings.length > 0;
  // When the model never came to answer, the owner still gets what rules can quote.
  const quotes = (agent && !agent.reply ? byRules.findings : findings).map(place);
  const answered_by = isModels ? "model" : quotes.length > 0 ? "rules" : null;
  const answer = isModels ? (agent.reply?.answer ?? null) : null;
  return { verdict, verdict_detail: detail, question: { text, answered_by, answer, quotes } };
}

function build(evidence: TraceEvidence, readBlob: ReadBlob): Trace {
  const { url, question, agent } = evidence;
  const sources = readSources(evidence, readBlob);
  const measurement = readMeasurement(evidence, readBlob);
  const photograph = usablePhotograph(evidence.photograph);
  const byRules = findFacts(sources);
  const found = [...byRules, ...(agent ? factsAddedBy(agent, sources, byRules) : [])].sort(
    (a, b) => FACT_NAMES.indexOf(a.name) - FACT_NAMES.indexOf(b.name),
  );
  const productName = found.find(({ name }) => name === "name")?.value ?? null;
  const place = createPlacer({
    text: sources.product.page.text,
    measurement,
    hasPhotograph: photograph !== null,
    productName,
  });
  const facts = found.map((fact) => ({ name: fact.name, ...place(fact) }));
  const own = facts.filter(({ source }) => source !== "other_page");
  return {
    url,
    ...(question === null ? withoutQuestion(found) : withQuestion(question, agent, sources, found, place)),
    photograph,
    measured: measurement && photograph && measuredOf(measurement),
    facts,
    structured_data_only: own.length > 0 && own.every((fact) => fact.unlocated_reason === "structured_data_only"),
    agent: agent && workOf(agent),
  };
}

/** The same evidence always gives the same trace. It never throws, so that a trace cannot cost a run its grade. */
export function buildTrace(evidence: TraceEvidence, readBlob: ReadBlob): Trace {
  try {
    return build(evidence, readBlob);
  } catch {
    const { url, question } = evidence;
    return {
      url,
      verdict: "our_defect",
      verdict_detail:
        "We could not read our own record of this page. That is our failure, and your grade is not affected.",
      question: question === null ? null : { text: question, answered_by: null, answer: null, quotes: [] },
      photograph: null,
      measured: null,
      facts: [],
      structured_data_only: false,
      agent: null,
    };
  }
}
