import type { ModelMessage } from "ai";
import { z } from "zod";
import type { AgentStep } from "@/lib/run/trace";
import { callModel, type ModelUse, type ToolCall, type ToolSpec, toolResults } from "./call";
import { ToolNotCalled } from "./failure";

export interface ToolOutcome {
  /** For the owner, and for the model too when there is no `text`. */
  summary: string;
  /** For the model. Whatever a store wrote must be fenced. */
  text?: string;
  refused?: boolean;
  ends?: boolean;
}

export interface AgentTool extends ToolSpec {
  use(input: unknown): Promise<ToolOutcome>;
}

export interface Errand {
  system: string;
  task: string;
  tools: Record<string, AgentTool>;
  /** Each step is added as it is taken, so the caller keeps them whatever ends the loop. */
  steps: AgentStep[];
}

const CHOOSING_TEMPERATURE = 0.3;
const MOST_CALLS_A_TURN = 4;
const LONGEST_SUMMARY = 300;

export function refusal(summary: string): ToolOutcome {
  return { summary, refused: true };
}

/** A tool gets only the arguments that its schema names. */
export function agentTool<Input>(
  tool: ToolSpec<Input> & { run(input: Input): Promise<ToolOutcome> | ToolOutcome },
): AgentTool {
  const { description, input, run } = tool;
  async function use(written: unknown): Promise<ToolOutcome> {
    const parsed = input.safeParse(written);
    if (!parsed.success) return { ...refusal("Its arguments did not fit."), text: z.prettifyError(parsed.error) };
    try {
      return await run(parsed.data);
    } catch (error) {
      if (error instanceof ToolNotCalled) return { summary: error.message };
      throw error;
    }
  }
  return { description, input, use };
}

/** A tool that waits on a slow store is left behind when the time is up. */
async function inTime<T>({ budget }: ModelUse, work: Promise<T>): Promise<T> {
  const timeUp = AbortSignal.any(budget.clocks);
  const late = new Promise<void>((resolve) => timeUp.addEventListener("abort", () => resolve()));
  if (!timeUp.aborted) await Promise.race([work, late]);
  if (timeUp.aborted) {
    work.catch(() => null);
    budget.check();
  }
  return work;
}

async function takeStep(
  use: ModelUse,
  { tools, steps }: Errand,
  call: ToolCall,
  chooseMs: number,
): Promise<ToolOutcome> {
  const tool = Object.hasOwn(tools, call.name) ? tools[call.name] : undefined;
  const step = {
    tool: tool ? call.name : "unknown",
    summary: "It did not end.",
    refused: false,
    choose_ms: chooseMs,
    tool_ms: 0,
  };
  steps.push(step);
  const began = performance.now();
  try {
    const outcome = tool ? await inTime(use, tool.use(call.input)) : refusal("There is no such tool.");
    Object.assign(step, { summary: outcome.summary.slice(0, LONGEST_SUMMARY), refused: outcome.refused ?? false });
    return outcome;
  } finally {
    step.tool_ms = Math.round(performance.now() - began);
  }
}

/** Lets a model use tools until one of them ends the errand. Throws `BudgetSpent` and `ModelFailure`. */
export async function runToolLoop(use: ModelUse, errand: Errand): Promise<void> {
  const { system, tools } = errand;
  const messages: ModelMessage[] = [{ role: "user", content: errand.task }];
  for (;;) {
    use.budget.takeTurn();
    const began = performance.now();
    const reply = await callModel(use, { system, messages, tools, temperature: CHOOSING_TEMPERATURE });
    const chooseMs = Math.round(performance.now() - began);
    const results: { call: ToolCall; text: string }[] = [];
    for (const [place, call] of reply.calls.entries()) {
      const outcome =
        place < MOST_CALLS_A_TURN
          ? await takeStep(use, errand, call, place === 0 ? chooseMs : 0)
          : refusal("Too many calls in one turn.");
      if (outcome.ends) return;
      const told = outcome.text ?? outcome.summary;
      results.push({ call, text: outcome.refused ? `Refused. ${told}` : told });
    }
    messages.push(
      ...reply.messages,
      results.length > 0 ? toolResults(results) : { role: "user", content: "Use a tool." },
    );
  }
}
