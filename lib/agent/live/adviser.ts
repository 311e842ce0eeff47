import { z } from "zod";
import type { Adviser } from "@/lib/shopper/action";
import { Budget, BudgetSpent } from "../models/budget";
import { askForced } from "../models/call";
import { ModelFailure } from "../models/failure";
import { FENCE_RULE, fence } from "../models/fence";
import type { ModelSettings } from "../models/settings";

const CEILINGS = { turns: 6, usd: 0.25, ms: 120_000 };
const ONE_ANSWER = { turns: 1, usd: CEILINGS.usd, ms: 15_000 };

/** A model that ranks controls where the rules have nothing left. One that fails, or has spent its budget, picks none. */
export function adviserOf(model: ModelSettings, signal: AbortSignal): Adviser {
  const whole = new Budget(CEILINGS);
  return async ({ question, url, text, controls }) => {
    try {
      whole.takeTurn();
      const { control } = await askForced(
        { model, signal, budget: new Budget(ONE_ANSWER, whole) },
        {
          name: "choose_control",
          description: "Give the number of the one control to press, or null when none fits.",
          input: z.object({ control: z.number().int().nullable() }),
          system: `You help a shopper through an online store, as far as its checkout form. Never choose a control that orders or pays. ${FENCE_RULE}`,
          prompt: fence(
            JSON.stringify({ question, url, text, controls: controls.map((label, number) => ({ number, label })) }),
          ),
        },
      );
      return control;
    } catch (error) {
      if (error instanceof BudgetSpent || error instanceof ModelFailure) return null;
      throw error;
    }
  };
}
