import type { FactName, Quote, Trace, UnlocatedReason, Verdict } from "@/lib/run/trace";
import { FACT_NAMES } from "@/lib/run/trace";
import { MEASURE_LIMITS } from "@/lib/run/trace-evidence";
import { counted, formatList, formatMs } from "./wording";

export const TRACES_TITLE = "What an AI shopper could tell";

export const FACT_TITLES: Record<FactName, string> = {
  name: "Name",
  price: "Price",
  availability: "Availability",
  variants: "Variants",
  material: "Material",
  shipping: "Shipping",
  returns: "Returns",
};

export const VERDICT_TITLES: Record<Verdict, string> = {
  answered: "Answered",
  not_established: "Could not be established",
  budget_exhausted: "Our budget ran out",
  store_refused: "The store refused us",
  page_failed: "A page failed",
  our_defect: "Our own failure",
};

/** None of these says that the words are absent: we know only what we measured. */
export const UNLOCATED_REASONS: Record<UnlocatedReason, string> = {
  structured_data_only: "From structured data only, which customers cannot see.",
  no_literal_match: "Not matched word for word in the visible text that we measured.",
  beyond_measured_area: "Beyond the part of the page that we measured.",
  other_page: "From another page of the store.",
  no_photograph: "There is no photograph to mark it on.",
  not_measured: "The page's text could not be measured.",
};

export const STRUCTURED_ONLY = {
  title: "Every fact came from a layer that customers cannot see",
  text: "All that we could tell from this page was in its structured data. We matched none of it to the visible text, so a person and an AI shopper may be told different things. Check that the page shows the same name, price and stock.",
} as const;

export function pathOfPage(url: string): string {
  const parsed = URL.parse(url);
  return parsed ? parsed.pathname + parsed.search + parsed.hash : url;
}

export function productNameIn(trace: Trace): string {
  return trace.facts.find(({ name }) => name === "name")?.value ?? pathOfPage(trace.url);
}

/** Where a value came from, in a sentence. */
export function whereFrom({ unlocated_reason, url, source }: Quote): string {
  if (unlocated_reason === "other_page") return `From another page: ${pathOfPage(url)}`;
  if (unlocated_reason) return UNLOCATED_REASONS[unlocated_reason];
  return source === "structured_data" ? "On the page, and in structured data." : "On the page.";
}

export function unresolvedLine({ facts }: Trace): string | null {
  // Many products have no variants, so their lack is no gap.
  const open = FACT_NAMES.filter((wanted) => wanted !== "variants" && !facts.some(({ name }) => name === wanted));
  return open.length > 0 && facts.length > 0 ? `We could not establish ${formatList(open)}.` : null;
}

function figure(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function measuredLine({ measured }: Trace): string | null {
  if (!measured) return null;
  const { whole, height, page_height, runs } = measured;
  const found = `${figure(runs)} ${runs === 1 ? "run" : "runs"} of visible text`;
  if (whole) return `We measured the whole page: ${figure(height)} px and ${found}.`;
  const limits = `We stop at ${figure(MEASURE_LIMITS.height)} px or ${figure(MEASURE_LIMITS.runs)} runs, and do not scroll boxes inside a page.`;
  return `We measured ${found}, in the first ${figure(height)} px of ${figure(page_height)}. ${limits}`;
}

export function makerLine({ agent }: Trace): string {
  if (!agent) return "Read by rules alone: no AI model took part.";
  const cost = `$${Number(agent.cost_usd).toFixed(4)}`;
  return `The AI model ${agent.model} worked on the question: ${counted(agent.turns, "turn")}, ${formatMs(agent.duration_ms)}, ${cost}. Markers are measured, never placed by a model.`;
}

/** A trace as plain lines, for the text formats. */
export function traceLines(trace: Trace): string[] {
  const { question, verdict, verdict_detail, facts } = trace;
  const told = (quote: Quote): string => `“${quote.value}”${quote.note ? ` (${quote.note})` : ""}. ${whereFrom(quote)}`;
  return [
    trace.structured_data_only && `${STRUCTURED_ONLY.title}.`,
    ...facts.map((fact) => `${FACT_TITLES[fact.name]}: ${told(fact)}`),
    unresolvedLine(trace),
    question && `Question: ${question.text}`,
    verdict !== "answered" && `${VERDICT_TITLES[verdict]}. ${verdict_detail ?? ""}`,
    question?.answer && `The model's answer: ${question.answer}`,
    ...(question?.quotes ?? []).map((quote) => `The store says: ${told(quote)}`),
    makerLine(trace),
  ].filter((line) => typeof line === "string");
}
