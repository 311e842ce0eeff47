import { sameAmount } from "@/lib/extract/amount";
import { parsePrice } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import type { Ceiling } from "@/lib/run/trace";
import type { AgentLog, QuoteClaim } from "@/lib/run/trace-evidence";
import { glossIn, inEnglish, languageOfPage } from "./answers/in-english";
import { subjectOf } from "./answers/subject";
import type { Finding, FoundFact } from "./findings";
import { holdsLiterally } from "./literal";
import { readQuestion } from "./question";
import { type Answering, answerOne, productNameOf } from "./rule-answer";
import type { Sources } from "./sources";

const SHORTEST_QUOTE = 3;
const RAN_OUT: Record<Ceiling, string> = {
  turns: "The AI model used all the turns that we allow for a page.",
  money: "The AI model reached the cost that we allow for a page.",
  time: "The AI model used all the time that we allow for a page.",
};

/** A model's quote, where it really stands in what was read. The page that the model names is only tried first. */
export function confirmQuote(
  sources: Sources,
  facts: readonly FoundFact[],
  { quote, url }: QuoteClaim,
): Finding | null {
  const value = quote.replace(/\s+/g, " ").trim();
  if (value.length < SHORTEST_QUOTE) return null;
  const holders = [sources.product, ...sources.others.map(({ read }) => read)].filter(({ text }) =>
    holdsLiterally(text, value),
  );
  const holder = holders.find(({ page }) => page.url === url) ?? holders[0];
  if (holder) return { value, source: holder === sources.product ? "page" : "other_page", url: holder.page.url };
  return facts.find((fact) => holdsLiterally(fact.value, value)) ?? null;
}

/** A model adds the facts that rules could not resolve, and never replaces one. */
export function factsAddedBy(agent: AgentLog, sources: Sources, known: readonly FoundFact[]): FoundFact[] {
  const added: FoundFact[] = [];
  for (const claim of agent.facts) {
    const found = ![...known, ...added].some(({ name }) => name === claim.name) && confirmQuote(sources, [], claim);
    if (found) added.push({ ...found, name: claim.name });
  }
  return added;
}

/** The page's own price or stock is really on the page, and is still no answer about one of its variants. */
function isAboutSomethingElse(
  quote: Finding,
  question: string,
  sources: Sources,
  facts: readonly FoundFact[],
): boolean {
  const name = productNameOf(facts);
  const [ask, second] = readQuestion(question, name, languageOfPage(sources.product));
  if (!ask || second || (ask.topic !== "price" && ask.topic !== "availability")) return false;
  const read = inEnglish(sources, ask);
  const subject = subjectOf(ask, read, name);
  if (subject.kind !== "variant") return false;
  const names = subject.bySource.flat().some(({ label }) => holdsLiterally(glossIn(read.product, quote.value), label));
  const agrees = ({ value }: Finding): boolean =>
    ask.topic === "price"
      ? sameAmount(parsePrice(value)?.amount ?? "", parsePrice(quote.value)?.amount ?? "")
      : WORDS.soldOut.within(value) === WORDS.soldOut.within(quote.value);
  return !names && !answerOne(ask, sources, facts).quotes.some(agrees);
}

export function answerByModel(
  agent: AgentLog,
  question: string,
  sources: Sources,
  facts: readonly FoundFact[],
): Answering {
  const { reply, failure, ceiling } = agent;
  const quoted = reply?.answer ? confirmQuote(sources, facts, reply) : null;
  const confirmed = quoted && !isAboutSomethingElse(quoted, question, sources, facts) ? quoted : null;
  const findings = confirmed ? [confirmed] : [];
  if (failure)
    return {
      verdict: "our_defect",
      detail: `${failure} That is our failure, and your grade is not affected.`,
      findings,
    };
  if (ceiling) return { verdict: "budget_exhausted", detail: RAN_OUT[ceiling], findings };
  if (confirmed) return { verdict: "answered", detail: null, findings };
  if (reply?.answer) {
    const detail = `The AI model gave an answer, but ${quoted ? "its quote is not about the variant that was asked for" : "we could not find its quote on the pages that it read"}, so we do not show it.`;
    return { verdict: "not_established", detail, findings };
  }
  const setback = sources.setbacks.find(({ topic }) => topic === null);
  const detail = setback?.detail ?? "The AI model found no answer on the pages that it read.";
  return { verdict: setback?.verdict ?? "not_established", detail, findings };
}
