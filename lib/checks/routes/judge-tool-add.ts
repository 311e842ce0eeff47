import { WORDS } from "@/lib/lexicon";
import type { ToolCall, ToolStep } from "@/lib/run/route-evidence";
import type { RouteStep } from "@/lib/run/route-result";
import { pathOf, quote } from "../wording";
import { type Ending, failed, undecided } from "./ending";
import type { Wanted } from "./held";
import { answerOf, howItFailed } from "./tool-calls";
import { callsFor, cartAfterAdd, hasFailed } from "./tool-cart";

const ABOUT_OUR_INPUT = /invalid|unknown|not found|no such|missing|expected|must |pars(e|ing)|argument|param/i;
export const toolName = ({ tool }: ToolCall): string => `The tool ${quote(tool)}`;

/** Why these calls say nothing about the store, whatever came of them. */
export function excuseFor(calls: readonly ToolCall[], steps: readonly ToolStep[]): string | null {
  const stopped = steps.flatMap((step) =>
    step.kind === "call" && !/search|product/.test(step.purpose) ? step.stopped : [],
  );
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
export function judgeFailures(step: RouteStep, calls: readonly ToolCall[], steps: readonly ToolStep[]): Ending | null {
  const last = calls.at(-1);
  if (!last || !hasFailed(last)) return null;
  const said = `${toolName(last)} ${howItFailed(last)}`;
  const excuse = excuseFor(calls, steps) ?? (calls.some(mayBeOurInput) ? "Our input may have been at fault" : null);
  const same = calls.filter((call) => hasFailed(call) && JSON.stringify(call.input) === JSON.stringify(last.input));
  return excuse || same.length < 2
    ? undecided(step, said, excuse)
    : failed(step, said, "It did so again after a pause");
}

/** The steps of one product's add. `held` is a sentence, for a cart that was proved to hold it. */
export function judgeToolAdd(steps: readonly ToolStep[], wanted: Wanted, whyNoAdd: string): Ending | { held: string } {
  const adds = callsFor("add", steps);
  const last = adds.at(-1);
  if (!last) return undecided("add", whyNoAdd);
  const cart = cartAfterAdd(steps, wanted);
  if (cart?.state === "held") return { held: `After ${quote(last.tool)}, your cart ${cart.what}` };
  const failure = cart?.state === "wrong" || cart?.state === "unclear" ? null : judgeFailures("add", adds, steps);
  if (failure) return failure;
  if (!cart) {
    const unread = `${toolName(last)} was called, and we found no cart that we could read to see what it did`;
    const reads = callsFor("read_cart", steps.slice(steps.indexOf(last)));
    return judgeFailures("cart", reads, steps) ?? undecided("cart", unread, excuseFor(adds, steps));
  }
  const said = `${toolName(last)} ${hasFailed(last) ? "failed, and" : "reported no error, but"} read back, your cart ${cart.what}`;
  const excuse = excuseFor(adds, steps) ?? (last.is_sure ? null : "Our input may have been at fault");
  const isProved = cart.state === "wrong" || (cart.state === "lost" && adds.length > 1);
  return isProved && !excuse ? failed("add", said) : undecided("add", said, excuse);
}
