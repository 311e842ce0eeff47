import { checkoutUrlIn, readToolAnswer } from "@/lib/extract/protocols/tool-output";
import { WORDS } from "@/lib/lexicon";
import type { Arrival, Goods, ToolCall, ToolStep, WebMcpTrial } from "@/lib/run/route-evidence";
import type { RouteResult, RouteStep } from "@/lib/run/route-result";
import { pathOf, quote, shorten } from "../wording";
import { type Ending, failed, reached, undecided } from "./ending";
import { callsFor, cartAfterAdd, hasFailed } from "./tool-cart";

const ABOUT_OUR_INPUT = /invalid|unknown|not found|no such|missing|expected|must |pars(e|ing)|argument|param/i;
const toolName = ({ tool }: ToolCall): string => `The tool ${quote(tool)}`;

function answerOf({ output }: ToolCall): string {
  const { data } = readToolAnswer(output);
  return typeof data === "string" ? data : JSON.stringify(data);
}

function howItFailed(call: ToolCall): string {
  if (call.ending === "hung") return "never answered";
  return call.ending === "threw"
    ? `threw an error, ${quote(call.output)}`
    : `answered with an error, ${quote(answerOf(call))}`;
}

/** Why these calls say nothing about the store, whatever came of them. */
function excuseFor(calls: readonly ToolCall[], steps: readonly ToolStep[]): string | null {
  const stopped = steps.flatMap((step) => (step.kind === "call" ? step.stopped : []));
  const write = stopped.find(({ why }) => why === "may_order");
  if (write) return `We stopped a request to ${pathOf(write.url)} unsent, as we could not tell that it places no order`;
  if (stopped[0]) return `It led to ${pathOf(stopped[0].url)}, where we may not go`;
  const refused = calls
    .flatMap(({ requests }) => requests)
    .find(({ status }) => status === 401 || status === 403 || status === 429);
  if (refused)
    return `Your store answered its request with ${refused.status}, which turns us away and may not turn others`;
  return calls.some(({ ending }) => ending === "asked") ? "It put a question to its visitor, and we answer none" : null;
}

function mayBeOurInput(call: ToolCall): boolean {
  if (call.requests.some(({ status }) => (status ?? 0) >= 500)) return false;
  const said = call.ending === "threw" ? call.output : answerOf(call);
  const hasInput = JSON.stringify(call.input) !== "{}";
  return (
    !call.is_sure ||
    (hasInput && ABOUT_OUR_INPUT.test(said)) ||
    /select|choose|required/i.test(said) ||
    WORDS.signIn.within(said)
  );
}

/** A tool has failed when the same call failed twice, and nothing of ours explains it. */
function judgeFailures(step: RouteStep, calls: readonly ToolCall[], steps: readonly ToolStep[]): Ending | null {
  const last = calls.at(-1);
  if (!last || !hasFailed(last)) return null;
  const said = `${toolName(last)} ${howItFailed(last)}`;
  const excuse = excuseFor(calls, steps) ?? (calls.some(mayBeOurInput) ? "Our input may have been at fault" : null);
  const same = calls.filter((call) => hasFailed(call) && JSON.stringify(call.input) === JSON.stringify(last.input));
  return excuse || same.length < 2
    ? undecided(step, said, excuse)
    : failed(step, said, "It did so again after a pause");
}

function judgeAdd({ steps, wanted, not_tried }: WebMcpTrial, goods: Goods | null): Ending | { held: string } {
  const adds = callsFor("add", steps);
  const last = adds.at(-1);
  if (!last || !wanted || !goods)
    return undecided(steps.length > 0 ? "add" : null, not_tried ?? "The test ended before a tool was called");
  const cart = cartAfterAdd(steps, { ...wanted, name: goods.name, quantities: adds.map((_, place) => place + 1) });
  if (cart?.state === "held") return { held: `After ${quote(last.tool)}, your cart ${cart.what}` };
  const failure = cart?.state === "wrong" || cart?.state === "unclear" ? null : judgeFailures("add", adds, steps);
  if (failure) return failure;
  if (!cart) {
    const reads = callsFor("read_cart", steps.slice(steps.indexOf(last)));
    return (
      judgeFailures("cart", reads, steps) ??
      undecided(
        "cart",
        `${toolName(last)} was called, and we found no cart that we could read to see what it did`,
        excuseFor(adds, steps),
      )
    );
  }
  const said = `${toolName(last)} reported no error, but read back, your cart ${cart.what}`;
  const excuse = excuseFor(adds, steps) ?? (last.is_sure ? null : "Our input may have been at fault");
  const isProved = cart.state === "wrong" || (cart.state === "lost" && adds.length > 1);
  return isProved && !excuse ? failed("add", said) : undecided("add", said, excuse);
}

function judgeArrival({ url, found, status }: Arrival, arrivals: readonly Arrival[], held: string): Ending {
  if (found === "checkout") return reached(held, `The tools then led to your checkout form at ${pathOf(url)}`);
  if (found === "handoff") {
    return reached(
      held,
      `The tools then handed over to the checkout at ${shorten(url.replace(/^\w+:\/\//, ""))}, which we did not open`,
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

function shown(step: ToolStep): RouteResult["calls"][number] {
  if (step.kind === "cart_page") {
    const lines = step.lines?.map(({ text }) => quote(text)).join(", ");
    return {
      name: `open ${pathOf(step.url)}`,
      sent: null,
      answer: lines === undefined ? "we could not read it" : lines || "empty",
      ok: true,
    };
  }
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
  const answer = step.ending === "left" ? "went to another page" : shorten(answerOf(step), 240);
  return {
    name: step.tool,
    sent: shorten(JSON.stringify(step.input), 240),
    answer: ok ? answer : howItFailed(step),
    ok,
  };
}

export function judgeWebMcp(trial: WebMcpTrial, goods: Goods | null): Ending & Pick<RouteResult, "calls"> {
  const added = judgeAdd(trial, goods);
  return { ...("held" in added ? judgeCheckout(trial, added.held) : added), calls: trial.steps.map(shown) };
}
