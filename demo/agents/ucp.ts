import { randomUUID } from "node:crypto";
import { z } from "zod";
import { type CartLine, subtotalCents, withQuantity } from "../cart";
import { CURRENCY, PRODUCTS, type Product, productPath, type Variant } from "../catalogue";
import { json, type Reply, type Routes, type Visit } from "../visit";

const VERSION = "2026-08-25";
const ENDPOINT = "/api/ucp/mcp";
const MOST_SESSIONS = 1000;

const metaSchema = z.object({ "ucp-agent": z.object({ profile: z.url() }) });
const callSchema = z.object({
  id: z.union([z.string(), z.number()]),
  params: z.object({ name: z.string(), arguments: z.looseObject({ meta: metaSchema, id: z.string().optional() }) }),
});
const linesSchema = z.object({
  line_items: z.array(z.object({ item: z.object({ id: z.string() }), quantity: z.int() })),
});
const searchSchema = z.object({ query: z.string().default("") });

/** By id. A cancelled cart is not found again, and a cancelled checkout says so. */
const sessions = new Map<string, { lines: CartLine[]; isCancelled: boolean }>();

const money = (amount: number): object => ({ amount, currency: CURRENCY });
const totals = (amount: number): object[] => ["subtotal", "total"].map((type) => ({ type, amount }));
const titleOf = (product: Product, { label }: Variant): string => (label ? `${product.name} - ${label}` : product.name);

function header(...names: string[]): object {
  const entries = names.map((name) => {
    const schema = `https://ucp.dev/${VERSION}/schemas/shopping/${name.replace(".", "_")}.json`;
    return [`dev.ucp.shopping.${name}`, [{ version: VERSION, schema }]];
  });
  return { version: VERSION, capabilities: Object.fromEntries(entries), payment_handlers: {} };
}

function profile({ url }: Visit): Reply {
  const services = { "dev.ucp.shopping": [{ version: VERSION, transport: "mcp", endpoint: url.origin + ENDPOINT }] };
  const reply = json({ ucp: { ...header("catalog.search", "cart", "checkout"), services } });
  return { ...reply, headers: { ...reply.headers, "cache-control": "public, max-age=3600" } };
}

function refusal(code: string, content: string): object {
  return {
    ucp: { version: VERSION, status: "error" },
    messages: [{ type: "error", code, content, severity: "unrecoverable" }],
  };
}

export function searchCatalog(query: string, origin: string): object[] {
  return PRODUCTS.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase())).map((product) => {
    const prices = product.variants.map(({ cents }) => cents);
    const description = { plain: product.description };
    const variants = product.variants.map((variant) => ({
      id: variant.sku,
      sku: variant.sku,
      title: titleOf(product, variant),
      description,
      price: money(variant.cents),
      availability: { available: variant.inStock },
      options: product.optionName ? [{ name: product.optionName, label: variant.label }] : [],
    }));
    const price_range = { min: money(Math.min(...prices)), max: money(Math.max(...prices)) };
    return {
      id: product.slug,
      url: origin + productPath(product),
      title: product.name,
      description,
      price_range,
      variants,
    };
  });
}

export function lineItems(lines: CartLine[]): object[] {
  return lines.map(({ product, variant, quantity }) => ({
    id: `line-${variant.sku}`,
    item: { id: variant.sku, title: titleOf(product, variant), price: variant.cents },
    quantity,
    totals: totals(variant.cents * quantity),
  }));
}

function onSession(action: string, resource: string, id: string, body: unknown, origin: string): object {
  if (action === "create" || (action === "update" && sessions.has(id))) {
    const wanted = linesSchema.parse(body).line_items;
    const lines = wanted.reduce<CartLine[]>((cart, { item, quantity }) => withQuantity(cart, item.id, quantity), []);
    if (lines.length < wanted.length) return refusal("item_unavailable", "An item is sold out, or is none of ours.");
    if (sessions.size >= MOST_SESSIONS) sessions.delete(sessions.keys().next().value ?? "");
    sessions.set(id, { lines, isCancelled: false });
  }
  const session = sessions.get(id);
  if (!session || (resource === "cart" && session.isCancelled))
    return refusal("not_found", `There is no such ${resource}.`);
  session.isCancelled ||= action === "cancel";
  return {
    ucp: header(resource),
    id,
    ...(resource === "checkout" && { status: session.isCancelled ? "canceled" : "incomplete" }),
    currency: CURRENCY,
    line_items: lineItems(session.lines),
    totals: totals(subtotalCents(session.lines)),
    links: [{ type: "terms_of_service", url: `${origin}/policies/terms` }],
  };
}

/** Nothing is for sale here, so there is no tool that completes a checkout. */
function call({ body, url }: Visit): Reply {
  const { id, params } = callSchema.parse(JSON.parse(body));
  if (!/^(search_catalog|(create|get|update|cancel)_(cart|checkout))$/.test(params.name)) {
    return json({ jsonrpc: "2.0", id, error: { code: -32602, message: "Unknown tool" } });
  }
  const [action = "", resource = ""] = params.name.split("_");
  const sent = params.arguments[resource];
  const answer =
    action === "search"
      ? { ucp: header("catalog.search"), products: searchCatalog(searchSchema.parse(sent).query, url.origin) }
      : onSession(action, resource, action === "create" ? randomUUID() : (params.arguments.id ?? ""), sent, url.origin);
  return json({
    jsonrpc: "2.0",
    id,
    result: { content: [{ type: "text", text: JSON.stringify(answer) }], structuredContent: answer },
  });
}

export const ucpRoutes: Routes = { "GET /.well-known/ucp": profile, [`POST ${ENDPOINT}`]: call };
