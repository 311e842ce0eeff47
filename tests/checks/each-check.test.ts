import { describe, expect, test } from "vitest";
import { describeCheck, fallsShort, recipeFor } from "@/lib/checks/catalog";
import { FIX_PLATFORMS } from "@/lib/checks/fix-recipe";
import { RUBRIC } from "@/lib/scoring/rubric";
import {
  addStopped,
  answer,
  CART,
  challenged,
  checkoutStopped,
  findStopped,
  jsonLd,
  missing,
  move,
  OPEN_GRAPH,
  obstacle,
  PRODUCT_URL,
  productHtml,
  productTried,
  robots,
  scanned,
  ucpManifest,
  walked,
} from "./evidence";
import { KETTLE_LINE, toolsTried, ucpTried, unpressed } from "./route-evidence";

const withHead = (head) => ({ html: productHtml({ head }) });
const fullMarkup = jsonLd(
  {
    shippingDetails: { "@type": "OfferShippingDetails" },
    hasMerchantReturnPolicy: { "@type": "MerchantReturnPolicy" },
    seller: { "@type": "Organization", name: "Kitchen Goods" },
  },
  { breadcrumb: { "@type": "BreadcrumbList" } },
);
const endpoint = (status) => ({
  files: { ucp_manifest: ucpManifest(), ucp_endpoint: answer("/api/ucp", null, { status }) },
});
const signIn = checkoutStopped(obstacle("sign_in", "/checkout"));

// id: [engine, the defect, its result, words of the evidence, its recipe, the same store without the defect]
const PAIRS = {
  citation_fetchers_allowed: [
    walked,
    robots("User-agent: PerplexityBot\nDisallow: /products/"),
    "fail",
    'PerplexityBot may not fetch /products/kettle (line 2, "Disallow: /products/")',
    "admit-search-bots",
  ],
  training_crawlers_reported: [
    walked,
    robots("User-agent: AIStoreShopperCheck\nDisallow: /"),
    "fail",
    "our own token",
    "admit-our-shopper",
    robots("User-agent: GPTBot\nDisallow: /"),
  ],
  sitemap_present: [
    walked,
    { files: { sitemaps: [missing("/sitemap.xml")] } },
    "fail",
    "/sitemap.xml answered 404",
    "publish-sitemap",
  ],
  llms_txt_present: [
    walked,
    { files: { llms_txt: answer("/llms.txt", "<!doctype html><p>Hi") } },
    "fail",
    "a web page",
    "publish-llms-txt",
  ],
  product_reachable_within_3_hops: [
    walked,
    findStopped(obstacle("no_product", "/")),
    "fail",
    "Stopped at /",
    "link-products",
    { find: { hops: 3 } },
  ],
  product_structured_data: [walked, withHead(OPEN_GRAPH), "fail", "no structured data", "add-product-markup"],
  price_readable: [walked, withHead(jsonLd({ price: undefined })), "fail", 'shows "€45.00"', "add-product-markup"],
  availability_readable: [
    walked,
    withHead(jsonLd({ availability: undefined })),
    "fail",
    'shows "In stock"',
    "add-product-markup",
    withHead(jsonLd({ availability: "OutOfStock" })),
  ],
  currency_readable: [
    walked,
    withHead(jsonLd({ priceCurrency: "coins" })),
    "fail",
    '"coins", which is not a three-letter',
    "add-product-markup",
  ],
  title_readable: [
    walked,
    { html: productHtml({ head: "", heading: "" }) },
    "fail",
    "no main heading",
    "add-product-markup",
    withHead(""),
  ],
  open_graph_fallback: [
    walked,
    withHead(`${jsonLd()}<meta property="og:title" content="Kettle">`),
    "fail",
    "neither an image nor a price",
    "add-open-graph",
  ],
  add_to_cart_succeeds: [
    walked,
    addStopped(obstacle("no_effect", "/products/kettle")),
    "fail",
    "acted, no confirmation",
    "mend-add",
  ],
  checkout_navigation_reached: [walked, signIn, "fail", "Stopped at /checkout", "allow-guest-checkout"],
  journey_uninterrupted: [walked, signIn, "fail", "not finished", "allow-guest-checkout"],
  confirmation_latency: [
    walked,
    { checkout: { confirm_ms: 8001 } },
    "fail",
    "at risk",
    "confirm-faster",
    { add: { confirm_ms: 8000 } },
  ],
  product_page_found: [scanned, productTried(missing(PRODUCT_URL)), "fail", "answered 404", "mend-server-error"],
  cart_path_open: [
    scanned,
    robots("User-agent: *\nDisallow: /cart"),
    "blocked_by_robots_policy",
    "/titan/setup",
    "open-cart",
  ],
  add_to_cart_in_html: [
    scanned,
    { html: productHtml({ form: "" }) },
    "fail",
    "no add-to-cart control",
    "plain-add-button",
  ],
  homepage_served: [scanned, { home: challenged("/") }, "fail", "cf-mitigated", "ease-firewall"],
  ucp_discovery: [walked, endpoint(500), "warn", "version 2026-08-25", "offer-ucp", endpoint(405)],
  add_is_confirmed: [walked, { add: { confirm_ms: null, sign: null } }, "warn", "click again", "confirm-add"],
  price_matches_page: [
    walked,
    { add: { cart: { ...CART, line_prices: ["49.00"] } } },
    "warn",
    "49.00, which differs",
    "match-prices",
    { add: { cart: { ...CART, quantity: 3, line_prices: ["135"] } } },
  ],
  structured_data_without_js: [
    walked,
    { product: { served: answer(PRODUCT_URL, productHtml({ head: "" })) } },
    "warn",
    "only after scripts",
    "serve-markup",
  ],
  schema_coverage: [
    walked,
    withHead(`${fullMarkup}<script type="application/ld+json">{"a":</script>`),
    "warn",
    "malformed",
    "complete-markup",
    withHead(fullMarkup),
  ],
  shopping_agents_allowed: [
    walked,
    robots("User-agent: Claude-User\nDisallow: /checkout"),
    "warn",
    "Claude-User may not fetch /checkout",
    "admit-shopping-agents",
  ],
  controls_accessible: [
    walked,
    { log: { moves: [move("add", { name: "", role: null })] } },
    "warn",
    "has no name",
    "label-controls",
  ],
  add_control_usable: [
    walked,
    unpressed({ enabled: false }),
    "warn",
    "was disabled",
    "plain-add-button",
    unpressed({}),
  ],
  ucp_route_works: [walked, ucpTried([]), "fail", "it was empty", "mend-ucp-cart", ucpTried([KETTLE_LINE])],
  webmcp_route_works: [walked, toolsTried([]), "fail", "was empty", "mend-cart-tool", toolsTried([KETTLE_LINE])],
  page_ready_within_cap: [
    walked,
    { product: { ready_ms: null, ready_cap_hit: true } },
    "warn",
    "opening the product",
    "load-faster",
  ],
};

describe.each(Object.entries(PAIRS))("%s", (id, [engine, defect, result, words, recipeId, sound = {}]) => {
  test("falls short with the defect, says what was seen, and has steps for every platform", () => {
    const check = engine(defect).check(id);
    expect(check).toMatchObject({ result, evidence: expect.stringContaining(words) });
    expect(check.evidence).not.toMatch(/\b[a-z]+_[a-z_]+\b|undefined|null|rubric/);
    const recipe = recipeFor(check);
    expect(recipe.id).toBe(recipeId);
    for (const platform of Object.keys(FIX_PLATFORMS)) expect(recipe.steps[platform].length).toBeGreaterThan(1);
    expect(new Set(Object.values(recipe.steps).map(String)).size).toBe(Object.keys(FIX_PLATFORMS).length);
  });

  test("passes without it", () => {
    expect(engine(sound).check(id)?.result).toBe(id === "page_ready_within_cap" ? undefined : "pass");
  });
});

test("every check and finding of the rubric is proved above, and has a title", () => {
  const listed = [
    ...Object.values(RUBRIC.sections).flatMap((sections) => sections.flatMap(({ checks }) => checks)),
    ...Object.values(RUBRIC.findings).flat(),
  ];
  expect(new Set(listed.map(({ id }) => id))).toEqual(new Set(Object.keys(PAIRS)));
  for (const { id } of listed) expect(describeCheck(id).title).not.toContain("_");
});

test.each([
  ["walk", walked],
  ["scan", scanned],
])("a healthy %s scores 100, with nothing to paste", (_, engine) => {
  const run = engine();
  expect(run).toMatchObject({
    status: "complete",
    overall_score: 100,
    grade: "A",
    store_caused_stop: false,
    generated_fixes: [],
  });
  expect(run.product).toMatchObject({
    name: "Copper Kettle",
    price: "45.00",
    currency: "EUR",
    availability: "InStock",
  });
  expect(run.checks.filter((check) => check.weight > 0 && fallsShort(check))).toEqual([]);
});
