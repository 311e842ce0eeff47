import { cartLinesIn, handleOf, productIn, readToolAnswer } from "@/lib/extract/protocols/tool-output";
import type { Goods, HeldLine, ToolCall, ToolStep } from "@/lib/run/route-evidence";
import type { RouteResult } from "@/lib/run/route-result";
import { counted, pathOf, quote, shorten } from "../wording";
import { hasFailed } from "./tool-cart";

export function answerOf({ output }: ToolCall): string {
  const { data } = readToolAnswer(output);
  return typeof data === "string" ? data : JSON.stringify(data);
}

export function howItFailed(call: ToolCall): string {
  if (call.ending === "hung") return "never answered";
  return call.ending === "threw"
    ? `threw an error, ${quote(call.output)}`
    : `answered with an error, ${quote(answerOf(call))}`;
}

function describeLines(lines: readonly HeldLine[] | null): string {
  if (!lines) return "no cart that we could read";
  return (
    lines.map(({ text, ids, quantity }) => `${quantity ?? "?"} × ${quote(text || ids.join())}`).join(", ") ||
    "an empty cart"
  );
}

/** In our words, as a tool's own may hold the cart's token. */
function describeAnswer(call: ToolCall, goods: Goods | null): string {
  const answer = readToolAnswer(call.output);
  if (call.ending !== "answered")
    return call.ending === "left" ? "went to another page" : "put a question to its visitor";
  if (call.purpose === "read_cart") return describeLines(cartLinesIn(answer, []));
  if (call.purpose === "add" || call.purpose === "checkout") return "reported no error";
  if (!goods) return "answered";
  const product = productIn(answer, goods.name, handleOf(goods.url));
  return product
    ? `the product, with ${counted(product.variants.length, "variant")}`
    : "no product that we could match";
}

/** One step as the report lists it. */
export function describeStep(step: ToolStep, goods: Goods | null): RouteResult["calls"][number] {
  if (step.kind === "cart_page")
    return { name: `open ${pathOf(step.url)}`, sent: null, answer: describeLines(step.lines), ok: true };
  if (step.kind === "arrival") {
    const answers = {
      checkout: "a checkout form",
      handoff: "stopped unsent, as the handoff",
      error: `answered ${step.status ?? "nothing"}`,
      other: "no checkout that we know",
    };
    return { name: `go to ${pathOf(step.url)}`, sent: null, answer: answers[step.found], ok: step.found !== "error" };
  }
  const ok = !hasFailed(step);
  return {
    name: step.tool,
    sent: shorten(JSON.stringify(step.input), 240),
    answer: ok ? describeAnswer(step, goods) : howItFailed(step),
    ok,
  };
}
