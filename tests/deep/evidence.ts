import { bareEntry } from "@/lib/engine/deep/catalog";
import { readProduct } from "@/lib/extract/product";
import { emptyDeepParts } from "@/lib/run/deep-evidence";
import { runDocumentSchema } from "@/lib/run/document";
import { deepEvidenceSchema } from "@/lib/run/evidence";
import { judgeDeep } from "@/lib/scoring/judge-deep";
import { answer, blob, jsonLd, ORIGIN, productHtml, readBlob, visit, walked } from "../checks/evidence";

// A deep audit's evidence, built in memory. With no changes it is that of a store with nothing wrong.

export const page = (body, lang = "en") =>
  `<!doctype html><html lang="${lang}"><body><main><h1>About</h1>${body}</main></body></html>`;

export const TOPICS = {
  shipping: "<p>Shipping costs €5.00, and orders arrive within 3 days.</p>",
  returns: "<p>You may return any item within 30 days.</p><p>To begin, fill in the form in your parcel.</p>",
  contact: "<p>Write to us at help@shop.example with any question.</p>",
  privacy: "<p>We keep your address only to send your order.</p>",
  terms: "<p>A contract is made when we confirm your order.</p>",
  tracking: "<p>Enter your order number to see where it is.</p>",
};

export const CHECKOUT = `<form><label>Email <input type="email" autocomplete="email"></label>
<label for="street">Address</label><input id="street" autocomplete="street-address"></form>
<p>Subtotal €45.00</p><p>Shipping €5.00</p><p>Total €50.00</p>`;

export function productPage(
  name,
  { title = name, offer = {}, data = { sku: `SKU-${name}` }, markup = true, ...more } = {},
) {
  const head = `<title>${title}</title>${markup ? jsonLd(offer, { name, ...data }) : ""}`;
  return productHtml({ head, heading: `<h1>${name}</h1>`, ...more });
}

export function sampled(name, { html = productPage(name), served = html, product = {} } = {}) {
  const url = `${ORIGIN}/products/${name.toLowerCase()}`;
  const { price, currency, sku } = readProduct(html, url);
  const seen = visit("read", url, html, { served: answer(url, served) });
  return {
    url,
    visit: seen,
    obstacle: null,
    trace: null,
    product: { ...bareEntry(url, "links"), name, price, currency, sku, ...product },
  };
}

export const unopened = (obstacle) => ({ url: obstacle.url, visit: null, obstacle, product: null, trace: null });

function topicPage([topic, body]) {
  const url = `${ORIGIN}/pages/${topic}`;
  if (typeof body !== "string") return { topic, url, visit: null, obstacle: body };
  return { topic, url, visit: visit("read", url, page(body)), obstacle: null };
}

/** A topic is its page's body, an obstacle, or null for no link. */
export function audited({
  walk = {},
  checkout = CHECKOUT,
  sample = [sampled("Kettle"), sampled("Mug")],
  catalog = {},
  topics = {},
  ...changes
} = {}) {
  const { evidence: inner } = walked(walk);
  const last = inner.log.visits.at(-1);
  if (last?.step === "checkout-entry") Object.assign(last, visit(last.step, last.url, page(checkout)));
  const urls = sample.map(({ url }) => url);
  const evidence = deepEvidenceSchema.parse({
    ...inner,
    engine: "deep",
    walk: inner,
    ...emptyDeepParts({ seed: 1, effort: "standard", models: [] }),
    catalog: {
      products: urls.map((url) => bareEntry(url, "links")),
      feed: null,
      sitemap: { urls, whole: true },
      sitemap_probes: urls.map((url) => answer(url, null)),
      ...catalog,
    },
    sample,
    topic_pages: Object.entries({ ...TOPICS, ...topics })
      .filter(([, body]) => body !== null)
      .map(topicPage),
    ...changes,
  });
  const run = runDocumentSchema.parse(judgeDeep(evidence, readBlob));
  return { run, check: (id) => run.checks.find((check) => check.id === id) };
}

/** Live evidence of one run that came to a payment step with this content. */
export function atPayment(body) {
  const url = `${ORIGIN}/checkout/payment`;
  const task = {
    name: "exact_variant",
    instruction: "Buy a kettle.",
    items: [],
    dropped: [],
    shortlist: null,
    currency: "EUR",
    returns_url: null,
  };
  const run = {
    task,
    driver: "scripted",
    driver_detail: null,
    duration_ms: 900,
    steps: [],
    adds: [],
    cart: null,
    checkout: { url, is_stop_point: true, details_given: true, rendered: blob(page(body)) },
    ending: { kind: "stop_point", detail: "It asks for payment.", url, obstacle: null },
    screenshot: null,
    asked: [],
    claim: null,
    intent: null,
  };
  return { live: { network_profile: null, tasks_asked: 1, runs: [run], not_run: null, test_order: null } };
}
