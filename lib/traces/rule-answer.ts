import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import type { Verdict } from "@/lib/run/trace";
import { policyFindings } from "./facts";
import type { Finding, FoundFact } from "./findings";
import { type Ask, destinationIn, readQuestion } from "./question";
import type { Sources } from "./sources";
import { type PolicyTopic, tellsCost, tellsTime } from "./statements";

export interface Answering {
  verdict: Verdict;
  detail: string | null;
  findings: Finding[];
}

const BEYOND_RULES =
  "Our rules answer questions on price, stock, variants, material, shipping and returns, and this is none of those.";
const NOTHING_FOUND = "We found no words that answer it on the pages that we read.";
const SHORTEST_TELLING_WORD = 4;

/** What a quote must hold to answer this, and not merely be on its subject. */
function demandsOf(clause: string): ((text: string) => boolean)[] {
  const place = destinationIn(clause);
  const asksCost = [WORDS.asksPrice, WORDS.asksCharge, WORDS.freeOfCharge].some((list) => list.within(clause));
  const covers = (text: string): boolean => ` ${foldWords(text)} `.includes(` ${place} `) || /worldwide/i.test(text);
  return [
    ...(place ? [covers] : []),
    ...(WORDS.abroad.within(clause) ? [WORDS.abroad.within] : []),
    ...(asksCost ? [tellsCost] : []),
    ...(WORDS.asksTime.within(clause) ? [tellsTime] : []),
  ];
}

function policyAnswer(sources: Sources, topic: PolicyTopic, clause: string): Finding[] {
  const asked = foldWords(clause)
    .split(" ")
    .filter((word) => word.length >= SHORTEST_TELLING_WORD && !WORDS[topic].equals(word));
  const shared = ({ value }: Finding): number =>
    asked.filter((word) => foldWords(value).split(" ").includes(word)).length;
  const ranked = policyFindings(sources, topic).sort((a, b) => shared(b) - shared(a));
  const demands = demandsOf(clause);
  const meetAll = ranked.filter(({ value }) => demands.every((isMet) => isMet(value)));
  // The product's page often has the short form of what the policy page says in full.
  const bestOfEach = (["page", "other_page"] as const).flatMap(
    (from) => meetAll.find(({ source }) => source === from) ?? [],
  );
  if (meetAll.length > 0) return bestOfEach.length > 0 ? bestOfEach : meetAll.slice(0, 1);
  const meetEach = demands.flatMap((isMet) => ranked.find(({ value }) => isMet(value)) ?? []);
  return meetEach.length === demands.length ? meetEach : [];
}

/** A list of sizes says nothing of colours. */
function variantAnswer(lists: Finding[], clause: string): Finding[] {
  const [sizes, colours] = [WORDS.sizes.within(clause), WORDS.colours.within(clause)];
  if (sizes === colours) return lists;
  const other = sizes ? WORDS.colours : WORDS.sizes;
  return lists.filter(({ note }) => !other.within(note ?? ""));
}

function answerOne(sources: Sources, facts: FoundFact[], { topic, clause }: Ask): Finding[] {
  if (topic === "shipping" || topic === "returns") return policyAnswer(sources, topic, clause);
  const known = facts.filter(({ name }) => name === topic);
  return topic === "variants" ? variantAnswer(known, clause) : known;
}

/** Answers by quoting the store. A question counts as answered only when every part of it that we know is. */
export function answerByRules(sources: Sources, facts: FoundFact[], question: string): Answering {
  const asks = readQuestion(question, facts.find(({ name }) => name === "name")?.value ?? null);
  if (asks.length === 0) return { verdict: "not_established", detail: BEYOND_RULES, findings: [] };
  const answers = asks.map((ask) => ({ topic: ask.topic, found: answerOne(sources, facts, ask) }));
  const findings = [...new Map(answers.flatMap(({ found }) => found).map((each) => [each.value, each])).values()];
  const open = answers.filter(({ found }) => found.length === 0).map(({ topic }) => topic);
  if (open.length === 0) return { verdict: "answered", detail: null, findings };
  const setback = sources.setbacks.find(({ topic }) => topic !== null && open.includes(topic));
  const detail =
    findings.length > 0 ? `We could answer only in part: nothing that we read tells of ${open[0]}.` : NOTHING_FOUND;
  return { verdict: setback?.verdict ?? "not_established", detail: setback?.detail ?? detail, findings };
}
