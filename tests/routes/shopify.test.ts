import { describe, expect, it } from "vitest";
import { judgeSaved } from "@/lib/engine/judge-saved";
import { formatRun } from "@/lib/report";
import { headline } from "@/lib/report/headline";
import { json } from "@/tests/stores/kit";
import { ROBOTS } from "./stores/shopify";
import { tryShopify } from "./support";

const addCheck = (run) => run.checks.find(({ id }) => id === "add_to_cart_succeeds");
const closedPaths = (store) => store.paths().filter((path) => /^\/checkout/.test(path));

describe.concurrent("a store as Shopify sets it up", () => {
  it("gets full credit from a plain walk, which posts nothing, and lines that open its cart", async (test) => {
    const { store, run, called } = await tryShopify(test, {}, { tryRoutes: false, path: "" });
    expect(run).toMatchObject({ status: "complete", sections: { buyable: 100 }, verdict: { checkout: "not_tested" } });
    expect(run.routes).toMatchObject([
      { route: "webmcp", outcome: "not_tried" },
      { route: "ucp", outcome: "not_tried" },
    ]);
    expect(run.checks.find(({ id }) => id === "add_control_usable").result).toBe("pass");
    expect([called, store.log.requests.filter(({ method }) => method !== "GET")]).toEqual([[], []]);

    const lines = run.generated_fixes.find(({ kind }) => kind === "robots-txt").content;
    const opened = await tryShopify(test, { robots: ROBOTS + lines }, { tryRoutes: false });
    expect(opened.run.verdict).toEqual({ checkout: "reached", route: "browser" });
  });

  it.for(["october", "documented"])("is reached by both routes, with the %s tools", async (tools, test) => {
    const tried = await tryShopify(test, { tools }, { variant: { size: "l" } });
    const { store, run, endpoint, leftOpen, called } = tried;
    expect(run.routes).toMatchObject([{ outcome: "reached" }, { outcome: "reached" }]);
    expect(run).toMatchObject({ status: "complete", verdict: { checkout: "reached", route: "webmcp" } });
    expect(headline(run)).toBe("An AI shopper reached your checkout through WebMCP and UCP.");
    expect(store.log.adds).toEqual([{ product: "linen-apron", variant: "203", quantity: 1 }]);
    expect(endpoint.sessions).toMatchObject(Array(2).fill({ lines: [{ id: "gid://shopify/ProductVariant/203" }] }));
    expect(endpoint.calls[1].body.context).toEqual({ address_country: "CA", currency: "USD" });
    expect([leftOpen, store.log.orders, closedPaths(store)]).toEqual([[], [], []]);
    expect(called.filter((name) => /orders|cancel|lines/.test(name))).toEqual([]);
    expect((await judgeSaved(tried.evidence, tried.blobs)).routes).toEqual(run.routes);
  });

  it("is blocked when its only route fails, and the report names the route, the step and a fix", async (test) => {
    const { run } = await tryShopify(test, { tools: null, ucp: { refuse: () => ({ status: 500, body: {} }) } });
    expect(run).toMatchObject({ status: "complete", verdict: { checkout: "blocked" } });
    expect(addCheck(run).credit).toBe(0.5);
    expect(headline(run)).toContain("UCP failed at adding to the cart");
    expect(formatRun(run, "text")).toContain("Make your UCP endpoint keep what an agent adds");
  });

  it.for([
    ["throws", { add: "() => { throw new TypeError('Shopify.actions is undefined') }" }, "add", "Shopify.actions"],
    ["hangs", { add: "() => new Promise(() => {})" }, "add", "never answered"],
    ["reports a success that did not happen", { add: "() => ({ item_count: 1 })" }, "add", "was empty"],
    [
      "adds another variant",
      { add: "() => add({ cart: { line_items: [{ item: { id: '203' } }] } })" },
      "add",
      "another variant",
    ],
    ["leads nowhere", { checkout: "() => ({ ok: true })" }, "checkout", "led nowhere"],
  ])("says so when a WebMCP tool %s", async ([_, brokenTools, step, words], test) => {
    const { run, webmcp } = await tryShopify(test, { brokenTools });
    expect(webmcp).toMatchObject({ outcome: "failed", step, summary: expect.stringContaining(words) });
    expect(run.verdict).toEqual({ checkout: "reached", route: "ucp" });
    expect(headline(run)).toContain("but your WebMCP tools failed");
  });

  it.for([
    ["is gone", "", "We found no control"],
    [
      "is covered",
      `<button>Add to cart</button><div style="position:fixed;inset:0;background:#fff8;z-index:9">Wait</div>`,
      "covered",
    ],
  ])("warns at the top when the add button %s", async ([_, addButton, words], test) => {
    const { run } = await tryShopify(test, { addButton }, { tryRoutes: false });
    expect(formatRun(run, "text").slice(0, 600)).toContain("add-to-cart button");
    expect(run.checks.find(({ id }) => id === "add_control_usable")).toMatchObject({
      result: "warn",
      evidence: expect.stringContaining(words),
    });
  });

  it("is not blamed, and the run is partial, when both routes tell us to come back in an hour", async (test) => {
    const later = { "retry-after": "3600" };
    const { run, store, endpoint } = await tryShopify(test, {
      ucp: { refuse: () => ({ status: 429, body: {}, headers: later }) },
      routes: { "POST /cart/add.js": () => json({ description: "Slow down" }, 429, later) },
    });
    expect(run).toMatchObject({ status: "partial", grade: null, verdict: { checkout: "not_tested" } });
    expect(run.routes).toMatchObject([{ outcome: "undecided" }, { outcome: "undecided" }]);
    expect([endpoint.calls.length, store.paths().filter((path) => path === "/cart/add.js").length]).toEqual([1, 1]);
  });
});
