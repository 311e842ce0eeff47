import { describe, expect, it } from "vitest";
import { checkBeforeSale } from "@/lib/engine/before-sale";
import { html, redirect, type StoreDefinition, text } from "@/tests/stores/kit";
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

  it("needs the owner's consent", async () => {
    await expect(checkBeforeSale("shop.example", localRunOptions())).rejects.toMatchObject({
      code: "consent_required",
    });
  });
});
