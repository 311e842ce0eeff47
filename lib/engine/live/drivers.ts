import { Budget } from "@/lib/agent/models/budget";
import { driveByRules } from "@/lib/shopper/tasks/scripted-driver";
import type { Audit } from "../deep/audit";
import type { Driver } from "./browser-run";

export const SCRIPTED: Driver = {
  name: "scripted",
  limits: { steps: 40, ms: 90_000 },
  detail: () => null,
  drive: driveByRules,
};

const MODEL_CEILINGS = { turns: 30, usd: 1, ms: 180_000 };
const RATING_CEILINGS = { turns: 1, usd: 0.05, ms: 30_000 };

async function modelDriver({ options, session, budget }: Audit): Promise<Driver> {
  const [model] = options.models ?? [];
  if (!model) throw new Error("The T3 driver needs a model: set MODELS.");
  const { driveByModel, rateIntent } = await import("@/lib/agent/live/model-driver");
  const { signal } = session;
  return {
    name: "T3",
    limits: { steps: 60, ms: MODEL_CEILINGS.ms },
    detail: () => model.label,
    drive: (controls, task) =>
      driveByModel({ model, signal, budget: new Budget(MODEL_CEILINGS, budget) }, controls, task),
    rate: (task, { cart }) => rateIntent({ model, signal, budget: new Budget(RATING_CEILINGS, budget) }, task, cart),
  };
}

export async function browserDriver(audit: Audit, taskCount: number): Promise<Driver> {
  const { driver } = audit.options;
  if (driver === "T2") return (await import("./outside-driver")).outsideDriver(audit.session, taskCount);
  return driver === "T3" ? modelDriver(audit) : SCRIPTED;
}
