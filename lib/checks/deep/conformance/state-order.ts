import { isStoresFault } from "@/lib/extract/protocols/reply";
import { quote, sentences } from "../../wording";
import type { DeepVerdict } from "../definition";
import { type Answered, type TriedSession, verdictOn } from "./facts";

/** No session can have come to these, as we only opened and read it. */
const NOT_OPEN = ["complete_in_progress", "in_progress", "completed", "canceled", "expired"];

function faultIn({ action, state, refusal }: Answered, id: string | undefined, isCart: boolean): string | null {
  const status = state?.status ?? null;
  const isGone = action === "reread" && refusal?.isNotFound;
  if (refusal && action !== "create" && !isGone && isStoresFault(refusal, true)) {
    return `Asked to ${action === "cancel" ? "cancel" : "read"} the open session, the store ${refusal.what}`;
  }
  if (state && state.id !== id) return "The store answered about another session than the one asked for";
  if (isCart || status === null) return null;
  if (action === "create" || action === "read") {
    return NOT_OPEN.includes(status) ? `A session that was only opened has the status ${quote(status)}` : null;
  }
  const when = action === "cancel" ? "On being cancelled" : "Read after its cancellation";
  return status === "canceled" ? null : `${when}, the session has the status ${quote(status)}`;
}

export function stateOrderVerdict({ binding, calls }: TriedSession, created: Answered): DeepVerdict {
  const isCart = binding.resource === "cart";
  const cancel = calls.find(({ action }) => action === "cancel");
  // 405 is how ACP says that a session cannot be cancelled.
  const isKept = cancel?.exchange.response?.status === 405;
  const judged = calls.filter(({ action }) => action !== "reread" || !cancel?.refusal);
  const faults = judged.flatMap((call) => faultIn(call, created.state?.id, isCart) ?? []);
  const sound = `The ${binding.resource} was opened, read and cancelled, in a legal order`;
  const kept = isKept ? ["The store would not cancel an open session (405)"] : [];
  const verdict = verdictOn(created.exchange, [...faults, ...kept], { sound });
  if (verdict.result === "fail") return verdict;
  const closed = calls.find(({ action, refusal }) => refusal && (action === "read" || action === "cancel"));
  if (closed) {
    return {
      ...verdict,
      result: "na",
      evidence: sentences(`Asked to ${closed.action} it, the store ${closed.refusal?.what}`),
    };
  }
  const lingers = isCart && calls.some(({ action, state }) => action === "reread" && state);
  return lingers ? { ...verdict, result: "warn", evidence: "A cancelled cart can still be read." } : verdict;
}
