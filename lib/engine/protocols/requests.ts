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

export function linesBody({ protocol, version }: Binding, lines: WantedLine[], currency: string | null): JsonObject {
  const priced = currency ?? "USD";
  if (protocol === "ACP") {
    return { line_items: lines.map(({ item }) => item), currency: priced.toLowerCase(), capabilities: {} };
  }
  if (version === "2026-01-11") return { line_items: lines, currency: priced, payment: {} };
  return { line_items: lines, ...(isSinceApril(version) && currency && { context: { currency } }) };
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

export function requestFor(binding: Binding, ask: Ask, { profileUrl, acpToken }: Caller): ProtocolRequest {
  const key = randomUUID();
  const { method } = VERBS[ask.action];
  const headers: Record<string, string> = {
    "request-id": randomUUID(),
    ...(binding.protocol === "ACP"
      ? { authorization: `Bearer ${acpToken}`, "api-version": binding.version }
      : { "ucp-agent": `profile="${profileUrl}"` }),
  };
  if (binding.transport === "mcp") {
    const json = toolCall(binding, ask, profileUrl, key);
    const accept = "application/json, text/event-stream";
    return { url: binding.endpoint, method: "POST", json, headers: { ...headers, accept } };
  }
  const url = restUrl(binding, ask);
  if (method === "GET") return { url, method, headers };
  return { url, method, json: ask.body ?? {}, headers: { ...headers, "idempotency-key": key } };
}
