import { z } from "zod";
import { factNameSchema } from "@/lib/run/trace";
import type { AgentLog } from "@/lib/run/trace-evidence";
import { findFacts } from "@/lib/traces/facts";
import { holdsLiterally } from "@/lib/traces/literal";
import { confirmQuote } from "@/lib/traces/model-claims";
import type { ReadPage } from "@/lib/traces/passages";
import { askForced, type ModelUse } from "../models/call";
import { FENCE_RULE, fence } from "../models/fence";
import { type AgentTool, agentTool, refusal, type ToolOutcome } from "../models/tool-loop";
import type { ReadingRoom } from "./reading-room";
import { addressSchema, notOpened, pathnameOf } from "./reading-tools";

export interface Inquiry {
  question: string;
  use: ModelUse;
  room: ReadingRoom;
  /** What the model has claimed so far. */
  claims: Pick<AgentLog, "facts" | "reply">;
}

const SYSTEM = `You read a store's pages for a shopper. A quote is one unbroken passage, copied letter for letter. ${FENCE_RULE}`;
const MOST_TEXT = 14_000;
const LONGEST_QUOTE = 400;
const LONGEST_ANSWER = 600;

const quoteSchema = z.string().describe("The store's exact words");
const cut = (quote: string | null | undefined): string => (quote ?? "").slice(0, LONGEST_QUOTE);

function pagesText(pages: readonly ReadPage[]): string {
  return pages
    .map(({ page, text }) => fence(`Page: ${page.url}\n${text.slice(0, MOST_TEXT / pages.length)}`))
    .join("\n");
}

async function readFields({ use, room, claims }: Inquiry): Promise<ToolOutcome> {
  const { product } = room.sources;
  const { facts } = await askForced(use, {
    name: "fields",
    description: "Record the facts that the page states of its own product. Leave out any that it does not.",
    input: z.object({ facts: z.array(z.object({ name: factNameSchema, quote: quoteSchema })) }),
    system: SYSTEM,
    prompt: pagesText([product]),
  });
  const found = facts.slice(0, 20).filter(({ quote }) => holdsLiterally(product.text, quote));
  claims.facts.push(...found.map(({ name, quote }) => ({ name, quote: cut(quote), url: product.page.url })));
  const text = fence(found.map(({ name, quote }) => `${name}: ${quote}`).join("\n"));
  return { summary: `Named ${facts.length} facts, of which we found ${found.length} on the page`, text };
}

async function corroborate({ use, room, claims }: Inquiry, fact: string, url: string): Promise<ToolOutcome> {
  const opening = await room.open(url);
  if ("why" in opening) return notOpened(opening);
  const { page, text } = opening.read;
  const { quote } = await askForced(use, {
    name: "corroborate",
    description: "Record the passage that states the fact, or null when the page has none.",
    input: z.object({ quote: quoteSchema.nullable() }),
    system: SYSTEM,
    prompt: `The fact to look for:\n${fence(fact)}\n${pagesText([opening.read])}`,
  });
  if (!quote || !holdsLiterally(text, quote)) return { summary: "No passage on that page was found to state it" };
  const name = factNameSchema.safeParse(fact).data;
  if (name) claims.facts.push({ name, quote: cut(quote), url: page.url });
  return { summary: `Found a passage on ${pathnameOf(page.url)}`, text: fence(quote) };
}

async function answer({ use, room, claims, question }: Inquiry): Promise<ToolOutcome> {
  const facts = findFacts(room.sources);
  const known = fence(facts.map(({ name, value }) => `${name}: ${value}`).join("\n"));
  const reply = await askForced(use, {
    name: "answer",
    description:
      "Answer in a sentence or two, from these pages alone. The quote must be about the very product, variant or service that was asked about. Give null for all three when they do not tell.",
    input: z.object({ answer: z.string().nullable(), quote: quoteSchema.nullish(), url: z.string().nullish() }),
    system: SYSTEM,
    prompt: `The shopper asks:\n${fence(question)}\nFacts already read:\n${known}\n${pagesText([...room.visited])}`,
  });
  claims.reply = {
    answer: reply.answer?.slice(0, LONGEST_ANSWER) || null,
    quote: cut(reply.quote),
    url: cut(reply.url),
  };
  if (!claims.reply.answer) return { summary: "The pages read so far do not tell" };
  return confirmQuote(room.sources, facts, claims.reply)
    ? { summary: "Answered, with a quote that we found" }
    : { summary: "Answered, but the quote is not on the pages read, so the answer does not count" };
}

/** The three tools that make a model call of their own, and the one that ends the work. */
export function judgingTools(inquiry: Inquiry): Record<"fields" | "corroborate" | "answer" | "finish", AgentTool> {
  const nothing = z.object({});
  return {
    fields: agentTool({
      description: "Extract the product's facts from its page.",
      input: nothing,
      run: () => readFields(inquiry),
    }),
    corroborate: agentTool({
      description: "Look for a fact, such as shipping or returns, on another page of this store.",
      input: z.object({ fact: z.string().max(200), url: addressSchema }),
      run: ({ fact, url }) => corroborate(inquiry, fact, url),
    }),
    answer: agentTool({
      description: "Answer the shopper from the product's page and every page opened so far.",
      input: nothing,
      run: () => answer(inquiry),
    }),
    finish: agentTool({
      description: "End the work, once `answer` has been used.",
      input: nothing,
      run: () => (inquiry.claims.reply ? { summary: "Finished", ends: true } : refusal("An answer is still owed.")),
    }),
  };
}
