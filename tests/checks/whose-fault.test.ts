import { describe, expect, test } from "vitest";
import { recipeFor } from "@/lib/checks/catalog";
import {
  addStopped,
  answer,
  challenged,
  checkoutStopped,
  failed,
  findStopped,
  jsonLd,
  missing,
  ORIGIN,
  obstacle,
  PRODUCT_URL,
  productHtml,
  productTried,
  scanned,
  sitemapOf,
  walked,
} from "./evidence";

describe("our own failure is never the store's", () => {
  const ours = [
    ...["too_large", "request_cap", "private_address", "redirect_loop", "page_hung", "timeout"].map((kind) => [
      kind,
      (path) => failed(path, kind),
    ]),
    ["a bare 429", (path) => answer(path, "", { status: 429 })],
    ["one 503", (path) => answer(path, "", { status: 503 })],
  ];

  test.each(ours)("%s on a page", (_, exchange) => {
    for (const run of [scanned({ home: exchange("/"), pages: [] }), scanned(productTried(exchange(PRODUCT_URL)))]) {
      expect(run).toMatchObject({
        status: "partial",
        overall_score: null,
        status_detail: expect.stringMatching(/home page|\/products\/kettle/),
      });
      expect(run.checks.filter(({ result }) => result === "fail")).toEqual([]);
    }
  });

  test.each(ours)("%s on a crawler file", (_, exchange) => {
    const run = walked({ files: { sitemaps: [exchange("/sitemap.xml")], llms_txt: exchange("/llms.txt") } });
    expect([run.overall_score, run.check("sitemap_present").result, run.check("llms_txt_present").result]).toEqual([
      100,
      "environment",
      "environment",
    ]);
  });

  test.each([obstacle("environment", "/checkout"), obstacle("error_response", "/checkout", { status: 429 })])(
    "a checkout that we could not measure",
    (stop) => {
      expect(walked(checkoutStopped(stop))).toMatchObject({
        status: "partial",
        grade: null,
        status_detail: stop.detail,
        sections: { readable: 100 },
      });
    },
  );

  test("an abort keeps what was gathered, and gives no grade", () => {
    const abort = { reason: "aborted_offsite", detail: "The store sent us to elsewhere.example." };
    expect(walked({ abort, checkout: null })).toMatchObject({
      status: "incomplete",
      incomplete_reason: abort.reason,
      status_detail: abort.detail,
      grade: null,
      journey: { reached: "cart" },
    });
  });
});

describe("what the store did", () => {
  test.each([answer("/", "", { status: 503, attempts: 2 }), failed("/", "timeout", 2)])(
    "a fault on both tries counts, uncapped",
    (home) => {
      expect(scanned({ home, pages: [] })).toMatchObject({
        status: "complete",
        store_caused_stop: true,
        score_cap: null,
        sections: { discoverability: 0, price_stock: null, cart_checkout: null },
      });
    },
  );

  test.each([
    ["home", { home: challenged("/") }],
    ["home", { home: answer("/", "", { status: 401 }) }],
    ["product", productTried(answer(PRODUCT_URL, "", { status: 403 }))],
  ])("a walled %s page caps a scan", (page, changes) => {
    expect(scanned(changes)).toMatchObject({
      overall_score: 40,
      grade: "D",
      score_cap: { score: 40, reason: expect.stringContaining(page) },
    });
  });

  test("a scan that meets a sign-in form at every address says so", () => {
    const form = '<h1>Members</h1><form><input type="email"><input type="password"><button>Sign in</button></form>';
    const sentAway = (path) => ({ ...answer(path, form), final_url: `${ORIGIN}/login?to=${path}` });
    const check = scanned({ home: sentAway("/"), ...productTried(sentAway("/products/kettle")) }).check(
      "product_page_found",
    );
    expect([check.result, recipeFor(check).id]).toEqual(["fail", "open-storefront"]);
  });

  test("add and latency pass, the other two fail: 46.0", () => {
    expect(walked(checkoutStopped(obstacle("no_checkout_form", "/checkout"))).sections.buyable).toBe(46);
  });

  test("a cheerful message over an empty cart is not timed", () => {
    const run = walked(addStopped(obstacle("cart_empty", "/cart"), { confirm_ms: 90 }));
    expect(
      run.checks.filter(({ section, weight }) => section === "buyable" && weight).map(({ result }) => result),
    ).toEqual(["fail", "na", "na", "na"]);
    expect(run).toMatchObject({ status: "complete", store_caused_stop: true, overall_score: 75 });
  });

  test.each([
    [obstacle("challenge", "/checkout", { vendor: "cloudflare" }), "cloudflare_challenge", "ease-firewall"],
    [obstacle("challenge", "/checkout", { vendor: "datadome" }), "bot_wall", "ease-firewall"],
    [obstacle("password_page", "/password"), "login_wall", "open-storefront"],
    [obstacle("script_error", "/cart"), "js_error", "mend-script-error"],
    [obstacle("age_gate", "/cart"), "none", "move-age-gate"],
    [obstacle("error_response", "/checkout", { status: 500 }), "none", "mend-server-error"],
  ])("the stop and its cure follow the cause (%#)", (stop, stoppedBy, recipe) => {
    const run = walked(checkoutStopped(stop));
    expect(run.journey).toMatchObject({ reached: "cart", stopped_by: stoppedBy, stop: { stage: "checkout" } });
    expect(recipeFor(run.check("checkout_navigation_reached")).id).toBe(recipe);
  });

  test("no product leaves reading and buying untested", () => {
    expect(walked(findStopped(obstacle("no_product", "/")))).toMatchObject({
      overall_score: 50,
      sections: { findable: 0, readable: null, buyable: null },
    });
  });
});

describe("saying no more than was measured", () => {
  test("script errors", () => {
    const said = (script_errors) => walked({ log: { script_errors } }).check("journey_uninterrupted");
    expect(said([]).evidence).toContain("No script errors");
    expect(said(null).evidence).not.toMatch(/script/);
    expect(said([{ step: "read", url: PRODUCT_URL, message: "ga is not defined" }])).toMatchObject({
      result: "pass",
      evidence: expect.stringContaining("ga is not defined"),
    });
  });

  test("a handoff on the add click passes add and checkout together", () => {
    const run = walked({
      add: { cart: null },
      checkout: null,
      log: { handoff: { host: "checkout.stripe.com", list_version: "2026-12", on: "add" } },
    });
    expect(run.sections.buyable).toBe(100);
    expect(run.check("checkout_navigation_reached").evidence).toMatch(/checkout\.stripe\.com.*2026-12/);
  });

  test("a step reached by a click differs from one never reached", () => {
    const run = walked({ product: { served: null, ready_ms: null }, checkout: null });
    expect(run.step_timing).toMatchObject({
      find: { ready_ms: 120 },
      read: { reached: true, ready_ms: null },
      "checkout-entry": { reached: false },
    });
    expect(run.check("structured_data_without_js").result).toBe("na");
  });

  test("a price of zero is not readable, and Open Graph is a fallback", () => {
    const priceIn = (head) => scanned({ html: productHtml({ head }) }).check("price_readable");
    expect(priceIn(jsonLd({ price: "0.00" }))).toMatchObject({
      result: "fail",
      evidence: expect.stringContaining('"0.00"'),
    });
    expect(priceIn('<meta property="product:price:amount" content="45.00">').measured.source).toBe("open-graph");
  });

  test("an app that answers every path with its shell has no files, and the report says why", () => {
    const shell =
      '<!doctype html><html><head><script src="/app.js"></script></head><body><div id="root"></div></body></html>';
    const run = scanned({
      robots: [answer("/robots.txt", shell)],
      home: answer("/", shell),
      pages: [],
      files: { sitemaps: [answer("/sitemap.xml", shell)], llms_txt: answer("/llms.txt", shell) },
    });
    expect(run.sections).toEqual({
      discoverability: 0,
      price_stock: null,
      cart_checkout: null,
      agent_reachability: 70,
    });
    expect(recipeFor(run.check("product_page_found")).id).toBe("render-on-server");
    expect(run.notes.join()).toMatch(/without a browser.*may well get further/);
  });

  test("a sitemap index counts unless all its children were tried in vain", () => {
    const index = answer("/sitemap.xml", `<sitemapindex><sitemap><loc>${ORIGIN}/a.xml</loc></sitemap></sitemapindex>`);
    const verdict = (...children) =>
      scanned({ files: { sitemaps: [index, ...children] } }).check("sitemap_present").result;
    expect([verdict(), verdict(answer("/a.xml", sitemapOf("/"))), verdict(missing("/a.xml"))]).toEqual([
      "pass",
      "pass",
      "fail",
    ]);
  });
});
