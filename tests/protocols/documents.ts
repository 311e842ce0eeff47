// Documents as a conforming merchant writes them. schemas.test.ts holds them against the published schemas.
const SHOPPING = "dev.ucp.shopping";
const isFirst = (version) => version === "2026-01-11";
const hasCarts = (version) => version >= "2026-04-08";
export const cents = (price) => Math.round(Number(price) * 100);

const KEY = { kid: "one", kty: "EC", crv: "P-256", x: "eA", y: "eQ", use: "sig", alg: "ES256" };
const links = (name) => ({
  spec: `https://ucp.dev/specification/${name}`,
  schema: `https://ucp.dev/schemas/${name}.json`,
});

function firstPayment(version) {
  const spec = "https://pay.example/spec";
  const handler = { id: "card", name: "example.pay.card", version, spec, config_schema: spec, config: {} };
  return { handlers: [{ ...handler, instrument_schemas: [spec] }] };
}

function header(version, names = ["checkout"]) {
  if (isFirst(version)) {
    return { version, capabilities: names.map((name) => ({ name: `${SHOPPING}.${name}`, version, ...links(name) })) };
  }
  const capabilities = Object.fromEntries(names.map((name) => [`${SHOPPING}.${name}`, [{ version, ...links(name) }]]));
  return { version, capabilities, payment_handlers: { "example.pay.card": [{ id: "card", version }] } };
}

export function ucpProfile(version, transport, endpoint) {
  const ucp = header(version, hasCarts(version) ? ["checkout", "cart", "catalog.search"] : ["checkout"]);
  const { spec, schema } = links("overview");
  if (isFirst(version)) {
    const services = { [SHOPPING]: { version, spec, [transport]: { schema, endpoint } } };
    return { ucp: { ...ucp, services }, payment: firstPayment(version), signing_keys: [KEY] };
  }
  const services = { [SHOPPING]: [{ version, transport, endpoint, spec, schema }] };
  return { ucp: { ...ucp, services }, [version === "2026-08-25" ? "keys" : "signing_keys"]: [KEY] };
}

function totalsOf(lines, discountSign) {
  const subtotal = lines.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
  const amounts = { subtotal, discount: 100 * discountSign, tax: 250, total: subtotal + 150 };
  return Object.entries(amounts).map(([type, amount]) => ({ type, display_text: type, amount }));
}

const lineTotals = (amount) => ["subtotal", "total"].map((type) => ({ type, display_text: type, amount }));

export function ucpSession(version, resource, { id, lines, isCancelled }) {
  const cart = {
    ucp: header(version, [resource]),
    id,
    currency: "USD",
    line_items: lines.map(({ id: item, title, price, quantity }, place) => ({
      id: `line-${place}`,
      item: { id: item, title, price },
      quantity,
      totals: lineTotals(price * quantity),
    })),
    totals: totalsOf(lines, hasCarts(version) ? -1 : 1),
    links: [{ type: "privacy_policy", url: "https://shop.example/privacy" }],
    continue_url: "https://shop.example/continue",
    expires_at: "2030-01-01T00:00:00Z",
  };
  if (resource === "cart") return cart;
  return {
    ...cart,
    status: isCancelled ? "canceled" : "incomplete",
    messages: [{ type: "error", code: "missing", content: "An address is needed.", severity: "recoverable" }],
    ...(isFirst(version) && { payment: firstPayment(version) }),
  };
}

export function ucpError(version, code) {
  const messages = [{ type: "error", code, content: "It cannot be done.", severity: "unrecoverable" }];
  return { ucp: { version, status: "error" }, messages };
}

export function ucpSearch(version, products, idOf) {
  const money = (price) => ({ amount: cents(price), currency: "USD" });
  const listed = products.map(({ slug, name, variants }) => ({
    id: slug,
    title: name,
    description: { plain: name },
    price_range: { min: money(variants[0].price), max: money(variants.at(-1).price) },
    variants: variants.map((variant) => ({
      id: idOf(variant),
      title: name,
      description: { plain: name },
      price: money(variant.price),
      availability: { available: variant.inStock },
      options: Object.entries(variant.options).map(([option, label]) => ({ name: option, label })),
    })),
  }));
  return { ucp: { version }, products: listed, pagination: { has_next_page: false } };
}

export function acpDiscovery(api_base_url) {
  return {
    protocol: { name: "acp", version: "2026-04-17", supported_versions: ["2026-04-17"] },
    api_base_url,
    transports: ["rest"],
    capabilities: { services: ["checkout"], supported_currencies: ["usd"] },
  };
}

export function acpSession({ id, lines, isCancelled }) {
  return {
    id,
    protocol: { version: "2026-04-17" },
    status: isCancelled ? "canceled" : "not_ready_for_payment",
    currency: "usd",
    line_items: lines.map(({ id: item, price, quantity }, place) => ({
      id: `line-${place}`,
      item: { id: item },
      quantity,
      totals: lineTotals(price * quantity),
    })),
    totals: totalsOf(lines, 1),
    fulfillment_options: [{ type: "shipping", id: "post", title: "Post", totals: lineTotals(0) }],
    messages: [{ type: "error", code: "missing", content_type: "plain", content: "An address is needed." }],
    links: [{ type: "privacy_policy", url: "https://shop.example/privacy" }],
    capabilities: {},
  };
}
