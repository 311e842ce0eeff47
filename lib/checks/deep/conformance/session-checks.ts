import { acpSessionSchema } from "@/lib/extract/protocols/acp";
import { breaches } from "@/lib/extract/protocols/fields";
import { totalOf } from "@/lib/extract/protocols/session-state";
import { ucpErrorSchema, ucpSessionSchema } from "@/lib/extract/protocols/ucp-session";
import { isSinceApril } from "@/lib/extract/protocols/ucp-versions";
import { type Binding, ucpVersionSchema } from "@/lib/run/protocol-evidence";
import { quote } from "../../wording";
import type { DeepCheck, DeepVerdict } from "../definition";
import { notProbed } from "../verdicts";
import {
  type Answered,
  declaration,
  type Protocol,
  type ProtocolFacts,
  refusalVerdict,
  sessionOf,
  type TriedSession,
  verdictOn,
} from "./facts";
import { MEND_REPLIES, MEND_STATES, MEND_TOTALS, OPEN_SESSIONS } from "./recipes";
import { stateOrderVerdict } from "./state-order";
import { totalsFaults } from "./totals";

export interface ConformanceCheck extends DeepCheck {
  run(facts: ProtocolFacts): DeepVerdict | null;
}

type Judge = (session: TriedSession, created: Answered, facts: ProtocolFacts) => DeepVerdict;

const opens: Judge = ({ binding, itemId, isListed }, created, facts) => {
  const { protocol, resource, transport } = binding;
  const what = `open a ${resource} with ${quote(itemId)}`;
  if (created.refusal) return refusalVerdict(facts, created, created.refusal, { protocol, what, isListed });
  const isEmpty = created.state?.line_items?.length === 0;
  const faults = !created.state
    ? [`Asked to ${what}, the store answered with no session id`]
    : isEmpty && isListed
      ? [`Asked to ${what}, the store opened an empty one`]
      : [];
  return verdictOn(created.exchange, faults, { sound: `A ${resource} was opened over ${transport.toUpperCase()}` });
};

function replyFaults({ document, state, refusal }: Answered, { protocol, version, resource }: Binding): string[] {
  if (!document) return [];
  if (protocol === "ACP") return refusal && !state ? [] : breaches(acpSessionSchema, document);
  const known = ucpVersionSchema.parse(version);
  if (refusal && !state) return document.ucp && isSinceApril(known) ? breaches(ucpErrorSchema(known), document) : [];
  const lacksHandOff = state?.status === "requires_escalation" && !state.continue_url?.startsWith("https://");
  const handOff = lacksHandOff ? ["requires_escalation comes without an HTTPS continue_url"] : [];
  return [...breaches(ucpSessionSchema(known, resource), document), ...handOff];
}

const repliesFit: Judge = ({ binding, calls }, created) => {
  const rules = `${binding.protocol} ${binding.version}`;
  const faults = calls.flatMap((call) => replyFaults(call, binding));
  return verdictOn(created.exchange, faults, { sound: `Every reply fits ${rules}`, faulty: `A reply breaks ${rules}` });
};

const totalsAddUp: Judge = ({ binding, calls }, created, facts) => {
  // A cancelled session may have been emptied.
  const open = calls.flatMap(({ action, state }) => (state && (action === "create" || action === "read") ? state : []));
  if (open.every(({ totals }) => totalOf(totals, "total") === null)) return notProbed(facts, "No reply named a total.");
  const faults = open.flatMap((state) => totalsFaults(state, binding));
  return verdictOn(created.exchange, faults, {
    sound: "The lines, subtotal and total agree",
    faulty: "In minor units",
  });
};

const onceOpen =
  (judge: Judge): Judge =>
  (session, created, facts) =>
    created.state ? judge(session, created, facts) : notProbed(facts, "No session was opened.");

/** The same four checks for either protocol. They are left out where it is not declared. */
export function sessionChecks(protocol: Protocol): ConformanceCheck[] {
  const check = (name: string, judge: Judge): Pick<ConformanceCheck, "id" | "dimension" | "source" | "run"> => ({
    id: `${protocol.toLowerCase()}_${name}`,
    dimension: "checkout",
    source: "conformance",
    run(facts) {
      if (!declaration(facts, protocol)) return null;
      const session = sessionOf(facts, protocol);
      if (typeof session === "string") return notProbed(facts, session);
      return session.calls[0] ? judge(session, session.calls[0], facts) : null;
    },
  });
  return [
    {
      ...check("session_opens", opens),
      severity: "high",
      title: `An agent can open a session over ${protocol}`,
      passesWhen:
        "A session with one product is opened, with no error inside the reply. Where the store wants credentials that we lack, or cannot reach our agent profile, it is not probed.",
      recipe: () => OPEN_SESSIONS,
    },
    {
      ...check("replies_valid", onceOpen(repliesFit)),
      severity: "medium",
      title: `${protocol} replies fit their schema`,
      passesWhen: "Every reply about the session fits the schema of the version that the store declares.",
      recipe: () => MEND_REPLIES,
    },
    {
      ...check("totals_add_up", onceOpen(totalsAddUp)),
      severity: "high",
      title: `${protocol} totals add up`,
      passesWhen: "The lines come to the subtotal, and the subtotal with charges and discounts comes to the total.",
      recipe: () => MEND_TOTALS,
    },
    {
      ...check("state_order", onceOpen(stateOrderVerdict)),
      severity: "medium",
      title: `A session changes state in the order that ${protocol} sets`,
      passesWhen: "A new session is open, can be read and cancelled, and then stays cancelled or is gone.",
      recipe: () => MEND_STATES,
    },
  ];
}
