import { describe, expect, it } from "vitest";
import { checkBeforeSale } from "@/lib/engine/before-sale";
import { html, plainStore, redirect, type StoreDefinition, text } from "@/tests/stores/kit";
import { shopify } from "../routes/stores/shopify";
import { openStore } from "../support/open-store";
import { localRunOptions } from "../support/run-options";

describe.concurrent("the check before a sale", () => {
  it("passes a healthy store, and reports a cart that robots.txt closes", async (test) => {
    const store = await openStore(test);
    expect(await checkBeforeSale(store.url, localRunOptions())).toMatchObject({ sellable: true, closedCartPaths: [] });
    store.change({ robots: "User-agent: *\nDisallow: /cart/" });
    expect(await checkBeforeSale(store.url, localRunOptions())).toMatchObject({
      sellable: true,
      closedCartPaths: ["/cart/add"],
    });
    expect(store.log.adds).toEqual([]);
  });

  it.for<[string, Partial<StoreDefinition>]>([
    ["leaves_scope", { routes: { "GET /": () => redirect("http://other.example/") } }],
    ["wall", { routes: { "GET /": () => text("", 403) } }],
    ["wall", { routes: { "GET /": () => text("", 200, { "cf-mitigated": "challenge" }) } }],
    ["wall", { routes: { "GET /": () => html(`<form><input type="password" name="p"></form>`) } }],
    ["robots_closed", { robots: "User-agent: *\nDisallow: /" }],
    ["robots_closed", { robots: "User-agent: *\nDisallow: /products" }],
    ["robots_unreachable", { routes: { "/robots.txt": () => text("", 429) } }],
    ["unreachable", { routes: { "GET /": () => text("", 404) } }],
  ])("makes no sale: %s", async ([reason, overrides], test) => {
    const store = await openStore(test, overrides);
    expect(await checkBeforeSale(store.url, localRunOptions())).toMatchObject({ sellable: false, reason });
  });

  it.for(["/products/", "/cart\nDisallow: /checkout"])("offers lines that open %j when added", async (closed, test) => {
    const robots = `User-agent: *\nDisallow: ${closed}\n`;
    const store = await openStore(test, { robots });
    const { robotsLines } = await checkBeforeSale(store.url, localRunOptions());
    store.change({ robots: robots + robotsLines });
    expect(await checkBeforeSale(store.url, localRunOptions())).toMatchObject({
      sellable: true,
      closedCartPaths: [],
      robotsLines: null,
    });
  });

  const drawing = (link) => ({
    "GET /products/:slug": (visit) => {
      const page = plainStore().routes["GET /products/:slug"](visit);
      return { ...page, body: page.body.replace(/<a href="\/cart">.*?<\/a>/, link) };
    },
  });

  it.for([
    ["lies behind a redirect", { "GET /cart": () => redirect("/k/1") }, { closedCartPaths: ["/k/1"] }],
    [
      "is drawn by script",
      drawing(`<script>document.currentScript.outerHTML = '<a href="/k/1">Cart</a>'</script>`),
      { closedCartPaths: ["/k/1"] },
    ],
    ["only a button may lead to", drawing("<button>Cart</button>"), { closedCartPaths: [], suspectPaths: ["/basket"] }],
  ])("sees a closed cart that %s", async ([_, routes, found], test) => {
    const store = await openStore(test, { routes, robots: "User-agent: *\nDisallow: /k/\nDisallow: /basket\n" });
    expect(await checkBeforeSale(store.url, localRunOptions())).toMatchObject(found);
    expect(store.log.requests.filter(({ method, path }) => method !== "GET" || /^\/(k|basket)/.test(path))).toEqual([]);
  });

  it("does not take a closed admin page or add link for a closed cart", async (test) => {
    const store = await openStore(test, { robots: "User-agent: *\nDisallow: /wp-admin/\nDisallow: /*?add-to-cart=\n" });
    const check = await checkBeforeSale(store.url, localRunOptions());
    expect(check).toMatchObject({ closedCartPaths: [], suspectPaths: [], robotsLines: null, routes: [] });
  });

  it.for([
    ["dead_address", () => text("Gone", 410)],
    ["leaves_scope", () => redirect("http://other.example/")],
    ["leaves_scope", () => redirect("https://buy.stripe.com/x")],
    ["leaves_scope", () => html(`<script>location.replace("http://other.example/")</script>`)],
  ])("makes no sale for the address on the order: %s", async ([reason, route], test) => {
    const store = await openStore(test, { routes: { "GET /offer": route } });
    expect(await checkBeforeSale(`${store.url}offer`, localRunOptions())).toMatchObject({ sellable: false, reason });
  });

  it("makes no sale for a test order's product that is dead, or on another site", async (test) => {
    const store = await openStore(test);
    const check = (productUrl) => checkBeforeSale(store.url, localRunOptions({ testOrder: { productUrl } }));
    expect(await check(`${store.url}products/gone`)).toMatchObject({ reason: "dead_address" });
    expect(await check("http://other.example/p")).toMatchObject({ reason: "leaves_scope" });
  });

  it("names the routes that a store declares", async (test) => {
    const store = await openStore(test, shopify().overrides);
    expect(await checkBeforeSale(store.url, localRunOptions())).toMatchObject({ routes: ["webmcp", "ucp"] });
  });

  it("needs the owner's consent", async () => {
    await expect(checkBeforeSale("shop.example", localRunOptions())).rejects.toMatchObject({
      code: "consent_required",
    });
  });
});
