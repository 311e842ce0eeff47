import { describe, expect, test } from "vitest";
import { closedPurchasePath } from "@/lib/checks/purchase-policy";
import { parseRobots } from "@/lib/robots";
import {
  addStopped,
  answer,
  challenged,
  checkoutStopped,
  failed,
  findStopped,
  missing,
  NO_FILES,
  NOTHING_WALKED,
  ORIGIN,
  obstacle,
  PRODUCT_URL,
  productTried,
  robots,
  scanned,
  ucpManifest,
  walked,
} from "./evidence";

const PURCHASE = ["add_to_cart_succeeds", "checkout_navigation_reached", "journey_uninterrupted"];
const closing = (...paths) => robots(`User-agent: *\n${paths.map((path) => `Disallow: ${path}\n`).join("")}`);
const results = (run, ids) => ids.map((id) => run.check(id).result);

describe("the way to a purchase", () => {
  test.each([
    ["Shopify's current default", ["/cart/", "/checkout"], { add: ["/cart/add"], cart: ["/cart"] }, "/cart/add"],
    ["a closed checkout that no link shows", ["/checkout"], { add: [null] }, "/checkout"],
    ["WooCommerce with an open form", ["/*?add-to-cart="], { add: ["?add-to-cart=7", PRODUCT_URL] }, null],
    ["WooCommerce with only its link", ["/*?add-to-cart="], { add: ["/?add-to-cart=7"] }, "/?add-to-cart=7"],
    ["Magento", ["/checkout/"], { add: [null], cart: ["#", "/checkout/cart/"] }, "/checkout/cart/"],
    ["a scripted add beside a closed one", ["/api/"], { add: ["/api/cart", null] }, null],
    [
      "a checkout on another origin",
      ["/pay"],
      { checkout: ["https://pay.shop.example/pay"] },
      "https://pay.shop.example/pay",
    ],
  ])("%s", (_, closed, paths, expected) => {
    const rules = parseRobots(`User-agent: *\n${closed.map((path) => `Disallow: ${path}`).join("\n")}`);
    const found = closedPurchasePath({ add: [], cart: [], checkout: [], ...paths }, PRODUCT_URL, (url) =>
      rules.isAllowed("Us", url),
    );
    expect(found).toBe(expected && new URL(expected, ORIGIN).href);
  });

  test("a closed cart gives all three checks one result, and meets the floor", () => {
    const run = walked({ ...closing("/cart"), add: null, checkout: null });
    expect(results(run, PURCHASE)).toEqual(Array(3).fill("blocked_by_robots_policy"));
    expect(run).toMatchObject({
      status: "complete",
      sections: { buyable: 0 },
      journey: { reached: "product", stopped_by: "none" },
    });
  });

  test("a closed address first met at the checkout click leaves the add as it was", () => {
    const run = walked({ ...closing("/pay"), ...checkoutStopped(obstacle("robots_closed", "/pay/1")) });
    expect(results(run, PURCHASE)).toEqual(["pass", "blocked_by_robots_policy", "blocked_by_robots_policy"]);
  });

  test("each origin is judged by its own file", () => {
    const files = [
      answer("/robots.txt", ""),
      answer("https://pay.shop.example/robots.txt", "User-agent: *\nDisallow: /"),
    ];
    const purchase_paths = { add: [null], cart: [], checkout: ["https://pay.shop.example/start"] };
    expect(walked({ robots: files, log: { purchase_paths } }).check(PURCHASE[1]).url).toBe(
      "https://pay.shop.example/start",
    );
    const moved = [
      answer("https://old.shop.example/robots.txt", "User-agent: *\nDisallow: /"),
      answer("/robots.txt", ""),
    ];
    expect(scanned({ url: "https://old.shop.example/", robots: moved }).overall_score).toBe(100);
  });
});

describe("the saved file decides, not what the engine did", () => {
  test("closing the cart of a finished walk blocks it", () => {
    expect(walked(closing("/cart"))).toMatchObject({ overall_score: 75, journey: { reached: "product" } });
  });

  test("opening a cart that was never tried gives no pass and no blame", () => {
    const run = walked(addStopped(obstacle("robots_closed", "/cart")));
    expect(run).toMatchObject({ status: "partial", status_detail: expect.stringContaining("leaves /cart open") });
  });

  test("opening a home page that was never requested gives no pass and no blame", () => {
    expect(walked(findStopped(obstacle("robots_closed", "/")))).toMatchObject({
      status: "partial",
      sections: { bot_config: 100 },
    });
    expect(scanned({ home: failed("/", "robots_closed"), pages: [] }).status).toBe("partial");
  });

  test.each(["/", "/products/"])("closing %s to us is the store's stop", (path) => {
    const run = walked(closing(path));
    expect(run).toMatchObject({ status: "complete", store_caused_stop: true, product: null });
    expect(run.untested_sections).toEqual(["findable", "readable", "buyable"]);
    expect(results(run, ["citation_fetchers_allowed", "training_crawlers_reported"])).toEqual(["fail", "fail"]);
    expect(scanned(closing(path))).toMatchObject({
      status: "complete",
      store_caused_stop: true,
      sections: { discoverability: null },
    });
  });

  test("a former name of ours counts until its last day", () => {
    const file = robots("User-agent: TitanCheck\nDisallow: /cart");
    expect(scanned({ ...file, started_at: "2026-11-30T23:59:00.000Z" }).check("cart_path_open").credit).toBe(0);
    expect(scanned({ ...file, started_at: "2026-12-01T00:00:00.000Z" }).check("cart_path_open").credit).toBe(1);
  });

  test("refusing ClaudeBot refuses training alone", () => {
    const verdict = (text) => walked(robots(text)).check("citation_fetchers_allowed").result;
    expect(verdict("User-agent: ClaudeBot\nDisallow: /")).toBe("pass");
    expect(verdict("User-agent: Claude-SearchBot\nDisallow: /")).toBe("fail");
  });

  test("a closed llms.txt is left out", () => {
    expect(walked(closing("/llms.txt")).check("llms_txt_present")).toMatchObject({
      result: "not_tested_robots_disallow",
      credit: null,
    });
  });
});

describe("a robots.txt that cannot be read", () => {
  test.each([
    ["503", answer("/robots.txt", "", { status: 503, attempts: 2 })],
    ["429", answer("/robots.txt", "", { status: 429 })],
    ["a challenge", challenged("/robots.txt")],
    ["a time-out", failed("/robots.txt", "timeout", 2)],
  ])("%s makes the run partial", (_, exchange) => {
    const walk = walked({ ...NOTHING_WALKED, robots: [exchange] });
    for (const id of ["citation_fetchers_allowed", "training_crawlers_reported"]) {
      expect(walk.check(id)).toMatchObject({ result: "environment", measured: { robots_unreachable: true } });
    }
    for (const run of [walk, scanned({ robots: [exchange], home: null, pages: [], files: NO_FILES })]) {
      expect(run).toMatchObject({
        status: "partial",
        grade: null,
        tested_sections: [],
        status_detail: expect.stringContaining("robots.txt"),
      });
    }
  });

  test.each([401, 403, 404])("%i means no rules", (status) => {
    expect(walked(robots("User-agent: *\nDisallow: /", { status })).overall_score).toBe(100);
  });

  test("one that we ourselves refuse leaves nothing to test", () => {
    const run = walked({ ...NOTHING_WALKED, robots: [failed("/robots.txt", "bad_url")] });
    expect(run).toMatchObject({ status: "incomplete", incomplete_reason: "no_section_was_testable" });
  });
});

describe("Shopify's tiers", () => {
  const policy = robots("# Checkouts are for humans. See /agents.md\nUser-agent: *\nDisallow: /checkout");
  const endpoint = (status, headers = {}) => ({
    ucp_manifest: ucpManifest(),
    ucp_endpoint: answer("/api/ucp", null, { status, headers }),
  });

  test.each([
    ["no manifest", { ucp_manifest: missing("/.well-known/ucp") }, 0],
    ["no MCP endpoint", { ucp_manifest: ucpManifest("rest") }, 0.25],
    ["a failing endpoint", endpoint(500), 0.5],
    ["a dead endpoint", { ucp_manifest: ucpManifest(), ucp_endpoint: failed("/api/ucp", "dns") }, 0.5],
    ["a password page", endpoint(302, { location: "/password" }), 0.5],
    ["a sign-in page", endpoint(302, { location: "https://shop.example/account/login?to=x" }), 0.5],
    ["another redirect", endpoint(301, { location: "https://login-gifts.example/api/ucp" }), 1],
    ...[200, 400, 405, 406].map((status) => [`${status}`, endpoint(status), 1]),
  ])("%s", (_, files, credit) => {
    const run = walked({ ...policy, files, add: null, checkout: null });
    for (const check of [...PURCHASE.map(run.check), scanned({ ...policy, files }).check("cart_path_open")]) {
      expect(check).toMatchObject({
        result: "platform_protocol_path",
        credit,
        evidence: expect.stringMatching(/Shopify's policy.*tier.*Only a GET/),
      });
    }
    expect(run).toMatchObject({ status: "complete", platform: "shopify", sections: { buyable: credit * 100 } });
  });

  test("a 429 is our side's, so the run is partial", () => {
    const run = walked({ ...policy, files: endpoint(429), add: null, checkout: null });
    expect(results(run, PURCHASE)).toEqual(Array(3).fill("environment"));
    expect(run).toMatchObject({ status: "partial", status_detail: expect.stringContaining("429") });
  });

  test("it takes both signals", () => {
    const home = answer("/", "<h1>Shop</h1>", { headers: { "x-shopid": "1" } });
    const verdict = (changes) => scanned({ ...closing("/checkout"), ...changes }).check("cart_path_open").result;
    expect(verdict({ files: endpoint(405) })).toBe("blocked_by_robots_policy");
    expect(verdict({ home })).toBe("blocked_by_robots_policy");
    expect(verdict({ home, files: endpoint(405) })).toBe("platform_protocol_path");
  });
});

test("a product page that robots.txt kept us from is left out", () => {
  expect(
    scanned({ ...closing("/products/"), ...productTried(failed(PRODUCT_URL, "robots_closed")) }).check(
      "product_page_found",
    ).result,
  ).toBe("not_tested_robots_disallow");
});
