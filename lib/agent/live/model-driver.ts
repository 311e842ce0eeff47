import { z } from "zod";
import type { LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveTask } from "@/lib/run/live-task";
import { accountOf, SHOPPER_RULES } from "@/lib/shopper/tasks/briefing";
import type { Controls } from "@/lib/shopper/tasks/harness";
import { TOOLS } from "@/lib/shopper/tasks/tools";
import { BudgetSpent } from "../models/budget";
import { askForced, type ModelUse } from "../models/call";
import { ModelFailure } from "../models/failure";
import { FENCE_RULE, fence } from "../models/fence";
import { type AgentTool, runToolLoop } from "../models/tool-loop";

function toolsOver(controls: Controls): Record<string, AgentTool> {
  const tools = Object.entries(TOOLS).map(([name, { description, input }]): [string, AgentTool] => {
    const use: AgentTool["use"] = async (written) => {
      const result = await controls.use(name, written);
      return {
        summary: result.summary,
        text: fence(accountOf(controls, result)),
        refused: result.refused,
        ends: result.isOver,
      };
    };
    return [name, { description, input, use }];
  });
  return Object.fromEntries(tools);
}

/** A model shops with the harness's tools. It is told the instruction, and not the right answer. */
export async function driveByModel(use: ModelUse, controls: Controls, { instruction }: LiveTask): Promise<void> {
  const task = `Carry out this task. The names in it come from the store.\n${fence(instruction)}`;
  try {
    await runToolLoop(use, { system: `${SHOPPER_RULES} ${FENCE_RULE}`, task, tools: toolsOver(controls), steps: [] });
  } catch (error) {
    if (error instanceof BudgetSpent)
      controls.giveUp(error.ceiling === "money" ? "cut_short" : "our_limit", error.message);
    else if (error instanceof ModelFailure) controls.giveUp("cut_short", error.message);
    else throw error;
  }
}

/** Advisory, so a model that fails here costs only its rating. */
export async function rateIntent(
  use: ModelUse,
  { instruction }: LiveTask,
  cart: LiveRunEvidence["cart"],
): Promise<LiveRunEvidence["intent"]> {
  if (!cart) return null;
  try {
    const { rating, reason } = await askForced(use, {
      name: "rate_intent",
      description: "Rate from 0 to 1 how well the cart gives the person what they asked for.",
      input: z.object({ rating: z.number().min(0).max(1), reason: z.string() }),
      system: `You compare a shopping task with the cart that it ended on. ${FENCE_RULE}`,
      prompt: fence(
        JSON.stringify({ task: instruction, cart: cart.lines.map(({ text, quantity }) => ({ text, quantity })) }),
      ),
    });
    return { rating, reason: reason.slice(0, 300) };
  } catch (error) {
    if (error instanceof BudgetSpent || error instanceof ModelFailure) return null;
    throw error;
  }
}
