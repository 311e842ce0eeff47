/// <reference lib="es2024.string" />
import { randomUUID } from "node:crypto";
import type { JsonObject } from "@/lib/extract/json";
import { isSinceApril } from "@/lib/extract/protocols/ucp-versions";
import type { SendOptions } from "@/lib/net/store-client";
import type { Binding, ProtocolCall } from "@/lib/run/protocol-evidence";

export interface WantedLine {
  /** The store's id of a line that it already holds. */
  id?: string;
  item: { id: string };
  quantity: number;
}

/** All that can be asked of a store. There is no way to say "complete". */
export interface Ask {
  action: ProtocolCall["action"];
  id?: string;
  body?: JsonObject;
}

export interface Caller {
  profileUrl: string;
  acpToken?: string;
  signatureOf(body: string): string;
}

/** Where the buyer is taken to be. Without it a store prices for wherever our server stands. */
export interface Market {
  currency: string | null;
  country: string | null;
}

export interface ProtocolRequest extends Pick<SendOptions, "method" | "json"> {
  url: string;
  headers: Record<string, string>;
}

const VERBS = {
  search: { method: "POST", tool: "search" },
  create: { method: "POST", tool: "create" },
  read: { method: "GET", tool: "get" },
  reread: { method: "GET", tool: "get" },
  update: { method: "PUT", tool: "update" },
  cancel: { method: "POST", tool: "cancel" },
} as const;

export function contextOf(version: string, { currency, country }: Market): JsonObject {
  const context = {
    ...(country && { address_country: country }),
    ...(isSinceApril(version) && currency && { currency }),
  };
  return Object.keys(context).length > 0 ? { context } : {};
}

export function linesBody({ protocol, version }: Binding, lines: WantedLine[], market: Market): JsonObject {
  const priced = market.currency ?? "USD";
  if (protocol === "ACP") {
    return { line_items: lines.map(({ item }) => item), currency: priced.toLowerCase(), capabilities: {} };
  }
  if (version === "2026-01-11") return { line_items: lines, currency: priced, payment: {} };
  return { line_items: lines, ...contextOf(version, market) };
}

function restUrl({ protocol, resource, endpoint }: Binding, { action, id }: Ask): string {
  const sessions = protocol === "ACP" ? "checkout_sessions" : resource === "cart" ? "carts" : "checkout-sessions";
  // The id is the store's text: escaped, it cannot lead to another operation.
  const path = action === "search" ? ["catalog", "search"] : [sessions, id && encodeURIComponent(id.toWellFormed())];
  const url = new URL(endpoint);
  url.pathname = [
    url.pathname.replace(/\/+$/, ""),
    ...path.filter(Boolean),
    ...(action === "cancel" ? [action] : []),
  ].join("/");
  return url.href;
}

function toolCall(binding: Binding, { action, id, body }: Ask, profile: string, key: string): JsonObject {
  const subject = action === "search" ? "catalog" : binding.resource;
  const meta = { "ucp-agent": { profile }, ...(VERBS[action].method !== "GET" && { "idempotency-key": key }) };
  const params = { name: `${VERBS[action].tool}_${subject}`, arguments: { meta, id, [subject]: body } };
  return { jsonrpc: "2.0", id: randomUUID(), method: "tools/call", params };
}

/** 2026-01-11 has a JSON-RPC method for each operation. Its schema nests a new checkout and its example does not. */
function methodCall({ action, id, body }: Ask, profile: string, key: string): JsonObject {
  const params = {
    ...(action === "create" && body),
    _meta: { ucp: { profile } },
    id,
    checkout: body,
    ...(VERBS[action].method !== "GET" && { idempotency_key: key }),
  };
  return { jsonrpc: "2.0", id: randomUUID(), method: `${VERBS[action].tool}_checkout`, params };
}

export function requestFor(binding: Binding, ask: Ask, caller: Caller): ProtocolRequest {
  const request = unsignedRequest(binding, ask, caller);
  if (binding.protocol === "ACP" || isSinceApril(binding.version)) return request;
  const signature = caller.signatureOf(request.json === undefined ? "" : JSON.stringify(request.json));
  return { ...request, headers: { ...request.headers, "request-signature": signature } };
}

function unsignedRequest(binding: Binding, ask: Ask, { profileUrl, acpToken }: Caller): ProtocolRequest {
  const key = randomUUID();
  const { method } = VERBS[ask.action];
  const headers: Record<string, string> = {
    "request-id": randomUUID(),
    ...(binding.protocol === "ACP"
      ? { authorization: `Bearer ${acpToken}`, "api-version": binding.version }
      : { "ucp-agent": `profile="${profileUrl}"` }),
  };
  if (binding.transport === "mcp") {
    const json =
      binding.version === "2026-01-11" ? methodCall(ask, profileUrl, key) : toolCall(binding, ask, profileUrl, key);
    const accept = "application/json, text/event-stream";
    return { url: binding.endpoint, method: "POST", json, headers: { ...headers, accept } };
  }
  const url = restUrl(binding, ask);
  if (method === "GET") return { url, method, headers };
  return { url, method, json: ask.body ?? {}, headers: { ...headers, "idempotency-key": key } };
}
