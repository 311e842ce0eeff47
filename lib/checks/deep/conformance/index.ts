import type { ProtocolSummary } from "@/lib/run/deep-document";
import { ACP_VERSION, AP2_VERSION } from "@/lib/run/protocol-evidence";
import { counted, listOf, sentences, shorten } from "../../wording";
import type { DeepVerdict } from "../definition";
import { ap2Of, DISCOVERY_CHECKS } from "./discovery-checks";
import { checkedUcpVersion, declaration, type Protocol, type ProtocolFacts } from "./facts";
import { type ConformanceCheck, sessionChecks } from "./session-checks";

export const CONFORMANCE_CHECKS: ConformanceCheck[] = [
  ...DISCOVERY_CHECKS,
  ...sessionChecks("UCP"),
  ...sessionChecks("ACP"),
];

const TOOLS_NAMED = 12;
const NO_VERSION = { declared_version: null, checked_version: null };

function verdictsOn(facts: ProtocolFacts, protocol: string): DeepVerdict[] {
  const own = CONFORMANCE_CHECKS.filter(({ id }) => id.startsWith(protocol.toLowerCase()));
  return own.flatMap((check) => check.run(facts) ?? []);
}

function undeclared(facts: ProtocolFacts, protocol: Protocol): ProtocolSummary {
  const exchange = facts.evidence.protocols?.[protocol === "UCP" ? "ucp" : "acp"].discovery;
  const path = URL.parse(exchange?.url ?? "")?.pathname;
  const status = exchange?.response?.status;
  if (status !== undefined && status < 500 && ![401, 403, 429].includes(status)) {
    return { protocol, ...NO_VERSION, state: "not_declared", detail: `It is not advertised at ${path}.` };
  }
  const detail = sentences(`We could not read ${path}`, exchange?.failure?.message ?? `It answered ${status}`);
  return { protocol, ...NO_VERSION, state: "not_probed", detail };
}

function commerceSummary(facts: ProtocolFacts, protocol: Protocol): ProtocolSummary {
  const declared = declaration(facts, protocol);
  if (!declared) return undeclared(facts, protocol);
  const verdicts = verdictsOn(facts, protocol);
  const isChecked = verdicts.some(({ result }) => result !== "na");
  const versions = {
    protocol,
    declared_version: declared.version && shorten(declared.version, 24),
    checked_version: protocol === "UCP" ? checkedUcpVersion(facts) : isChecked ? ACP_VERSION : null,
  };
  const failed = verdicts.filter(({ result }) => result === "fail");
  if (failed[0]) {
    const detail = sentences(`It fails ${failed.length} of ${counted(verdicts.length, "check")}`, failed[0].evidence);
    return { ...versions, state: "defects", detail };
  }
  const unprobed = verdicts.find(({ result }) => result === "na");
  if (unprobed) return { ...versions, state: "not_probed", detail: unprobed.evidence };
  return {
    ...versions,
    state: "conforms",
    detail: "One session was opened, read and cancelled, and kept to the rules.",
  };
}

function ap2Summary(facts: ProtocolFacts): ProtocolSummary {
  const [protocol, ap2, [verdict]] = ["AP2", ap2Of(facts), verdictsOn(facts, "AP2")];
  const only = "Only the declaration can be checked from outside";
  if (ap2?.in === "agent_card") {
    const detail = sentences("The store's agent card declares it", only);
    return { protocol, declared_version: ap2.version, checked_version: null, state: "declared", detail };
  }
  if (!verdict)
    return {
      protocol,
      ...NO_VERSION,
      state: "not_declared",
      detail: "We found no UCP profile or agent card that declares it.",
    };
  const state = verdict.result === "fail" ? "defects" : "declared";
  return {
    protocol,
    declared_version: null,
    checked_version: AP2_VERSION,
    state,
    detail: sentences(verdict.evidence, only),
  };
}

function webMcpSummary({ evidence }: ProtocolFacts): ProtocolSummary {
  const watched = (evidence.sample ?? []).filter(({ webmcp_tools }) => webmcp_tools);
  const tools = [...new Set(watched.flatMap(({ webmcp_tools }) => webmcp_tools ?? []))];
  const summary = { protocol: "WebMCP", ...NO_VERSION };
  if (watched.length === 0) return { ...summary, state: "not_probed", detail: "We watched no product page for tools." };
  if (tools.length === 0) return { ...summary, state: "not_declared", detail: "No sampled page offered a tool." };
  const named = `${tools.length > TOOLS_NAMED ? ", among them" : ":"} ${listOf(tools.slice(0, TOOLS_NAMED))}`;
  return {
    ...summary,
    state: "declared",
    detail: `Product pages offer ${counted(tools.length, "tool")}${named}.`,
  };
}

/** One line for each protocol; none when the audit never came to them. */
export function protocolSummaries(facts: ProtocolFacts): ProtocolSummary[] {
  if (!facts.evidence.protocols) return [];
  return [commerceSummary(facts, "UCP"), commerceSummary(facts, "ACP"), ap2Summary(facts), webMcpSummary(facts)];
}
