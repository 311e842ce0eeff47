import { blobNameFor } from "@/lib/engine/blob-stores";
import { runDocumentSchema } from "@/lib/run/document";
import { evidenceSchema } from "@/lib/run/evidence";
import { judge } from "@/lib/scoring/judge";

// Evidence built in memory. With no changes it is that of a store with nothing wrong.

export const ORIGIN = "https://shop.example";
export const PRODUCT_URL = `${ORIGIN}/products/kettle`;
export const AT = "2026-12-01T10:00:00.000Z";

const bodies = new Map();

export const readBlob = (name) => bodies.get(name) ?? null;

export function blob(text) {
  const bytes = new TextEncoder().encode(text);
  const name = blobNameFor(bytes, "txt");
  bodies.set(name, bytes);
  return name;
}

export function answer(path, body, { status = 200, headers = {}, attempts = 1 } = {}) {
  const url = new URL(path, ORIGIN).href;
  const response = { status, headers, body: body === null ? null : blob(body), truncated: false };
  return { url, final_url: url, at: AT, duration_ms: 5, attempts, response, failure: null };
}

export function failed(path, kind, attempts = 1) {
  return { ...answer(path, null, { attempts }), response: null, failure: { kind, message: `It ended in ${kind}.` } };
}

export const missing = (path) => answer(path, "Not found", { status: 404 });
export const challenged = (path) => answer(path, "", { status: 403, headers: { "cf-mitigated": "challenge" } });
export const robots = (text, options?) => ({ robots: [answer("/robots.txt", text, options)] });
export const obstacle = (kind, path, more = {}) => ({
  kind,
  url: ORIGIN + path,
  detail: `Stopped at ${path}.`,
  ...more,
});

export function jsonLd(offer = {}, product = {}) {
  const offers = { "@type": "Offer", price: "45.00", priceCurrency: "EUR", availability: "InStock", ...offer };
  const block = { "@context": "https://schema.org", "@type": "Product", name: "Copper Kettle", offers, ...product };
  return `<script type="application/ld+json">${JSON.stringify(block)}</script>`;
}

export const OPEN_GRAPH = `<meta property="og:title" content="Copper Kettle"><meta property="og:image" content="${ORIGIN}/k.jpg">`;
const FORM = `<form method="post" action="/cart/add"><button>Add to cart</button></form>`;

export function productHtml({
  head = jsonLd() + OPEN_GRAPH,
  heading = "<h1>Copper Kettle</h1>",
  price = "€45.00",
  form = FORM,
} = {}) {
  return `<!doctype html><html lang="en"><head>${head}</head><body><header><a href="/cart">Cart</a></header>
<main>${heading}<p class="price">${price}</p><p>In stock</p><p>A two-litre kettle for the stove.</p>${form}</main></body></html>`;
}

export const HOME_HTML = `<!doctype html><html lang="en"><head><title>Kitchen Goods</title></head><body><h1>Kitchen goods</h1>
<p>Pots and kettles that last.</p><a href="/products/kettle">Copper Kettle</a></body></html>`;

export const sitemapOf = (...paths) =>
  `<urlset>${paths.map((path) => `<url><loc>${ORIGIN}${path}</loc></url>`).join("")}</urlset>`;

export function ucpManifest(transport = "mcp") {
  const services = { "dev.ucp.shopping": [{ version: "2026-08-25", transport, endpoint: `${ORIGIN}/api/ucp` }] };
  const ucp = { version: "2026-08-25", services, capabilities: { "dev.ucp.shopping.checkout": [] } };
  return answer("/.well-known/ucp", JSON.stringify({ ucp }));
}

export const NO_FILES = { sitemaps: [], llms_txt: null, ucp_manifest: null, ucp_endpoint: null };

function judged(engineFields, { files = {}, ...changes }) {
  const evidence = evidenceSchema.parse({
    format: 1,
    url: `${ORIGIN}/`,
    home_url: `${ORIGIN}/`,
    app_url: "https://shopper.example",
    started_at: AT,
    duration_ms: 900,
    consent: { kind: "own-store", evidence: "A test." },
    way_in: [],
    ...robots("User-agent: *\nDisallow: /admin\n"),
    files: {
      sitemaps: [answer("/sitemap.xml", sitemapOf("/products/kettle"))],
      llms_txt: answer("/llms.txt", "# Kitchen Goods\n"),
      ucp_manifest: missing("/.well-known/ucp"),
      ucp_endpoint: null,
      ...files,
    },
    abort: null,
    ...engineFields,
    ...changes,
  });
  const run = runDocumentSchema.parse(judge(evidence, readBlob));
  return { ...run, evidence, check: (id) => run.checks.find((check) => check.id === id) };
}

export const productTried = (exchange) => ({ pages: [{ expected: "product", exchange }] });

export function scanned({ html = productHtml(), ...changes } = {}) {
  return judged({ engine: "scan", home: answer("/", HOME_HTML), ...productTried(answer(PRODUCT_URL, html)) }, changes);
}

export function visit(step, path, html, more = {}) {
  const served = answer(path, html);
  return { step, url: served.url, at: AT, served, rendered: blob(html), ready_ms: 120, ready_cap_hit: false, ...more };
}

export function move(kind, control = {}) {
  const used = { name: "Add to cart", role: "button", box: null, covered_by: null, ...control };
  return {
    kind,
    step: "cart",
    at: AT,
    url: PRODUCT_URL,
    summary: "Pressed it.",
    control: used,
    screenshot: null,
    cart_count: null,
  };
}

export const CART = {
  source: "cart-page",
  url: `${ORIGIN}/cart`,
  holds_item: true,
  quote: "Copper Kettle 1 €45.00",
  quantity: 1,
  line_prices: ["45.00"],
};

/** `find`, `add` and `checkout` are merged into their stages; null leaves a stage out. */
export function walked({
  html = productHtml(),
  product = {},
  find = {},
  add = {},
  checkout = {},
  log = {},
  ...changes
} = {}) {
  const stage = (fields, changed) => changed && { at: AT, url: PRODUCT_URL, obstacle: null, ...fields, ...changed };
  const visits = [
    visit("find", "/", HOME_HTML),
    visit("read", PRODUCT_URL, html, product),
    ...(add ? [visit("cart", "/cart", "<h1>Your cart</h1>")] : []),
    ...(checkout ? [visit("checkout-entry", "/checkout", "<h1>Checkout</h1>")] : []),
  ];
  const healthy = {
    visits,
    moves: add ? [move("add")] : [],
    find: stage({ hops: 1, product_visit: 1, passed_over: [] }, find),
    purchase_paths: { add: [`${ORIGIN}/cart/add`], cart: [`${ORIGIN}/cart`], checkout: [] },
    add: stage(
      { confirm_ms: 400, sign: "the cart page", clicks: 1, options: [], shown_price: "45.00", cart: CART },
      add,
    ),
    checkout: stage({ url: `${ORIGIN}/checkout`, confirm_ms: 300, sign: "a form", fields: ["email"] }, checkout),
    handoff: null,
    refusals: [],
    script_errors: [],
  };
  return judged({ engine: "walk", log: { ...healthy, ...log } }, changes);
}

export const findStopped = (stop) => ({
  find: { obstacle: stop, hops: null, product_visit: null },
  add: null,
  checkout: null,
});
export const addStopped = (stop, more = {}) => ({
  add: { obstacle: stop, confirm_ms: null, cart: null, ...more },
  checkout: null,
});
export const checkoutStopped = (stop) => ({ checkout: { obstacle: stop, fields: [] } });
export const NOTHING_WALKED = {
  files: NO_FILES,
  find: null,
  add: null,
  checkout: null,
  log: { visits: [], purchase_paths: null },
};
