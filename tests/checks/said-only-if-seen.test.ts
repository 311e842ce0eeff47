import { describe, expect, it } from "vitest";
import { gradeCart } from "@/lib/checks/deep/live/grade-cart";
import { gradeRun } from "@/lib/checks/deep/live/grade-run";
import { runScan } from "@/lib/engine/scan";
import { parsePage } from "@/lib/extract/page";
import { readProduct } from "@/lib/extract/product";
import { refreshTarget } from "@/lib/extract/refresh";
import { findTopicLink } from "@/lib/traces/topic-links";
import { atPayment, audited, CHECKOUT, productPage, sampled } from "../deep/evidence";
import { html } from "../stores/kit";
import { openStore } from "../support/open-store";
import { localRunOptions } from "../support/run-options";
import { answer, CART, jsonLd, ORIGIN, obstacle, PRODUCT_URL, productHtml, robots, scanned, walked } from "./evidence";

const refresh = (content) => `<meta http-equiv="Refresh" content="${content}">`;

describe("a page's price", () => {
  it.each([
    '<span class="regular-price">€23.90</span></p><p><span>€19.12</span> <span>Save 20%</span>',
    "€19.12 20% off",
    "Save 20% €19.12",
    "€19.12 (you save 20%)",
  ])("is not taken for a saving in %s", (price) => {
    expect(readProduct(productHtml({ head: "", price }), PRODUCT_URL).price).toBe("19.12");
  });

  it.each([
    [
      "its theme says so",
      '<body class="single-product"><h1>Kettle</h1><p>A fine one at just $45.00 for you and yours.</p>',
      true,
    ],
    ["its price stands under its name", '<title>Kettle</title><h1>Kettle</h1><p class="price">$45.00</p>', true],
    ["it is a page of terms", '<title>Shipping</title><h1>Shipping</h1><p class="price">$5.00</p>', false],
  ])("makes it a product's or not, with no markup and no known button, when %s", (_, page, isProduct) => {
    expect(readProduct(page, `${ORIGIN}/a-page`) !== null).toBe(isProduct);
  });
});

describe("a variant's price is no mismatch", () => {
  const range = { "@type": "AggregateOffer", price: undefined, lowPrice: "40.00", highPrice: "50.00" };
  const chose = (shown_price, line) => ({
    options: [{ name: "Size", value: "L" }],
    shown_price,
    cart: { ...CART, line_prices: [line] },
  });

  it.each([
    ["inside the markup's range", { html: productHtml({ head: jsonLd(range) }) }, "pass"],
    ["in the cart, when the page's was not read", { add: chose(null, "52.00") }, "pass"],
    [
      "beside the price without tax",
      { html: productHtml({ head: jsonLd({ price: "37.50" }), price: "€45.00<br>Ex Tax: €37.50" }) },
      "pass",
    ],
    [
      "when the markup may mean a third variant",
      { html: productHtml({ head: jsonLd({ price: "40.00" }) }), add: chose("52.00", "52.00") },
      "na",
    ],
    ["but a cart that charges more than was shown is", { add: chose("45.00", "52.00") }, "warn"],
  ])("%s", (_, changes, result) => {
    expect(walked(changes).check("price_matches_page").result).toBe(result);
  });

  it("in a deep audit either", () => {
    const sample = [sampled("Kettle", { html: productPage("Kettle", { offer: range }) })];
    expect(audited({ sample }).check("page_data_feed_agree").result).toBe("pass");
  });
});

describe("a refresh", () => {
  it.each([
    [refresh("0; URL=/shop/"), `${ORIGIN}/shop/`],
    [refresh("2;url='shop?a=1&amp;b=2'"), `${ORIGIN}/shop?a=1&b=2`],
    [refresh("600; url=/signed-out"), null],
    [refresh("30"), null],
    [`<noscript>${refresh("0; url=/no-scripts")}</noscript>`, null],
    [`<!-- ${refresh("0; url=/old")} -->`, null],
    [refresh("0;/.well-known/sgcaptcha/?r=%2F"), null],
  ])("%s leads to %s", (body, target) => {
    expect(refreshTarget({ status: 200, body }, `${ORIGIN}/`)).toBe(target);
  });

  it("is followed by a scan, and never past robots.txt", async (test) => {
    const routes = { "GET /": () => html(refresh("0; url=/products/oak-board")) };
    const open = await openStore(test, { routes });
    expect((await runScan(open.url, localRunOptions())).evidence.home_url).toBe(`${open.origin}/products/oak-board`);
    const closed = await openStore(test, { routes, robots: "User-agent: *\nDisallow: /products/" });
    await runScan(closed.url, localRunOptions());
    expect(closed.paths()).not.toContain("/products/oak-board");
  });
});

it("takes SiteGround's challenge for one, and gives no grade", () => {
  const walled = answer("/robots.txt", "", { status: 202, headers: { "sg-captcha": "challenge" } });
  const run = scanned({ robots: [walled], home: null, pages: [] });
  expect([run.status, run.grade]).toEqual(["partial", null]);
});

it("does not fault a store that refuses only training crawlers", () => {
  expect(scanned(robots("User-agent: ClaudeBot\nUser-agent: GPTBot\nDisallow: /\n")).overall_score).toBe(100);
});

describe("a deep audit", () => {
  it("takes a labelled phone number and a labelled code for what they are", () => {
    const html = productPage("Kettle", { markup: false, heading: "<h1>Kettle</h1><p>Product Code: Model 18</p>" });
    const { check } = audited({
      sample: [sampled("Kettle", { html })],
      topics: { contact: "<p>Telephone<br>123456789</p>" },
    });
    expect([check("product_identifiers").result, check("contact_details").result]).toEqual(["pass", "pass"]);
  });

  it("takes no boast for a term of shipping", () => {
    const help = "<p>Its flicker-free screen will deliver twice the brightness for days.</p>";
    expect(audited({ topics: { shipping: null, help } }).check("shipping_terms").result).toBe("fail");
  });

  it.each([
    ["80.00", "98.00", null],
    ["80.00", "80.00", "wrong_price"],
    ["110.00", "98.00", "wrong_price"],
  ])("grades a subtotal of %s over a line of %s, for goods shown at 98.00", (subtotal, amount, fault) => {
    const item = {
      url: PRODUCT_URL,
      name: "Kettle",
      variant_id: null,
      sku: null,
      options: [],
      quantity: 1,
      unit_price: "98.00",
    };
    const lines = [{ text: "Kettle", urls: [], variant_id: null, quantity: 1, amounts: [amount] }];
    expect(
      gradeCart({ items: [item], currency: null }, { lines, subtotal, currency: null })?.failure_class ?? null,
    ).toBe(fault);
  });

  it("does not blame the store for a task whose product it sells elsewhere", () => {
    const { live } = atPayment(CHECKOUT);
    const ending = {
      kind: "obstacle",
      detail: "Sold elsewhere.",
      url: PRODUCT_URL,
      obstacle: obstacle("not_for_sale", "/products/kettle"),
    };
    const { run, check } = audited({ live: { ...live, runs: [{ ...live.runs[0], ending }] } });
    expect([run.live_runs[0].failure_class, check("live_cart_filled").result]).toEqual(["harness_stop", "na"]);
  });

  it("does not call a quantity that was typed and not saved a wrong price", () => {
    const item = {
      url: PRODUCT_URL,
      name: "Kettle",
      variant_id: null,
      sku: null,
      options: [],
      quantity: 2,
      unit_price: "98.00",
    };
    const lines = [{ text: "Kettle", urls: [], variant_id: null, quantity: 2, amounts: ["98.00"] }];
    const outcome = (subtotal) =>
      gradeRun({
        task: { items: [item], currency: null },
        adds: [],
        ending: { kind: "stop_point" },
        cart: { lines, subtotal, currency: null },
      }).failure_class;
    expect(["98.00", "300.00"].map(outcome)).toEqual(["harness_stop", "wrong_price"]);
  });

  it("knows a contact form", () => {
    const contact =
      '<form method="post"><label>Message <textarea name="m"></textarea></label><button>Send</button></form>';
    expect(audited({ topics: { contact } }).check("written_support").result).toBe("pass");
  });

  it.each(["/index.php?route=account/return/add", "/index.php?route=account/returns.add", "/blogs/help/sending-back"])(
    "keeps a footer's Returns link to %s",
    (href) => {
      const page = parsePage(`<footer><a href="${href}">Returns</a></footer>`, `${ORIGIN}/`);
      expect(findTopicLink([page], "returns")).toBe(ORIGIN + href);
    },
  );

  it("passes “read the returns policy, then buy” only where there is one", () => {
    const { live } = atPayment(CHECKOUT);
    const [run] = live.runs;
    const cart = { url: `${ORIGIN}/cart`, lines: [], subtotal: null, currency: null };
    const runs = [{ ...run, cart, task: { ...run.task, name: "returns_then_buy" } }];
    const outcome = (topics) => audited({ live: { ...live, runs }, topics }).run.live_runs[0].failure_class;
    expect([outcome({}), outcome({ returns: null })]).toEqual([null, "stopped_early"]);
  });
});
