import { json } from "@/tests/stores/kit";
import { acpDiscovery, acpSession, cents, ucpError, ucpProfile, ucpSearch, ucpSession } from "./documents";

export const ACP_TOKEN = "acp_token_of_the_owner";
const MCP_PATH = "/api/ucp/mcp";
const REST_ACTIONS = { GET: "get", PUT: "update", POST: "create" };

/**
 * Routes that give a test store UCP and ACP endpoints, with a log of what happened there.
 * `tamper(reply, call)` may change a reply's `status` and `body`; `refuse(call)` answers before anything is done.
 */
export function merchant({
  version = "2026-08-25",
  transport = "rest",
  acp = false,
  ...faults
}: Record<string, unknown> = {}) {
  const log = { sessions: [], calls: [] };
  const idOf = (variant) => (transport === "mcp" ? `gid://shopify/ProductVariant/${variant.id}` : variant.id);

  function linesFor(store, wanted) {
    const stock = store.products.flatMap(({ name, variants }) => variants.map((variant) => ({ name, variant })));
    return wanted.map(({ item, id, quantity = 1 }) => {
      const found = stock.find(({ variant }) => variant.inStock && idOf(variant) === (item?.id ?? id));
      const title = found && [found.name, ...Object.values(found.variant.options)].join(" - ");
      return found && { id: idOf(found.variant), title, price: cents(found.variant.price), quantity };
    });
  }

  function perform(store, { action, resource, id, body, key }) {
    if (action === "search") {
      return {
        status: 200,
        body: ucpSearch(
          version,
          store.products.filter(({ name }) => name.includes(body.query ?? "")),
          idOf,
        ),
      };
    }
    const lines = body?.line_items && linesFor(store, body.line_items);
    if (lines?.includes(undefined)) return { status: 200, body: ucpError(version, "item_unavailable") };
    if (action === "create" && !log.sessions.some((session) => session.key === key)) {
      log.sessions.push({
        id: `gid://shop/${resource}/${log.sessions.length}?key=k`,
        key,
        resource,
        lines,
        isCancelled: false,
      });
    }
    const session = log.sessions.find((each) => (action === "create" ? each.key === key : each.id === id));
    if (!session || (resource === "cart" && session.isCancelled))
      return { status: 200, body: ucpError(version, "not_found") };
    if (action === "update") session.lines = lines;
    if (action === "cancel") session.isCancelled = true;
    const document = resource === "acp" ? acpSession(session) : ucpSession(version, resource, session);
    return { status: action === "create" ? 201 : 200, body: document };
  }

  async function answer(store, call) {
    log.calls.push(call);
    if (!call.profile && call.resource !== "acp") return { status: 400, body: { code: "invalid_profile_url" } };
    const reply = (await faults.refuse?.(call)) ?? perform(store, call);
    await faults.tamper?.(reply, call);
    return reply;
  }

  async function rest({ method, path, body, headers, store }) {
    const [, protocol, kind, id, operation] = path.split("/");
    if (protocol === "acp" && headers.authorization !== `Bearer ${ACP_TOKEN}`)
      return json({ code: "unauthorized" }, 401);
    const reply = await answer(store, {
      action: kind === "catalog" ? id : (operation ?? REST_ACTIONS[method]),
      resource: protocol === "acp" ? "acp" : kind === "carts" ? "cart" : "checkout",
      id: id && decodeURIComponent(id),
      body: body && JSON.parse(body),
      key: headers["idempotency-key"],
      profile: /^profile="(.+)"$/.exec(headers["ucp-agent"] ?? "")?.[1],
    });
    return json(reply.body, reply.status, reply.headers);
  }

  async function mcp({ body, store }) {
    const { id: rpcId, method, params } = JSON.parse(body);
    if (version === "2026-01-11") return firstMcp(store, rpcId, method, params);
    const [action, resource] = params.name.split("_");
    const { meta, id, [resource]: sent } = params.arguments;
    const [key, profile] = [meta["idempotency-key"], meta["ucp-agent"].profile];
    const reply = await answer(store, { action, resource, id, body: sent, key, profile });
    const result = { content: [{ type: "text", text: JSON.stringify(reply.body) }], structuredContent: reply.body };
    return json(
      { jsonrpc: "2.0", id: rpcId, ...(reply.body.error ? reply.body : { result }) },
      reply.status,
      reply.headers,
    );
  }

  /** The first version has a method for each operation, and knows no `tools/call`. */
  async function firstMcp(store, rpcId, method, { _meta, id, checkout, idempotency_key: key }) {
    const [, action] = /^(\w+)_checkout$/.exec(method) ?? [];
    if (!action) return json({ jsonrpc: "2.0", id: rpcId, error: { code: -32601, message: "Method not found" } });
    const reply = await answer(store, {
      action,
      resource: "checkout",
      id,
      body: checkout,
      key,
      profile: _meta.ucp.profile,
    });
    return json({ jsonrpc: "2.0", id: rpcId, ...(reply.body.error ? reply.body : { result: reply.body }) });
  }

  function profile({ origin }) {
    const document = structuredClone(
      ucpProfile(version, transport, origin + (transport === "mcp" ? MCP_PATH : "/ucp")),
    );
    faults.profile?.(document);
    return json(document, 200, { "cache-control": faults.caching ?? "public, max-age=3600" });
  }

  const before = (visit) => (/^\/(ucp|acp)\//.test(visit.path) ? rest(visit) : undefined);
  const discovery = acp
    ? { "GET /.well-known/acp.json": ({ origin }) => json(acpDiscovery(`${origin}/acp`)) }
    : { "GET /.well-known/ucp": profile };
  return { log, overrides: { before, routes: { ...discovery, [`POST ${MCP_PATH}`]: mcp } } };
}
