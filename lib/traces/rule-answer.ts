import type { Verdict } from "@/lib/run/trace";
import { detailAnswer } from "./answers/detail-answer";
import { namesMaterial } from "./answers/measures";
import { needsOf } from "./answers/needs";
import { offerAnswer } from "./answers/offer-answer";
import { policyAnswer } from "./answers/policy-answer";
import { kindWords, ownWords, subjectOf } from "./answers/subject";
import { stem, tokensOf } from "./answers/tokens";
import type { Finding, FoundFact } from "./findings";
import { type Ask, readQuestion } from "./question";
import type { Sources } from "./sources";
import { materialStatements, statedMaterials } from "./statements";

export interface Answering {
  verdict: Verdict;
  detail: string | null;
  findings: Finding[];
}

const IMITATION = /\b(?:faux|imitation|artificial|vegan leather)\b|\b\w+[ -](?:look|effect)\b/i;
const NOTHING_FOUND = "We found no words about the thing asked on the pages that we read.";

export function productNameOf(facts: readonly FoundFact[]): string | null {
  return facts.find(({ name }) => name === "name")?.value ?? null;
}

export function answerOne(ask: Ask, sources: Sources, facts: readonly FoundFact[]): Finding[] {
  const { topic, tokens, language } = ask;
  const name = productNameOf(facts);
  const own = ownWords(ask, name);
  const detail = (): Finding[] => detailAnswer(ask, sources, own, name);
  if (topic === "shipping" || topic === "returns")
    return policyAnswer(ask, topic, sources, new Set([...own, ...kindWords(sources.product)]));
  if (topic === "detail" || topic === "material") {
    const { words, senses } = needsOf(
      tokens,
      language,
      new Set([...own, ...kindWords(sources.product)].filter((word) => topic === "material" || !namesMaterial(word))),
    );
    // "Leather seats" is a mention of a material, and does not say what the whole is made of.
    const said = materialStatements(sources.product.passages, name, { mentions: false });
    const whole = facts.filter(
      (fact) => fact.name === "material" && (fact.source !== "page" || said.includes(fact.value)),
    );
    if (topic === "material")
      return words.length === 0 && senses.every(({ measure }) => measure === "material") && whole.length > 0
        ? whole
        : detail();
    // "Is it leather?" is answered by what it is made of, also where that is something else.
    const isOfMaterial = senses.length === 0 && words.length > 0 && words.every(namesMaterial);
    const stated = isOfMaterial
      ? statedMaterials(sources.product.passages).map((value): Finding => ({ value, source: "page", url: sources.url }))
      : [];
    const naming = stated.filter(({ value }) => tokensOf(value).some((token) => words.includes(stem(token))));
    const imitation = isOfMaterial ? facts.filter((fact) => fact.name === "name" && IMITATION.test(fact.value)) : [];
    return [...naming, ...imitation, ...stated, ...detail()].slice(0, 1);
  }
  const subject = subjectOf(ask, sources, name);
  const found = offerAnswer(ask, subject, sources, facts);
  // "What size is the screen?" only sounds like a question about choices.
  const asksForList =
    subject.kind === "product" && tokens.some((token) => /^(?:sizes|colou?rs|options|variants|come)$/.test(token));
  return found.length === 0 && topic === "variants" && !asksForList ? detail() : found;
}

/** Answers by quoting the store. A question counts as answered only when every part of it is. */
export function answerByRules(sources: Sources, facts: FoundFact[], question: string): Answering {
  const answers = readQuestion(question, productNameOf(facts)).map((ask) => ({
    ...ask,
    found: answerOne(ask, sources, facts),
  }));
  const findings = [
    ...new Map(answers.flatMap(({ found }) => found).map((each) => [`${each.value} ${each.note}`, each])).values(),
  ];
  const open = answers.filter(({ found }) => found.length === 0);
  if (open.length === 0 && findings.length > 0) return { verdict: "answered", detail: null, findings };
  const setback = sources.setbacks.find(({ topic }) => open.some((ask) => ask.topic === topic));
  const detail =
    findings.length > 0
      ? `We could answer only in part: nothing that we read answers “${open[0]?.clause.trim()}”.`
      : NOTHING_FOUND;
  return { verdict: setback?.verdict ?? "not_established", detail: setback?.detail ?? detail, findings };
}
