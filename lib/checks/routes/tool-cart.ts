import { cartLinesIn, readToolAnswer } from "@/lib/extract/protocols/tool-output";
import type { HeldLine, ToolCall, ToolPurpose, ToolStep } from "@/lib/run/route-evidence";
import { type Holding, holding, type Wanted } from "./held";

export function callsFor(purpose: ToolPurpose, steps: readonly ToolStep[]): ToolCall[] {
  return steps.flatMap((step) => (step.kind === "call" && step.purpose === purpose ? step : []));
}

export function hasFailed({ ending, output }: ToolCall): boolean {
  return ending === "threw" || ending === "hung" || readToolAnswer(output).isError;
}

/** The latest reading from each source since the last add: the store's cart page first, then its tool. */
export function cartReadings(steps: readonly ToolStep[], ownIds: readonly string[]): HeldLine[][] {
  const since = steps.slice(steps.findLastIndex((step) => step.kind === "call" && step.purpose === "add") + 1);
  const byTool = callsFor("read_cart", since).findLast(({ ending }) => ending === "answered");
  const readings = [
    since.findLast((step) => step.kind === "cart_page")?.lines,
    byTool && cartLinesIn(readToolAnswer(byTool.output), ownIds),
  ];
  return readings.flatMap((lines) => (lines ? [lines] : []));
}

/** What the cart said of the last add; null where it was not read. What an add says of itself counts for nothing. */
export function cartAfterAdd(steps: readonly ToolStep[], wanted: Wanted): Holding | null {
  const found = cartReadings(steps, wanted.ids).map((lines) => holding(lines, wanted, callsFor("add", steps).length));
  const [first, second] = found.filter(({ state }) => state !== "unclear");
  if (!first || !second || first.state === second.state) return first ?? found[0] ?? null;
  return { state: "unclear", what: `${first.what} on its page, and ${second.what} by its tool` };
}
