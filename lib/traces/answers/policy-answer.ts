import { WORDS } from "@/lib/lexicon";
import { policyFindings } from "../facts";
import type { Finding } from "../findings";
import type { Passage } from "../passages";
import type { Ask } from "../question";
import type { Sources } from "../sources";
import { type PolicyTopic, tellsCost, tellsTime } from "../statements";
import { isEmpty, needsOf } from "./needs";
import { findingOf, searchPassages } from "./passage-search";
import { holdsAny, phrasesFor, tokensOf, without } from "./tokens";

type Demand = (text: string) => boolean;

const TERM_MEANINGS = [
  "destinationMarks",
  "shipping",
  "returns",
  "asksPrice",
  "asksCharge",
  "asksTime",
  "freeOfCharge",
  "abroad",
] as const;
/** In a longer passage, a term belongs to the subject only where it stands with it. */
const LONGEST_WHOLE = 160;
const CONJUNCT = / (?:and|und|et|&|\+) |[,;|] /;

/** In "Free shipping and 30-day returns" only the shipping is free. In "Free shipping and returns" both are. */
function partAbout(text: string, topic: PolicyTopic): string {
  const other = topic === "shipping" ? WORDS.returns : WORDS.shipping;
  const parts = text.split(CONJUNCT);
  const isOthers = (part: string): boolean =>
    (text.length > LONGEST_WHOLE || other.within(part)) && !WORDS[topic].within(part);
  return parts.some((part) => WORDS[topic].equals(part)) ? text : parts.filter((part) => !isOthers(part)).join(", ");
}

/** What a quote must hold to answer this, and not merely be on its subject. */
function demandsOf(clause: string, topic: PolicyTopic): Demand[] {
  const asksCost = [WORDS.asksPrice, WORDS.asksCharge, WORDS.freeOfCharge].some((list) => list.within(clause));
  const demands = [...(asksCost ? [tellsCost] : []), ...(WORDS.asksTime.within(clause) ? [tellsTime] : [])];
  return demands.map((demand) => (text) => demand(partAbout(text, topic)));
}

/** The product's page often has the short form of what the policy page says in full. */
function bestOfEach(findings: Finding[]): Finding[] {
  const best = (["page", "other_page"] as const).flatMap(
    (from) => findings.find(({ source }) => source === from) ?? [],
  );
  return best.length > 0 ? best : findings.slice(0, 1);
}

/** A rate that stands alone belongs to the line above it. */
function withRateLabel(passage: Passage): Passage {
  return passage.label || /\p{L}{5}/u.test(passage.text) ? passage : { ...passage, label: passage.after };
}

export function policyAnswer(
  { clause, tokens, language }: Ask,
  topic: PolicyTopic,
  sources: Sources,
  own: ReadonlySet<string>,
): Finding[] {
  const demands = demandsOf(clause, topic);
  const meetsAll = (text: string): boolean => demands.every((isMet) => isMet(text));
  const narrowing = without(tokens, [...phrasesFor(...TERM_MEANINGS), ...language.policyFiller]);
  const asked = needsOf(narrowing, language, own);
  const abroad = WORDS.abroad.within(clause) ? [{ asked: [], told: phrasesFor("abroad") }] : [];
  const needs = { ...asked, senses: [...asked.senses, ...abroad], wantsValue: false };
  const general = policyFindings(sources, topic);
  if (isEmpty(needs) || (needs.senses.length === 0 && needs.words.every((word) => own.has(word)))) {
    const whole = general.filter(({ value }) => meetsAll(value));
    if (whole.length > 0 || demands.length < 2) return bestOfEach(whole);
    const each = demands.flatMap((isMet) => general.find(({ value }) => isMet(value)) ?? []);
    return each.length === demands.length ? each : [];
  }
  // A service, a country or a condition was named, and the general terms may not hold for it.
  const pages = [sources.product, ...sources.others.filter((other) => other.topic === topic).map(({ read }) => read)];
  const named = pages.flatMap((read) => {
    const isOwnPage = read === sources.product;
    const onTopic = read.passages
      .map(withRateLabel)
      .filter(
        ({ text, label, after, under, isOwn }) =>
          (WORDS[topic].within(`${under} ${after} ${label} ${text}`) || (isOwn && !isOwnPage)) &&
          meetsAll(text) &&
          (tellsCost(text) || tellsTime(text) || WORDS.policyTerms.within(text) || WORDS[topic].within(text)),
      );
    return searchPassages(onTopic, needs).map((passage) =>
      findingOf(passage, { source: isOwnPage ? "page" : "other_page", url: read.page.url }),
    );
  });
  const asksOnlyWhere = demands.length === 0 && holdsAny(tokensOf(clause), phrasesFor("destinationMarks"));
  return bestOfEach(
    named.length > 0 || !asksOnlyWhere ? named : general.filter(({ value }) => /worldwide/i.test(value)),
  );
}
