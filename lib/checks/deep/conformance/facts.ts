import type { JsonObject } from "@/lib/extract/json";
import { acpOfferSchema, isAcpDiscovery } from "@/lib/extract/protocols/acp";
import {
  excuseFor,
  isStoresFault,
  type Refusal,
  type Reply,
  readReply,
  servedObject,
} from "@/lib/extract/protocols/reply";
import { readSessionState, type SessionState } from "@/lib/extract/protocols/session-state";
import { readUcpManifest } from "@/lib/extract/ucp-manifest";
import type { Exchange } from "@/lib/run/exchange";
import { type Binding, type ProtocolCall, type UcpVersion, ucpVersionSchema } from "@/lib/run/protocol-evidence";
import { counted, sentences } from "../../wording";
import type { DeepVerdict } from "../definition";
import type { DeepFacts } from "../facts";
import { LOCAL_HOST } from "../trust/secure-connection";

export type ProtocolFacts = Pick<DeepFacts, "evidence" | "readBlob">;
export type Protocol = Binding["protocol"];

export interface Answered extends Reply, ProtocolCall {
  state: SessionState | null;
}

export interface TriedSession {
  binding: Binding;
  itemId: string;
  isListed: boolean;
  calls: Answered[];
}

const FAULTS_QUOTED = 3;

function bodyOf({ readBlob }: ProtocolFacts, { response }: Exchange): Uint8Array | null {
  return response?.body ? readBlob(response.body) : null;
}

export function documentOf(facts: ProtocolFacts, exchange: Exchange | null | undefined): JsonObject | null {
  return exchange ? servedObject(exchange, bodyOf(facts, exchange)) : null;
}

export function answered(facts: ProtocolFacts, call: ProtocolCall): Answered {
  const reply = readReply(call.exchange, bodyOf(facts, call.exchange), call.transport);
  return { ...call, ...reply, state: readSessionState(reply.document) };
}

/** Null where the store does not declare the protocol. */
export function declaration(facts: ProtocolFacts, protocol: Protocol): { version: string | null } | null {
  const { protocols } = facts.evidence;
  if (protocol === "UCP") return readUcpManifest(JSON.stringify(documentOf(facts, protocols?.ucp.discovery)));
  const document = documentOf(facts, protocols?.acp.discovery);
  return isAcpDiscovery(document) ? acpOfferSchema.parse(document).protocol : null;
}

/** The version whose rules the store is held to. */
export function checkedUcpVersion(facts: ProtocolFacts): UcpVersion | null {
  const profile = documentOf(facts, facts.evidence.protocols?.ucp.profile);
  return ucpVersionSchema.safeParse(readUcpManifest(JSON.stringify(profile))?.version).data ?? null;
}

/** The last session tried, or why there was none. */
export function sessionOf(facts: ProtocolFacts, protocol: Protocol): TriedSession | string {
  const probe = facts.evidence.protocols?.[protocol === "UCP" ? "ucp" : "acp"];
  const last = probe?.sessions.at(-1);
  if (!last) return probe?.not_tried ?? "No session was tried.";
  const calls = last.calls.map((call) => answered(facts, call));
  return { binding: last.binding, itemId: last.item_id, isListed: last.is_listed, calls };
}

/** A store that cannot fetch our profile may fail in any way, so none of its errors counts. */
function isProfileOutOfReach({ evidence }: ProtocolFacts, endpoint: string): boolean {
  const profile = URL.parse(evidence.protocols?.ucp.agent_profile_url ?? "");
  if (!profile || LOCAL_HOST.test(new URL(endpoint).hostname)) return false;
  return profile.protocol !== "https:" || LOCAL_HOST.test(profile.hostname);
}

/** A failure where a refusal is the store's own, and otherwise "not probed" with the reason. */
export function refusalVerdict(
  facts: ProtocolFacts,
  { exchange: { url, at, response } }: ProtocolCall,
  refusal: Refusal,
  asked: { protocol: Protocol; what: string; isListed: boolean },
): DeepVerdict {
  const said = `Asked to ${asked.what}, the store ${refusal.what}`;
  if (asked.protocol === "UCP" && response && refusal.cause !== "credentials" && isProfileOutOfReach(facts, url)) {
    return { result: "na", evidence: sentences(said, "Our agent profile is not on a public HTTPS address"), url, at };
  }
  return isStoresFault(refusal, asked.isListed)
    ? { result: "fail", evidence: sentences(said), url, at }
    : { result: "na", evidence: sentences(said, excuseFor(refusal)), url, at };
}

/** Passes without faults, and otherwise names the first few. */
export function verdictOn(
  { url, at }: Exchange,
  found: readonly string[],
  words: { sound: string; faulty?: string },
): DeepVerdict {
  const faults = [...new Set(found)];
  if (faults.length === 0) return { result: "pass", evidence: sentences(words.sound), url, at };
  const named = faults.slice(0, FAULTS_QUOTED).map((fault) => fault.slice(0, 300));
  const more = faults.length > named.length && `We found ${counted(faults.length, "fault")} in all`;
  const told = words.faulty ? [`${words.faulty}: ${named.join("; ")}`] : named;
  return { result: "fail", evidence: sentences(...told, more), url, at, measured: { faults: faults.length } };
}
