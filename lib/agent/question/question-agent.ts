import type { StoreClient } from "@/lib/net/store-client";
import type { AgentLog, OtherPage } from "@/lib/run/trace-evidence";
import type { Sources } from "@/lib/traces/sources";
import { Budget, BudgetSpent, type Ceilings } from "../models/budget";
import { ModelFailure } from "../models/failure";
import { FENCE_RULE, fence } from "../models/fence";
import type { ModelSettings } from "../models/settings";
import { runToolLoop } from "../models/tool-loop";
import { type Inquiry, judgingTools } from "./judging-tools";
import { ReadingRoom } from "./reading-room";
import { readingTools } from "./reading-tools";

const PAGE_CEILINGS: Ceilings = { turns: 15, usd: 0.05, ms: 60_000 };

export interface QuestionTask {
  question: string;
  sources: Sources;
  model: ModelSettings;
  client: Pick<StoreClient, "get" | "permits">;
  signal: AbortSignal;
  ceilings?: Partial<Ceilings>;
  /** A larger piece of work that this one is charged to. */
  whole?: Budget;
}

const SYSTEM =
  "You answer a shopper's question about one product, from its store's own pages. You begin on the product's page. " +
  `Use as few tools as you can, in any order, then \`answer\`, then \`finish\`. ${FENCE_RULE}`;

/** A ceiling or a failing model is written in the log, with all that was done until then. Throws only on an abort. */
export async function runQuestionAgent(task: QuestionTask): Promise<{ log: AgentLog; pages: OtherPage[] }> {
  const { question, sources, model, signal } = task;
  const began = performance.now();
  const budget = new Budget({ ...PAGE_CEILINGS, ...task.ceilings }, task.whole);
  const room = new ReadingRoom(task.client, sources);
  const inquiry: Inquiry = { question, room, use: { model, budget, signal }, claims: { facts: [], reply: null } };
  const ending: Pick<AgentLog, "steps" | "ceiling" | "failure"> = { steps: [], ceiling: null, failure: null };
  try {
    await runToolLoop(inquiry.use, {
      system: SYSTEM,
      task: `The product's page:\n${fence(sources.url)}\nThe shopper asks:\n${fence(question)}`,
      tools: { ...readingTools(room), ...judgingTools(inquiry) },
      steps: ending.steps,
    });
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof BudgetSpent) ending.ceiling = error.ceiling;
    else ending.failure = error instanceof ModelFailure ? error.message : "Our question agent broke down.";
  }
  const { turns, usd, inputTokens, outputTokens } = budget.spent;
  const spent = { turns, input_tokens: inputTokens, output_tokens: outputTokens, cost_usd: usd.toFixed(6) };
  const duration_ms = Math.round(performance.now() - began);
  // A copy, since a tool that was left behind may still write.
  return structuredClone({
    log: { model: model.label, ...inquiry.claims, ...ending, ...spent, duration_ms },
    pages: room.fetched,
  });
}
