import type { Ceiling } from "@/lib/run/trace";
import type { ModelSettings } from "./settings";

export interface Ceilings {
  turns: number;
  usd: number;
  ms: number;
}

export interface Spending {
  turns: number;
  usd: number;
  inputTokens: number;
  outputTokens: number;
}

export class BudgetSpent extends Error {
  constructor(readonly ceiling: Ceiling) {
    super(`The ceiling on ${ceiling} was reached.`);
  }
}

/** Ceilings on one piece of model work. Its clock starts when it is made, and a `whole` budget is charged with it. */
export class Budget {
  readonly spent: Spending = { turns: 0, usd: 0, inputTokens: 0, outputTokens: 0 };
  /** Aborts when the time is up. */
  readonly timeUp: AbortSignal;

  constructor(
    readonly ceilings: Ceilings,
    private readonly whole?: Budget,
  ) {
    this.timeUp = AbortSignal.timeout(ceilings.ms);
  }

  /** The clocks that can end this work. */
  get clocks(): AbortSignal[] {
    return [this.timeUp, ...(this.whole?.clocks ?? [])];
  }

  /** Throws `BudgetSpent` when the time or the money is gone. */
  check(): void {
    this.whole?.check();
    if (this.timeUp.aborted) throw new BudgetSpent("time");
    if (this.spent.usd >= this.ceilings.usd) throw new BudgetSpent("money");
  }

  takeTurn(): void {
    this.check();
    if (this.spent.turns >= this.ceilings.turns) throw new BudgetSpent("turns");
    this.spent.turns += 1;
  }

  charge(model: ModelSettings, inputTokens: number, outputTokens: number): void {
    const { input, output } = model.usdPerMillionTokens;
    this.spent.inputTokens += inputTokens;
    this.spent.outputTokens += outputTokens;
    this.spent.usd += (inputTokens * input + outputTokens * output) / 1_000_000;
    this.whole?.charge(model, inputTokens, outputTokens);
  }
}
