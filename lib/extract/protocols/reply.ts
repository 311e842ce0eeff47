import { type Exchange, isEndpointFailure } from "@/lib/run/exchange";
import type { Binding } from "@/lib/run/protocol-evidence";
import { answerText } from "../answer";
import { detectChallenge } from "../challenge";
import { isObject, type JsonObject, listOf, parseJson, scalarText } from "../json";
import { retryAfterMs } from "../retry-after";
import CODES from "./error-codes.json";

/** Only `broken` and `business` can be the store's fault; `item` is when the store itself listed the item. */
export type Cause = "profile" | "credentials" | "rate" | "wall" | "unsent" | "request" | "item" | "business" | "broken";

export interface Refusal {
  cause: Cause;
  /** To finish "The store …", such as "answered 503". */
  what: string;
  isNotFound: boolean;
  /** How long the store asked us to wait. */
  retryAfterMs?: number;
}

/** A refusal may come with a document, and even with a session that has to be cancelled. */
export interface Reply {
  document: JsonObject | null;
  refusal: Refusal | null;
}

const RPC_CAUSES: Record<number, Cause> = {
  [-32000]: "credentials",
  [-32001]: "profile",
  [-32601]: "broken",
  [-32603]: "broken",
};
const STATUS_CAUSES: Record<number, Cause> = {
  401: "credentials",
  403: "credentials",
  424: "profile",
  429: "rate",
};

/** The JSON object of a successful answer. */
export function servedObject({ response }: Exchange, body: Uint8Array | null): JsonObject | null {
  const document = response?.status === 200 ? parseJson(answerText({ ...response, body })) : null;
  return isObject(document) ? document : null;
}

/** MCP may answer with a stream of events, of which one is the reply. */
function rpcMessage(text: string): unknown {
  const events = text.split(/\r?\n\r?\n/).map((event) => parseJson(event.match(/(?<=^data:).*/gm)?.join("\n") ?? ""));
  return parseJson(text) ?? events.findLast((event) => isObject(event) && ("result" in event || "error" in event));
}

/** January's methods answer with the checkout itself, and tools wrap it. */
function toolOutput(result: JsonObject): unknown {
  const [first] = listOf(result.content).filter(isObject);
  const output = result.structuredContent ?? ("content" in result ? parseJson(scalarText(first?.text)) : result);
  return isObject(output) && !output.ucp ? (output.checkout ?? output.cart ?? output) : output;
}

/** Errors that a buyer can mend, such as a missing address, are an ordinary part of an open session. */
function errorIn(document: JsonObject): JsonObject | null {
  const errors = listOf(document.messages)
    .filter(isObject)
    .filter(({ type }) => type === "error");
  const hasContent = listOf(document.line_items ?? document.products).length > 0;
  const fatal = errors.find(({ severity }) => severity === "unrecoverable" || !hasContent);
  if (fatal) return fatal;
  if (isObject(document.ucp) && document.ucp.status === "error") return errors[0] ?? {};
  if (hasContent) return null;
  return isObject(document.error) ? document.error : document.code || document.detail ? document : null;
}

function refusalFor(status: number, error: JsonObject): Refusal {
  const named = isObject(error.data) ? (error.data.code ?? error.code) : error.code;
  const code = typeof named === "string" || typeof named === "number" ? String(named).toLowerCase() : "";
  const known = (["profile", "credentials", "rate", "item"] as const).find((cause) => CODES[cause].includes(code));
  const byRpc = typeof error.code === "number" && status < 300 ? (RPC_CAUSES[error.code] ?? "request") : null;
  const byStatus = status >= 500 ? "broken" : status >= 300 ? "request" : "business";
  const words = [error.content, error.message, error.detail].find((value) => typeof value === "string");
  const said = [code, words].filter(Boolean).join(": ").replace(/\s+/g, " ").slice(0, 160);
  return {
    cause: STATUS_CAUSES[status] ?? known ?? byRpc ?? byStatus,
    what: `answered ${status}${status < 300 ? " with an error inside" : ""}${said && ` (${said})`}`,
    isNotFound: status === 404 || status === 410 || code === "not_found",
  };
}

/** A store that says when to come back is busy, whatever its status or code. MCP says it inside the error. */
function withWait(refusal: Refusal, { response, at }: Exchange, { data }: JsonObject): Refusal {
  const ms =
    retryAfterMs(response?.headers ?? {}, Date.parse(at)) ??
    (isObject(data) ? Number.parseFloat(scalarText(data.retry_after)) * 1000 : Number.NaN);
  return ms >= 0 ? { ...refusal, cause: "rate", retryAfterMs: ms } : refusal;
}

function refused(cause: Cause, what: string): Reply {
  return { document: null, refusal: { cause, what, isNotFound: false } };
}

/** Reads the answer to one call, whichever transport carried it. HTTP 200 alone does not mean success. */
export function readReply(exchange: Exchange, body: Uint8Array | null, transport: Binding["transport"]): Reply {
  const { response, failure } = exchange;
  if (!response) {
    const isTheirs = failure && isEndpointFailure(failure);
    return refused(
      isTheirs ? "broken" : "unsent",
      `${isTheirs ? "did not answer" : "was not heard"} (${failure?.message})`,
    );
  }
  const { status } = response;
  const challenge = detectChallenge({ ...response, body });
  if (challenge) return refused("wall", `showed a challenge from ${challenge.vendor}`);
  const text = answerText({ ...response, body });
  const message = transport === "mcp" ? rpcMessage(text) : parseJson(text);
  const result = transport === "mcp" && isObject(message) && isObject(message.result) ? message.result : null;
  const output = result ? toolOutput(result) : message;
  const document = isObject(output) ? output : null;
  const error = document && errorIn(document);
  if (error || status >= 300)
    return { document, refusal: withWait(refusalFor(status, error ?? {}), exchange, error ?? {}) };
  // A tool's error in free words may as well be about our request.
  if (result?.isError && !document?.id) return refused("request", "answered that the tool failed");
  return document ? { document, refusal: null } : refused("broken", `answered ${status} with no JSON object`);
}

/** Whether a refusal is the store's failure, and not a door that is closed to us or a mistake of ours. */
export function isStoresFault({ cause, isNotFound }: Refusal, isListed: boolean): boolean {
  return (
    cause === "broken" ||
    cause === "business" ||
    (isListed && (cause === "item" || (cause === "request" && isNotFound)))
  );
}

const EXCUSES: Partial<Record<Cause, string>> = {
  profile: "It could not fetch our agent profile, or shares no version with it",
  credentials: "It asks for credentials that we do not have",
  rate: "It limited our rate",
  item: "The product id was our guess",
  request: "Our request may have been at fault",
};

/** Why a refusal says nothing about the store. */
export function excuseFor({ cause }: Refusal): string | undefined {
  return EXCUSES[cause];
}
