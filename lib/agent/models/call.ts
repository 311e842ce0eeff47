import { generateText, type ModelMessage, ToolChoiceViolationError, type ToolSet } from "ai";
import type { z } from "zod";
import type { Budget } from "./budget";
import { callErrorIn, ModelFailure, malformedReply, modelFailure, ToolNotCalled } from "./failure";
import { languageModel } from "./providers";
import type { ModelSettings } from "./settings";

export interface ToolSpec<Input = unknown> {
  description: string;
  input: z.ZodType<Input>;
}

export interface ModelRequest {
  system: string;
  messages: ModelMessage[];
  tools: Record<string, ToolSpec>;
  /** The one tool that must be called, where a provider can be held to that. Otherwise the model picks. */
  force?: string;
  temperature: number;
}

export interface ModelUse {
  model: ModelSettings;
  budget: Budget;
  signal?: AbortSignal;
}

/** `input` is as the model wrote it, and is still to be parsed. */
export interface ToolCall {
  id: string;
  name: string;
  input: unknown;
}

export interface ModelReply {
  calls: ToolCall[];
  /** To add to the conversation, followed by `toolResults` when there are calls. */
  messages: ModelMessage[];
}

const rejectsTemperature = new WeakSet<ModelSettings>();

/** A model's thinking counts against the cap, and the newest cannot be told not to think. */
const MOST_OUTPUT_TOKENS = 2000 + 6000;

const warned = new Set<string>();

// The SDK's own logger repeats itself at every call, and writes to the command's standard output.
globalThis.AI_SDK_LOG_WARNINGS ??= ({ warnings, model }) => {
  for (const text of warnings.map((warning) => `${model}: ${Object.values(warning).join(": ")}`)) {
    if (!warned.has(text)) process.emitWarning(text, "ModelWarning");
    warned.add(text);
  }
};

async function generate(use: ModelUse, request: ModelRequest): Promise<Awaited<ReturnType<typeof generateText>>> {
  const { model, budget, signal } = use;
  const tools: ToolSet = {};
  for (const [name, { description, input }] of Object.entries(request.tools)) {
    tools[name] = { description, inputSchema: input, ...(model.provider !== "anthropic" && { strict: false }) };
  }
  // Anthropic's newest models answer a forced tool with an error.
  const force = model.provider === "anthropic" ? undefined : request.force;
  const sendsTemperature = !rejectsTemperature.has(model);
  try {
    return await generateText({
      model: await languageModel(model),
      system: request.system,
      messages: request.messages,
      tools,
      toolChoice: force ? { type: "tool", toolName: force } : "auto",
      temperature: sendsTemperature ? request.temperature : undefined,
      maxOutputTokens: MOST_OUTPUT_TOKENS,
      maxRetries: 1,
      providerOptions: { openai: { store: false } },
      abortSignal: AbortSignal.any([...budget.clocks, ...(signal ? [signal] : [])]),
    });
  } catch (error) {
    signal?.throwIfAborted();
    budget.check();
    if (ToolChoiceViolationError.isInstance(error)) throw new ToolNotCalled(model);
    const failed = callErrorIn(error);
    if (!sendsTemperature || failed?.statusCode !== 400 || !/temperature/i.test(failed.responseBody ?? "")) {
      throw modelFailure(model, error);
    }
    rejectsTemperature.add(model);
    return generate(use, request);
  }
}

/** One paid call, which runs no tool. Throws `BudgetSpent`, `ModelFailure`, or the signal's reason. */
export async function callModel(use: ModelUse, request: ModelRequest): Promise<ModelReply> {
  const { model, budget } = use;
  budget.check();
  const { usage, toolCalls, response } = await generate(use, request);
  const { input, output } = model.usdPerMillionTokens;
  if (!usage.inputTokens && input + output > 0) {
    throw new ModelFailure(`The model ${model.label} did not report its usage, so its cost cannot be capped.`);
  }
  budget.charge(model, usage.inputTokens ?? 0, usage.outputTokens ?? 0);
  return {
    calls: toolCalls.map((call) => ({ id: call.toolCallId, name: call.toolName, input: call.input })),
    messages: response.messages.filter(({ role }) => role === "assistant"),
  };
}

/** A call of its own, at temperature 0, that must fill in one tool. Throws `ToolNotCalled` when the reply has none. */
export async function askForced<Result>(
  use: ModelUse,
  { name, system, prompt, ...tool }: ToolSpec<Result> & { name: string; system: string; prompt: string },
): Promise<Result> {
  const messages: ModelMessage[] = [{ role: "user", content: prompt }];
  const { calls } = await callModel(use, {
    system: `${system}\nReply only by calling the tool "${name}", once.`,
    messages,
    tools: { [name]: tool },
    force: name,
    temperature: 0,
  });
  const filled = calls.find((call) => call.name === name);
  if (!filled) throw new ToolNotCalled(use.model);
  const parsed = tool.input.safeParse(filled.input);
  if (!parsed.success) throw malformedReply(use.model);
  return parsed.data;
}

export function toolResults(results: readonly { call: ToolCall; text: string }[]): ModelMessage {
  return {
    role: "tool",
    content: results.map(({ call, text }) => ({
      type: "tool-result",
      toolCallId: call.id,
      toolName: call.name,
      output: { type: "text", value: text },
    })),
  };
}
