import type { Controls, ToolResult } from "./harness";

/** For a model or an outside agent. */
export const SHOPPER_RULES =
  "You shop an online store for a person, through the tools given. Put exactly what the task asks for in the cart, " +
  "go to the checkout, fill its fields with the texts that fit them, and press forward. The task ends by itself at " +
  "the payment step. You cannot order, sign in, pay or use a code. It is judged on the store's cart.";

/** What a tool did, and the page as it then stands. Nearly all of it is the store's text. */
export function accountOf(controls: Controls, { summary, isOver }: ToolResult): string {
  return isOver ? summary : `${summary}\n${JSON.stringify(controls.sight())}`;
}
