import { describe, expect, it } from "vitest";
import { runDeep } from "@/lib/engine/deep";
import { regrade, saveRun } from "@/lib/engine/saved-run";
import { runDocumentSchema } from "@/lib/run/document";
import { html } from "@/tests/stores/kit";
import { openStore, temporaryFolder } from "../support/open-store";
import { localRunOptions, resultsOf } from "../support/run-options";
import { shopifyFeed as servedFeed } from "../support/shopify-feed";

/** With the cart closed no task can be run, which keeps these audits to the catalog and the sample. */
const CLOSED_CART = "User-agent: *\nDisallow: /cart\n";

const pathsOf = (urls) => urls.map((url) => url.replace(/^http:\/\/[^/]+/, "")).toSorted();

const shopifyFeed = (visit) => servedFeed(visit, { "oak-board": "49.00" });

const SCRIPTED_SHOP = `<!doctype html><html lang="en"><title>Shop</title><div id="app"></div><script>
const goods = { 1: ["Blue Jug", "12.00"], 2: ["Red Bowl", "15.00"], 3: ["Tin Cup", "8.00"] };
function draw() {
  const [, view, id] = location.hash.split("/");
  app.innerHTML = '<nav><a href="#/shop">Shop</a></nav><main>' + (
    view === "product" ? "<h1>" + goods[id][0] + "</h1><p>$" + goods[id][1] + "</p><button>Add to cart</button>" :
    view === "shop" ? Object.entries(goods).map(([id, [name, price]]) => '<div><a href="#/product/' + id + '">' + name + "</a> $" + price + "</div>").join("") :
    view === "returns" ? "<h1>Returns</h1><p>Return any item within 14 days.</p>" : "<h1>Welcome</h1>"
  ) + '</main><div style="height:3000px"></div><footer></footer>';
}
addEventListener("scroll", () => { document.querySelector("footer").innerHTML = '<a href="#/returns">Returns</a>'; });
addEventListener("hashchange", () => setTimeout(draw, 50)); draw();
</script>`;

describe.concurrent("a deep audit", () => {
  it("samples a platform's feed, traces each product, resumes where it was stopped, and regrades alike", async (test) => {
    const store = await openStore(test, { robots: CLOSED_CART, routes: { "GET /products.json": shopifyFeed } });
    const saved = new Map();
    const stop = new AbortController();
    const parts = {
      load: async (name) => saved.get(name) ?? null,
      async save(name, value) {
        saved.set(name, JSON.parse(JSON.stringify(value)));
        if (name === "sample:1") stop.abort("the server had to stop.");
      },
    };
    const options = localRunOptions({ parts, seed: 7 });
    const stopped = await runDeep(store.url, { ...options, signal: stop.signal });
    expect(stopped.run).toMatchObject({
      status: "incomplete",
      incomplete_reason: "runtime_error",
      overall_score: null,
    });

    const asked = store.log.requests.length;
    const result = await runDeep(store.url, options);
    const run = runDocumentSchema.parse(result.run);
    const askedAgain = store.log.requests.slice(asked).map(({ path }) => path);
    expect(askedAgain.filter((path) => path === "/" || path.startsWith("/products.json"))).toEqual([]);
    expect(askedAgain.filter((path) => path.startsWith("/products/"))).toHaveLength(2);
    expect(run).toMatchObject({ engine: "deep", status: "complete", started_at: stopped.run.started_at, grade: null });
    expect(run.deep).toMatchObject({
      seed: 7,
      catalog: { sources: ["shopify-json"] },
      coverage: { products: { done: 4, asked: 4 } },
    });
    expect(run.traces.map(({ url, verdict, photograph }) => [url, verdict, photograph?.width])).toEqual(
      run.sample.map((url) => [url, "answered", 1280]),
    );
    const apron = result.evidence.sample.find(({ url }) => url.endsWith("linen-apron"));
    expect(apron.product.variants[1]).toMatchObject({ id: "202", options: { Size: "M" }, price: "42.00" });
    expect(run.checks.find(({ id }) => id === "page_data_feed_agree").measured.at_fault).toEqual([
      `${store.origin}/products/oak-board`,
    ]);
    expect(["returns_terms", "shipping_terms", "contact_details"].map((id) => resultsOf(run)[id])).toEqual([
      "pass",
      "pass",
      "pass",
    ]);
    expect([store.log.adds, store.log.orders]).toEqual([[], []]);

    const folder = await temporaryFolder(test);
    await saveRun(folder, result, options.blobs);
    expect((await regrade(folder)).run).toEqual(result.run);
  });

  it("leaves alone a feed and a product that robots.txt closes, and takes from the sitemap what no link leads to", async (test) => {
    const listing = () => html(`<main><h1>Shop</h1><p><a href="/products/enamel-mug">Enamel Mug</a> $18.00</p></main>`);
    const store = await openStore(test, {
      robots: `${CLOSED_CART}Disallow: /products.json\nDisallow: /products/copper-kettle\n`,
      productHead: () => "",
      routes: { "GET /": listing, "GET /collections/all": listing, "GET /products.json": shopifyFeed },
    });
    const { run, evidence } = await runDeep(store.url, localRunOptions());
    expect(pathsOf(run.sample)).toEqual(["/products/enamel-mug", "/products/linen-apron", "/products/oak-board"]);
    expect(run.deep.catalog.sources).toEqual(["links", "sitemap"]);
    expect(store.log.requests.filter(({ path }) => /products\.json|copper/.test(path))).toEqual([]);
    const apron = evidence.sample.find(({ url }) => url.endsWith("linen-apron"));
    expect(apron.product).toMatchObject({
      price: "42.00",
      options: [{ name: "Size", values: expect.arrayContaining(["M", "L"]) }],
    });
  });

  it("reads the products and policies of a store that a script draws, and whose footer waits on scrolling", async (test) => {
    const store = await openStore(test, {
      robots: CLOSED_CART,
      routes: { "GET /": () => html(SCRIPTED_SHOP), "GET /sitemap.xml": () => html("", 404) },
    });
    const { run, evidence } = await runDeep(store.url, localRunOptions());
    const read = evidence.sample.map(({ url, product }) => [pathsOf([url])[0], product?.name]);
    expect(read.toSorted()).toEqual([
      ["/#/product/1", "Blue Jug"],
      ["/#/product/2", "Red Bowl"],
      ["/#/product/3", "Tin Cup"],
    ]);
    expect(["products_without_scripts", "returns_terms"].map((id) => resultsOf(run)[id])).toEqual(["fail", "pass"]);
  });

  it("is refused without consent, before any request", async (test) => {
    const store = await openStore(test, {});
    await expect(runDeep(store.url, localRunOptions({ consent: () => ({}) }))).rejects.toThrow();
    expect(store.log.requests).toEqual([]);
  });
});
