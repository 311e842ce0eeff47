import { parsePrice } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { TERMS } from "@/lib/lexicon/questions";
import type { Answer, Finding, FoundFact } from "../findings";
import { readMarkedUp } from "../marked-up";
import { loosePassage, type Passage } from "../passages";
import type { Ask } from "../question";
import type { Sources } from "../sources";
import { isAbout, type PolicyTopic, policyStatements } from "../statements";
import { isEmpty, type Needs, needsOf } from "./needs";
import { findingOf, firstTwo, isStatement, searchPassages } from "./passage-search";
import { type Terms, termsOf } from "./policy-terms";
import { holdsAny, phrasesFor, stem, without } from "./tokens";

/** A page's statements on the topic. */
interface Shelf extends Pick<Finding, "source" | "url"> {
  passages: Passage[];
}
type Demand = (terms: Terms) => boolean;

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
const OFFERED = /^(?:home )?delivery (?:is )?(?:not )?available\b|^(?:you can |please |to )?return (?!to\b)/i;
const EVERYWHERE = /(?<!countries |locations )\bworldwide\b/i;

/** A rate that stands alone belongs to the line above it. */
function withRateLabel(passage: Passage): Passage {
  const labelled = (each: Passage): Passage => ({
    ...each,
    label: each.after,
    written: each.written && labelled(each.written),
  });
  return passage.label || /\p{L}{5}/u.test(passage.text) ? passage : labelled(passage);
}

/** The product's page, the policy page, and structured data. */
function shelvesOf({ product, others, url }: Sources, topic: PolicyTopic, isNarrowed: boolean): Shelf[] {
  const pages = [product, ...others.filter((other) => other.topic === topic).map(({ read }) => read)];
  const markedUp = readMarkedUp(product.page)[topic];
  const shelves = pages.map((read): Shelf => {
    const isPolicyPage = read !== product;
    const passages = read.passages.filter(
      (passage) =>
        isAbout(passage, topic) ||
        (isNarrowed && passage.isOwn && (isPolicyPage || WORDS[topic].within(`${passage.under} ${passage.label}`))),
    );
    return {
      source: isPolicyPage ? "other_page" : "page",
      url: read.page.url,
      passages: passages
        .map(withRateLabel)
        .filter((passage) => isStatement(passage) && (isNarrowed || !passage.isCaption)),
    };
  });
  return [...shelves, { source: "structured_data", url, passages: markedUp ? [loosePassage(markedUp)] : [] }];
}

/** What a quote must tell to answer this, and not merely be on its subject. */
function demandsOf({ clause, tokens }: Ask, facts: readonly FoundFact[]): Demand[] {
  const price = Number(parsePrice(facts.find(({ name }) => name === "price")?.value)?.amount);
  const asksIfFree = WORDS.freeOfCharge.within(clause);
  const cost: Demand = ({ cost: told, least, refuses }) =>
    refuses || told === "plain" || (told === "threshold" && (asksIfFree || price > (least ?? Infinity)));
  const threshold: Demand = (terms) => terms.least !== null;
  const asksArrival = holdsAny(tokens, TERMS.arrival) || /\bshipping\b/i.test(clause);
  const asksDispatch = !asksArrival && holdsAny(tokens, TERMS.dispatch);
  const time: Demand = ({ time: told, refuses }) =>
    refuses || (asksDispatch ? told === "dispatch" : told === "plain" || (told !== null && !asksArrival));
  const asksCost = asksIfFree || WORDS.asksPrice.within(clause) || WORDS.asksCharge.within(clause);
  return [
    ...(asksCost ? [asksIfFree && holdsAny(tokens, TERMS.asksThreshold) ? threshold : cost] : []),
    ...(WORDS.asksTime.within(clause) ? [time] : []),
  ];
}

/** The service, place or condition that the question names. The general terms may not hold for it. */
function narrowingOf({ clause, tokens, language }: Ask, own: ReadonlySet<string>): Needs {
  const places = tokens.filter((_, at) => tokens[at - 1] === "to" || tokens[at - 2] === "to").map(stem);
  const names = new Set([...own].filter((word) => !places.includes(word)));
  const asked = needsOf(without(tokens, [...phrasesFor(...TERM_MEANINGS), ...language.policyFiller]), language, names);
  const abroad = WORDS.abroad.within(clause)
    ? [{ asked: [], told: phrasesFor("abroad"), rivals: TERMS.notAbroad }]
    : [];
  const words = asked.words.filter((word) => !names.has(word));
  return { ...asked, words, pairs: [], senses: [...asked.senses, ...abroad], wantsValue: false };
}

/** The terms of the ordinary service, for everyone. A rate comes before a threshold. */
function generalFirst(passages: readonly Passage[], topic: PolicyTopic, demands: readonly Demand[]): Passage[] {
  const telling = policyStatements(passages, topic);
  const ranked = passages.flatMap((passage) => {
    const terms = termsOf(passage, topic);
    const isTold =
      demands.length > 0
        ? demands.every((isMet) => isMet(terms))
        : telling.includes(passage.text) || (passage.isOwn && OFFERED.test(passage.text));
    const rank =
      2 * Number(!passage.isOwn) +
      Number(terms.cost === "threshold" || terms.time === "dispatch") +
      (demands.length === 0
        ? [...telling, passage.text].indexOf(passage.text) / (telling.length + 1)
        : Number(passage.text.length > 160));
    return isTold && !terms.isForSome && !terms.isSpecial ? [{ passage, rank }] : [];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ passage }) => passage);
}

/** The product's page often has the short form of what the policy page says in full. */
function quotesFrom(shelves: readonly Shelf[], pick: (passages: Passage[]) => Passage[]): Finding[] {
  const picked = shelves.map(({ passages, ...origin }) => ({ origin, passages: firstTwo(pick(passages)) }));
  const shown = picked.filter(({ origin, passages }) => origin.source !== "structured_data" && passages.length > 0);
  const quotes = (shown.length > 0 ? shown : picked).flatMap(({ origin, passages }) =>
    passages.slice(0, shown.length > 1 ? 1 : 2).map((passage) => findingOf(passage, origin)),
  );
  return quotes.filter(({ value }, place) => quotes.findIndex((other) => other.value === value) === place);
}

export function policyAnswer(
  ask: Ask,
  topic: PolicyTopic,
  sources: Sources,
  facts: readonly FoundFact[],
  own: ReadonlySet<string>,
): Answer {
  const demands = demandsOf(ask, facts);
  const needs = narrowingOf(ask, own);
  const shelves = shelvesOf(sources, topic, !isEmpty(needs));
  const general = (wanted: readonly Demand[]): Finding[] =>
    quotesFrom(shelves, (passages) => generalFirst(passages, topic, wanted));
  if (isEmpty(needs)) {
    const whole = general(demands);
    const each = demands.flatMap((demand) => general([demand]).slice(0, 1));
    if (whole.length > 0 || each.length === demands.length) return { quotes: whole.length > 0 ? whole : each };
    const isClose = demands.length === 1 && WORDS.asksTime.within(ask.clause) ? "time" : "cost";
    return { quotes: [], nearest: each.length > 0 ? each : general([(terms) => terms[isClose] !== null]).slice(0, 1) };
  }
  const named = quotesFrom(shelves, (passages) => {
    const telling = passages.filter((passage) => {
      const terms = termsOf(passage, topic);
      const saysAnything = terms.cost || terms.time || WORDS.policyTerms.within(passage.text);
      return (
        demands.every((isMet) => isMet(terms)) &&
        (saysAnything || WORDS[topic].within(`${passage.label} ${passage.text}`))
      );
    });
    return searchPassages(telling, needs).map(({ passage }) => passage);
  });
  const asksOnlyWhere = demands.length === 0 && holdsAny(ask.tokens, phrasesFor("destinationMarks"));
  if (named.length > 0 || !asksOnlyWhere) return { quotes: named };
  return {
    quotes: quotesFrom(shelves, (passages) => passages.filter(({ text }) => EVERYWHERE.test(text)).slice(0, 1)),
  };
}
