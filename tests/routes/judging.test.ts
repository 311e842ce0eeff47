import { describe, expect, it } from "vitest";
import { readGoods } from "@/lib/extract/goods";
import { formatRun } from "@/lib/report";
import { headline } from "@/lib/report/headline";
import {
  answer,
  checkoutStopped,
  jsonLd,
  OPEN_GRAPH,
  obstacle,
  PRODUCT_URL,
  productHtml,
  productTried,
  robots,
  scanned,
  walked,
} from "../checks/evidence";
import { KETTLE_LINE, toolCall, toolsTook, ucpTried, unpressed } from "../checks/route-evidence";

const EMPTY = toolCall("read_cart", { items: [] });
const twice = (add) => walked(toolsTook([add, EMPTY, add, EMPTY])).routes[0];

describe("a tool that adds nothing is not blamed", () => {
  const threw = { ending: "threw", output: "TypeError: x is undefined" };

  it("unless it failed twice on input that the store gave", () => {
    expect(twice(toolCall("add", null, threw)).outcome).toBe("failed");
    expect(walked(toolsTook([toolCall("add", null, threw), EMPTY])).routes[0].outcome).toBe("undecided");
  });

  it.for([
    ["the id was our guess", { ...threw, is_sure: false }],
    ["it complains of our input", { ...threw, input: { id: "7" }, output: "Error: Unknown variant" }],
    ["it asks for a choice", { output: '{"error":"Please select a size"}' }],
    ["its request was refused to us", { ...threw, requests: [{ method: "POST", url: PRODUCT_URL, status: 403 }] }],
    ["we stopped its request", { stopped: [{ url: PRODUCT_URL, why: "may_order" }] }],
    ["it asked its visitor", { ending: "asked" }],
  ])("when %s", ([_, more]) => expect(twice(toolCall("add", null, more)).outcome).toBe("undecided"));

  it("nor passed, when the cart page and the cart tool disagree", () => {
    const page = { kind: "cart_page", url: PRODUCT_URL, lines: [] };
    const steps = [toolCall("add", {}), toolCall("read_cart", { items: [KETTLE_LINE] }), page];
    expect(walked(toolsTook([...steps, ...steps])).routes[0]).toMatchObject({ outcome: "undecided", step: "add" });
  });
});

it("warns at the top when the add button is gone, though another route works", () => {
  const closed = robots("User-agent: *\nDisallow: /cart\n");
  const run = walked({ ...closed, ...ucpTried([KETTLE_LINE]), ...unpressed({ found: false, control: null }) });
  expect(headline(run)).toMatch(/through UCP, but your add-to-cart button/);
});

describe("the answer for each assistant", () => {
  const answers = (run, column) => Object.fromEntries(run.assistants.map((row) => [row.name, row[column].answer]));
  const all = (value) => ({ ChatGPT: value, Claude: value, Perplexity: value, Gemini: value, Copilot: value });

  it("says that buying worked only after a walk", () => {
    expect([answers(scanned(), "buys"), answers(walked(), "buys")]).toEqual([all("allowed"), all("yes")]);
    expect(answers(walked(checkoutStopped(obstacle("sign_in", "/checkout"))), "buys")).toEqual(all("no"));
    expect(formatRun(scanned(), "text")).toContain("Claude finds: allowed; reads: yes; buys: allowed, not tried");
  });

  it("goes by each one's own tokens", () => {
    const run = walked(
      robots("User-agent: bingbot\nDisallow: /products\n\nUser-agent: Claude-User\nDisallow: /checkout\n"),
    );
    expect(answers(run, "finds")).toEqual({ ...all("allowed"), Copilot: "no" });
    expect(answers(run, "buys")).toEqual({ ...all("yes"), Claude: "no", Copilot: "no" });
  });

  it.for([
    [`<meta name="ROBOTS" content="NOINDEX, follow">`, "", all("no")],
    [`<meta name="googlebot" content="max-snippet:0">`, "", { ...all("allowed"), Gemini: "partly" }],
    [`<meta name="robots" content="max-image-preview:none, max-snippet:-1">`, "", all("allowed")],
    ["", "bingbot: nofollow, noindex", { ...all("allowed"), Copilot: "no" }],
    ["", "nosnippet", all("partly")],
  ])("heeds %s%s", ([tag, header, expected]) => {
    const html = productHtml({ head: jsonLd() + OPEN_GRAPH + tag });
    const run = scanned(productTried(answer("/products/kettle", html, { headers: { "x-robots-tag": header } })));
    expect(answers(run, "finds")).toEqual(expected);
  });

  it("measures nothing where robots.txt could not be read", () => {
    expect(answers(scanned(robots("", { status: 503 })), "reads")).toEqual(all("not_measured"));
  });
});

describe("the goods on a page", () => {
  const page = (fields, head = "", lang = "en-US") =>
    `<html lang="${lang}"><head>${head}</head><body><main><h1>Apron</h1><p class="price">€42.00</p><form method="post" action="/cart/add">${fields}<button>Add to cart</button></form></main>`;
  const SIZES = `<select name="id"><option value="1" disabled>S - Sold out</option><option value="2">M - €42.00</option><option value="3">Extra L</option><option value="4">L</option></select>`;
  const read = (html, wanted = [], url = "https://shop.example/products/apron") => readGoods(html, url, wanted);

  it("are the first variant on sale, or the one that was asked for", () => {
    expect(read(page(SIZES))).toMatchObject({ variant_id: "2", options: [{ value: "M" }], sold_out: false });
    expect(read(page(SIZES), [{ name: "Size", value: "l" }]).variant_id).toBe("4");
    expect(read(page(SIZES), [{ name: "Size", value: "S" }]).sold_out).toBe(true);
  });

  it("have no id where the page does not say which is the variant asked for", () => {
    expect(
      read(page(`<input type="hidden" name="id" value="2">`), [{ name: "Size", value: "L" }]).variant_id,
    ).toBeNull();
  });

  it("are in the country that the store states, else that of its domain or its language", () => {
    expect(read(page(SIZES, `<script>Shopify.country = "IE";</script>`)).country).toBe("IE");
    expect(read(page(SIZES), [], "https://shop.co.uk/products/apron").country).toBe("GB");
    expect([read(page(SIZES, "", "de")).country, read(page(SIZES)).country]).toEqual(["DE", null]);
  });
});
