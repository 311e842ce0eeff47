import { describe, expect, it } from "vitest";
import { recipeFor } from "@/lib/checks/catalog";
import { DEEP_CHECKS } from "@/lib/checks/deep/catalog";
import { bareEntry } from "@/lib/engine/deep/catalog";
import { DIMENSIONS } from "@/lib/run/deep-vocabulary";
import {
  addStopped,
  answer,
  CART,
  checkoutStopped,
  findStopped,
  HOME_HTML,
  missing,
  move,
  ORIGIN,
  obstacle,
  robots,
  visit,
} from "../checks/evidence";
import { atPayment, audited, productPage, sampled, unopened } from "./evidence";

const HARD = DEEP_CHECKS.filter(({ source }) => source === "hard");
const SHELL = `<html><body><div id="app"></div><script src="/app.js"></script></body></html>`;
const withMug = (changes) => ({ sample: [sampled("Kettle"), sampled("Mug", changes)] });
const mugPage = (changes) => withMug({ html: productPage("Mug", changes) });
const sizes = (name, values) => ({ product: { options: [{ name, values, sold_out: [] }] } });
const fed = (fields) => ({
  catalog: { products: [{ ...bareEntry(`${ORIGIN}/products/mug`, "shopify-json"), id: "7", ...fields }] },
});
const notFound = (path) => obstacle("error_response", path, { status: 404 });

/** For each hard check, a store with its defect, and words that the evidence must hold. */
const DEFECTS = {
  storefront_open: [{ walk: findStopped(obstacle("challenge", "/")) }, "Stopped at /"],
  citation_fetchers_allowed: [{ walk: robots("User-agent: OAI-SearchBot\nDisallow: /") }, "OAI-SearchBot"],
  product_pages_load: [{ sample: [sampled("Kettle"), unopened(notFound("/products/mug"))] }, "1 of 2"],
  products_open_to_assistants: [{ walk: robots("User-agent: Claude-User\nDisallow: /products/mug") }, "Claude-User"],
  products_without_scripts: [withMug({ served: SHELL }), "/products/mug"],
  product_reachable_within_3_hops: [{ walk: findStopped(obstacle("no_product", "/")) }, "Stopped"],
  sitemap_present: [{ walk: { files: { sitemaps: [missing("/sitemap.xml")] } } }, "404"],
  llms_txt_present: [{ walk: { files: { llms_txt: missing("/llms.txt") } } }, "404"],
  sitemap_urls_answer: [{ catalog: { sitemap_probes: [missing("/old"), answer("/new", null)] } }, "/old: answered 404"],
  products_in_sitemap: [
    { catalog: { sitemap: { urls: [`${ORIGIN}/products/kettle`], whole: true } } },
    "/products/mug",
  ],
  product_titles_distinct: [mugPage({ title: "Kettle" }), '"Kettle"'],
  product_data_complete: [mugPage({ offer: { availability: undefined } }), "availability"],
  page_data_feed_agree: [mugPage({ offer: { price: "39.00" } }), "the page says 45.00, and its markup says 39.00"],
  variants_unambiguous: [withMug(sizes("Size", ["Large", "large "])), "twice"],
  product_identifiers: [mugPage({ data: {} }), "no GTIN"],
  products_described: [
    withMug({ html: productPage("Mug").replace("A two-litre kettle for the stove.", "") }),
    "/products/mug",
  ],
  returns_terms: [{ topics: { returns: null } }, "pages that we read"],
  shipping_terms: [{ topics: { shipping: notFound("/pages/shipping") } }, "/pages/shipping"],
  contact_details: [{ topics: { contact: null } }, "no e-mail address"],
  legal_pages: [{ topics: { privacy: null } }, "privacy policy"],
  secure_connection: [{ walk: { product: { url: "http://shop.example/products/kettle" } } }, "over HTTP"],
  add_to_cart_succeeds: [{ walk: addStopped(obstacle("no_effect", "/products/kettle")) }, "Stopped"],
  cart_price_matches: [{ walk: { add: { cart: { ...CART, line_prices: ["49.00"] } } } }, "49.00"],
  shopping_agents_allowed: [{ walk: robots("User-agent: ChatGPT-User\nDisallow: /cart") }, "ChatGPT-User"],
  controls_accessible: [{ walk: { log: { moves: [move("add", { name: "" })] } } }, "no name"],
  add_is_confirmed: [{ walk: { add: { confirm_ms: null, sign: null } } }, "cart"],
  confirmation_latency: [{ walk: { add: { confirm_ms: 9500 } } }, "9.5"],
  checkout_navigation_reached: [{ walk: checkoutStopped(obstacle("no_checkout_form", "/checkout")) }, "Stopped"],
  guest_checkout: [{ walk: checkoutStopped(obstacle("sign_in", "/login")) }, "/login"],
  checkout_fields_labelled: [
    { checkout: `<p>Address</p><input name="street" autocomplete="street-address">` },
    '"street"',
  ],
  costs_before_payment: [{ checkout: "", ...atPayment("<p>Pay by card</p>") }, "no amount"],
  checkout_autofill: [{ checkout: `<label>Address <input name="street" autocomplete="off"></label>` }, "0 of 1"],
  order_tracking: [{ topics: { tracking: null } }, "pages that we read"],
  delivery_time: [{ topics: { shipping: "" } }, "next to no text"],
  return_procedure: [{ topics: { returns: null } }, "way to start a return"],
  written_support: [{ topics: { contact: "<p>Call us on +44 20 7946 0000, any weekday.</p>" } }, "phone number"],
};

describe("hard checks", () => {
  const sound = audited(withMug(sizes("Size", ["Small", "Large"])));

  it.each(DIMENSIONS)("are at least four under %s", (dimension) => {
    expect(HARD.filter((check) => check.dimension === dimension).length).toBeGreaterThanOrEqual(4);
  });

  it.each(HARD.map(({ id }) => id))("%s passes a sound store, and fails one with its defect, with a fix", (id) => {
    expect(sound.check(id)).toMatchObject({ result: "pass", source: "hard" });
    const [defect, words] = DEFECTS[id];
    const check = audited(defect).check(id);
    expect(check).toMatchObject({ result: "fail", evidence: expect.stringContaining(words) });
    expect(recipeFor(check).steps.generic.length).toBeGreaterThan(0);
  });

  it("give a sound store 100 in every dimension, and no letter", () => {
    expect(sound.run).toMatchObject({ status: "complete", overall_score: 100, grade: null, untested_sections: [] });
  });

  it.each([
    ["a feed's price", fed({ price: "40.00" }), "the feed says 40.00"],
    ["a feed's stock", fed({ available: false }), "the feed says sold out"],
    ["a feed's currency", fed({ price: "45.00", currency: "USD" }), "in EUR, and the feed in USD"],
  ])("find %s at odds with the page", (_, changes, words) => {
    expect(audited(changes).check("page_data_feed_agree")).toMatchObject({
      result: "fail",
      evidence: expect.stringContaining(words),
    });
  });
});

describe("a store is not blamed", () => {
  const inLatvian = {
    walk: {
      log: {
        visits: [
          visit("find", "/", HOME_HTML.replace('"en"', '"lv"')),
          visit("read", "/products/kettle", productPage("Kettle")),
        ],
      },
    },
  };
  const variant = { id: "8", sku: null, options: { Size: "L" }, price: "45.00", available: true };
  const converted = ["kettle", "mug"].map((id) => ({
    ...bareEntry(`${ORIGIN}/products/${id}`, "shopify-json"),
    id,
    price: "52.00",
  }));
  const otherMugs = ["Cup", "Bowl", "Jug"].map((name) => sampled(name));

  it.each([
    [
      "products_in_sitemap",
      "na",
      "for a sitemap that was read in part",
      { catalog: { sitemap: { urls: [`${ORIGIN}/`], whole: false } } },
    ],
    [
      "sitemap_urls_answer",
      "na",
      "for being asked to slow down",
      { catalog: { sitemap_probes: [answer("/a", null, { status: 429 })] } },
    ],
    [
      "product_pages_load",
      "pass",
      "for a page that we could not measure",
      { sample: [sampled("Kettle"), unopened(obstacle("environment", "/products/mug"))] },
    ],
    [
      "product_pages_load",
      "warn",
      "for one dead link in four",
      { sample: [...otherMugs, unopened(notFound("/products/mug"))] },
    ],
    [
      "returns_terms",
      "warn",
      "for a policy that robots.txt closes",
      { topics: { returns: obstacle("robots_closed", "/pages/returns") } },
    ],
    [
      "returns_terms",
      "na",
      "for a policy on another site",
      { topics: { returns: obstacle("environment", "/pages/returns") } },
    ],
    [
      "returns_terms",
      "warn",
      "for help pages that we could not read",
      { topics: { returns: null, help: obstacle("environment", "/help") } },
    ],
    [
      "returns_terms",
      "warn",
      "for wording that our rules do not know",
      { topics: { returns: "<p>Changed your mind? Just bring the thing round.</p>" } },
    ],
    ["returns_terms", "na", "for a language that we do not know", { ...inLatvian, topics: { returns: null } }],
    ["costs_before_payment", "na", "for a first step without costs", { checkout: "" }],
    [
      "costs_before_payment",
      "warn",
      "for a payment step that names no shipping cost",
      { checkout: "", ...atPayment("<p>Total €45.00</p>") },
    ],
    [
      "costs_before_payment",
      "pass",
      "for costs on a later step",
      { checkout: "", ...atPayment("<dl><dt>Shipping<dd>Free<dt>Total<dd>€45.00</dl>") },
    ],
    [
      "page_data_feed_agree",
      "pass",
      "for a feed that is in another currency throughout",
      { catalog: { products: converted } },
    ],
    ["returns_terms", "na", "for a search that never ended", { topic_pages: null }],
    [
      "shipping_terms",
      "na",
      "for shipping nothing",
      { checkout: `<label>Email <input name="email"></label>`, topics: { shipping: null } },
    ],
    ["page_data_feed_agree", "pass", "for a variant's own price", fed({ price: "40.00", variants: [variant] })],
    [
      "checkout_fields_labelled",
      "warn",
      "for a placeholder",
      { checkout: `<input name="street" placeholder="Address">` },
    ],
    [
      "checkout_fields_labelled",
      "na",
      "for a checkout that we never saw",
      { walk: addStopped(obstacle("no_effect", "/")) },
    ],
  ])("%s is %s, not a failure, %s", (id, result, _, changes) => {
    expect(audited(changes).check(id).result).toBe(result);
  });
});
