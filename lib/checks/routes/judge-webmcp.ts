import { checkoutUrlIn, readToolAnswer } from "@/lib/extract/protocols/tool-output";
import type { Arrival, Goods, ToolCall, WebMcpTrial } from "@/lib/run/route-evidence";
import type { RouteResult } from "@/lib/run/route-result";
import { pathOf, shorten } from "../wording";
import { type Ending, failed, reached, undecided } from "./ending";
import { excuseFor, judgeFailures, judgeToolAdd, toolName } from "./judge-tool-add";
import { describeStep } from "./tool-calls";
import { callsFor } from "./tool-cart";

function judgeArrival({ url, found, status, by_page }: Arrival, arrivals: readonly Arrival[], held: string): Ending {
  const guide = by_page ? "No tool leads on from there, and the cart's own control" : "The tools then";
  if (found === "checkout") return reached(held, `${guide} led to your checkout form at ${pathOf(url)}`);
  if (found === "handoff") {
    return reached(
      held,
      `${guide} handed over to the checkout at ${shorten(url.replace(/^\w+:\/\//, ""))}, which we did not open`,
      "That shows nothing about the payment step",
    );
  }
  const said = `The tools then led to ${pathOf(url)}`;
  if (found === "other") return undecided("checkout", held, `${said}, which we could not confirm as a checkout`);
  const how = `${said}, which ${status ? `answered ${status}` : "never loaded"}`;
  const isTwice = arrivals.filter((arrival) => arrival.found === "error").length > 1;
  return isTwice ? failed("checkout", held, how, "It did so again after a pause") : undecided("checkout", held, how);
}

function judgeCheckout({ steps, not_tried }: WebMcpTrial, held: string): Ending {
  const arrivals = steps.filter((step) => step.kind === "arrival");
  const arrival = arrivals.at(-1);
  if (arrival) return judgeArrival(arrival, arrivals, held);
  const calls = callsFor("checkout", steps);
  const last = calls.at(-1);
  if (!last) return undecided("checkout", held, not_tried ?? "The test ended before the checkout was asked for");
  const failure = judgeFailures("checkout", calls, steps);
  if (failure) return { ...failure, summary: `${held}. ${failure.summary}` };
  const excuse = excuseFor(calls, steps);
  const didNothing = (call: ToolCall): boolean =>
    !call.page_changed &&
    call.requests.every(({ method, status }) => method === "GET" && status === 200) &&
    !/:\/\/|"\//.test(call.output) &&
    !checkoutUrlIn(readToolAnswer(call.output), true);
  const said = `${toolName(last)} reported no error`;
  return calls.length > 1 && calls.every(didNothing) && !excuse
    ? failed("checkout", held, `${said}, twice, and led nowhere`)
    : undecided("checkout", held, `${said}, and we saw no checkout`, excuse);
}

export function judgeWebMcp(trial: WebMcpTrial, goods: Goods | null): Ending & Pick<RouteResult, "calls"> {
  const { steps, wanted, not_tried } = trial;
  const why = not_tried ?? "The test ended before a tool was called";
  const added =
    wanted && goods ? judgeToolAdd(steps, { ...wanted, name: goods.name, quantity: 1 }, why) : undecided(null, why);
  return {
    ...("held" in added ? judgeCheckout(trial, added.held) : added),
    calls: steps.map((step) => describeStep(step, goods)),
  };
}
