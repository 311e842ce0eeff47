import type { Verdict } from "@/lib/run/trace";
import { detailAnswer, isBrief } from "./answers/detail-answer";
import { glossIn, inEnglish, languageOfPage } from "./answers/in-english";
import { isItMadeOf, materialAnswer } from "./answers/material-answer";
import { namesMaterial } from "./answers/measures";
import { needsOf } from "./answers/needs";
import { offerAnswer } from "./answers/offer-answer";
import { formerPrice } from "./answers/page-offer";
import { waysToAsk } from "./answers/phrasings";
import { policyAnswer } from "./answers/policy-answer";
import { kindWords, ownWords, subjectOf } from "./answers/subject";
import type { Answer, Finding, FoundFact } from "./findings";
import { type Ask, readQuestion } from "./question";
import type { Sources } from "./sources";

export interface Answering {
  verdict: Verdict;
  detail: string | null;
  findings: Finding[];
}

const ASKS_FOR_LIST = /^(?:sizes|colou?rs|options|variants|come)$/;
const NOTHING_FOUND = "We found no words about the thing asked on the pages that we read.";

export function productNameOf(facts: readonly FoundFact[]): string | null {
  return facts.find(({ name }) => name === "name")?.value ?? null;
}

function otherAnswer(ask: Ask, sources: Sources, facts: readonly FoundFact[], called: ReadonlySet<string>): Finding[] {
  const { topic, tokens, language } = ask;
  const name = productNameOf(facts);
  const detail = (): Finding[] => detailAnswer(ask, sources, called, name);
  if (topic === "detail" || topic === "material") {
    const own = new Set([...called].filter((word) => topic === "material" || !namesMaterial(word)));
    const { words, senses, wantsValue } = needsOf(tokens, language, own);
    const asksOnly = (kind: string): boolean =>
      senses.length > 0 && senses.every(({ measure }) => measure === kind) && words.every((word) => called.has(word));
    if (topic === "material" && (asksOnly("material") || senses.length + words.length === 0))
      return materialAnswer(sources, facts, called);
    const isOfMaterial = !wantsValue && senses.length === 0 && words.length > 0 && words.every(namesMaterial);
    const found = asksOnly("price")
      ? formerPrice(sources)
      : isOfMaterial
        ? isItMadeOf(words, sources, facts, called)
        : [];
    return found.length > 0 ? found : detail();
  }
  const subject = subjectOf(ask, sources, name);
  // "What size is the screen?" and "What size is the model wearing?" only sound like questions about choices.
  const asksForList =
    topic === "variants" && tokens.some((token) => ASKS_FOR_LIST.test(token)) && !tokens.includes("many");
  const isDetail = topic === "variants" && !asksForList && subject.kind === "product";
  const told = isDetail ? detail() : [];
  if (told.length > 0 || (isDetail && tokens.some((token) => /^(?:wearing|model|should)$/.test(token)))) return told;
  const found = offerAnswer(ask, subject, sources, facts);
  if (found.length > 0 || topic !== "variants" || subject.kind === "product") return found;
  if (!asksForList) return detail();
  return tokens.includes("come") ? detail().filter(({ value }) => isBrief(value)) : [];
}

export function answerOne(ask: Ask, written: Sources, facts: readonly FoundFact[]): Answer {
  const sources = inEnglish(written, ask);
  const name = glossIn(sources.product, productNameOf(facts) ?? "");
  const called = new Set([...ownWords(ask, name), ...kindWords(sources.product)]);
  return ask.topic === "shipping" || ask.topic === "returns"
    ? policyAnswer(ask, ask.topic, sources, facts, called)
    : { quotes: otherAnswer(ask, sources, facts, called) };
}

/** Each part of the question with its answer, as put in the first way that answers them all. */
function answerParts(sources: Sources, facts: readonly FoundFact[], question: string): (Ask & Answer)[] {
  const [name, language] = [productNameOf(facts), languageOfPage(sources.product)];
  const asked = readQuestion(question, name, language);
  const called = new Set([...asked.flatMap((ask) => [...ownWords(ask, name)]), ...kindWords(sources.product)]);
  const ways = asked[0]?.language.isGlossed ? [question] : waysToAsk(question, called);
  let first: (Ask & Answer)[] | undefined;
  for (const way of ways) {
    const asks = way === question ? asked : readQuestion(way, name, language, "en");
    const parts = asks.map((ask) => ({ ...ask, ...answerOne(ask, sources, facts) }));
    if (parts.length > 0 && parts.every(({ quotes }) => quotes.length > 0)) return parts;
    // The report names what stayed open in the asker's own words.
    first ??= way === question ? parts : parts.map((part) => ({ ...part, clause: question }));
  }
  return first ?? [];
}

/** Answers by quoting the store. A question counts as answered only when every part of it is. */
export function answerByRules(sources: Sources, facts: FoundFact[], question: string): Answering {
  const answers = answerParts(sources, facts, question);
  const quoted = answers.flatMap(({ quotes, nearest = [] }) => [...quotes, ...nearest]);
  const findings = [...new Map(quoted.map((each) => [`${each.value} ${each.note}`, each])).values()];
  const open = answers.filter(({ quotes }) => quotes.length === 0);
  if (open.length === 0 && findings.length > 0) return { verdict: "answered", detail: null, findings };
  const setback = sources.setbacks.find(({ topic }) => open.some((ask) => ask.topic === topic));
  const unsettled = open[0]?.language.isGlossed ? "all of the question" : `“${open[0]?.clause.trim()}”`;
  const detail =
    findings.length > 0 ? `We could answer only in part: nothing that we read settles ${unsettled}.` : NOTHING_FOUND;
  return { verdict: setback?.verdict ?? "not_established", detail: setback?.detail ?? detail, findings };
}
