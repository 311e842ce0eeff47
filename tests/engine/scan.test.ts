import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { runScan } from "@/lib/engine/scan";
import { formatRun } from "@/lib/report";
import { blobNamesIn } from "@/lib/run/blobs";
import { runDocumentSchema } from "@/lib/run/document";
import { evidenceSchema } from "@/lib/run/evidence";
import { html, json, notFound, plainPage, redirect, sitemap, text, type Visit, xml } from "@/tests/stores/kit";
import { loopbackNetwork } from "../support/loopback-network";
import { openStore } from "../support/open-store";
import { localRunOptions, resultsOf } from "../support/run-options";

const scan = async (url: string, options = {}) => (await runScan(url, localRunOptions(options))).run;
const bareHome = (body: string) => (visit: Visit) =>
  html(`<title>Shop</title><h1>Welcome</h1>${body}`.replaceAll("{origin}", visit.origin));

describe.concurrent("a scan", () => {
  it("gives a healthy store full marks in a few requests, says who it is, and only reads", async (test) => {
    const store = await openStore(test);
    const steps: string[] = [];
    const { run, evidence } = await runScan(store.url, localRunOptions({ onProgress: ({ step }) => steps.push(step) }));
    expect(runDocumentSchema.parse(run)).toMatchObject({ status: "complete", overall_score: 100, journey: null });
    expect(evidenceSchema.parse(evidence)).toEqual(evidence);
    expect(steps).toEqual(["robots", "home", "find", "read", "score"]);
    expect(store.paths()[0]).toBe("/robots.txt");
    expect(store.paths().length).toBeLessThanOrEqual(7);
    expect(new Set(store.log.requests.map(({ method, headers }) => `${method} ${headers["user-agent"]}`))).toEqual(
      new Set(["GET AIStoreShopperCheck/1.0 (+https://shopper.example/rubric; static-analysis)"]),
    );
  });

  it("reads the product that was asked for, even when it is sold out", async (test) => {
    const store = await openStore(test);
    const run = await scan(`${store.origin}/products/copper-kettle?utm_source=mail`);
    expect(run.product).toMatchObject({ name: "Copper Kettle", availability: "OutOfStock" });
  });

  it("otherwise prefers a product in stock", async (test) => {
    const home = bareHome(`<a href="/products/copper-kettle">Kettle</a><a href="/products/oak-board">Board</a>`);
    expect((await scan((await openStore(test, { routes: { "GET /": home } })).url)).product?.name).toBe(
      "Oak Serving Board",
    );
  });

  it("finds a product through a listing when the sitemap's addresses are dead", async (test) => {
    const dead = Array.from({ length: 50 }, (_, index) => `/products/gone-${index}`);
    const routes = {
      "GET /": bareHome(`<a href="/about-our-workshop">Our story</a><a href="/c">Browse</a>`),
      "GET /c": bareHome(`<a href="/collections/all">All products</a>`),
      "GET /sitemap.xml": ({ origin }: Visit) => sitemap(origin, dead),
    };
    expect((await scan((await openStore(test, { routes })).url)).product?.name).toBe("Enamel Mug");
  });

  it("finds one through a gzipped index on another host when the home page is an empty shell", async (test) => {
    const index = ["pages", "tags", "products"].map(
      (name) => `<sitemap><loc>http://cdn.example/${name}.xml.gz</loc></sitemap>`,
    );
    const listed = "<urlset><url><loc>\n <![CDATA[http://shop.example/products/oak-board]]> </loc></url></urlset>";
    const cdn = await openStore(test, {
      routes: {
        "/index.xml": () => xml(`<sitemapindex>${index.join("")}</sitemapindex>`),
        "/products.xml.gz": () => ({ status: 200, headers: {}, body: gzipSync(listed) }),
      },
    });
    const shop = await openStore(test, {
      robots: "Sitemap: http://cdn.example/index.xml",
      routes: { "GET /": () => html(`<div id="app"></div><script src="/app.js"></script>`) },
    });
    const run = await scan("http://shop.example", {
      network: loopbackNetwork({ "shop.example": shop.port, "cdn.example": cdn.port }),
    });
    expect([run.product?.name, resultsOf(run).sitemap_present]).toEqual(["Oak Serving Board", "pass"]);
    expect(cdn.paths()).toEqual(["/index.xml", "/products.xml.gz"]);
  });

  it("stays within 20 requests on an endless site with no product", async (test) => {
    let page = 0;
    const maze = (visit: Visit) =>
      plainPage(visit, "Notes", [1, 2, 3].map(() => `<a href="/collections/${page++}">Shop</a>`).join(""));
    const store = await openStore(test, {
      before: (visit) => (/\.(txt|xml)$/.test(visit.path) ? notFound() : maze(visit)),
    });
    const run = await scan(store.url);
    expect([run.status, resultsOf(run).product_page_found]).toEqual(["complete", "fail"]);
    expect(store.paths().length).toBeLessThanOrEqual(20);
  });

  it("takes an app's shell for no llms.txt, no sitemap and no rules", async (test) => {
    const store = await openStore(test, {
      before: () => html(`<!doctype html><div id="app"></div><script src="/a.js"></script>`),
    });
    expect(resultsOf(await scan(store.url))).toMatchObject({
      llms_txt_present: "fail",
      sitemap_present: "fail",
      citation_fetchers_allowed: "pass",
    });
  });

  it("is not hindered by a page's content security policy", async (test) => {
    const store = await openStore(test, { headers: { "content-security-policy": "connect-src 'none'" } });
    expect((await scan(store.url)).overall_score).toBe(100);
  });

  it("caps a walled store at 40", async (test) => {
    const store = await openStore(test, {
      routes: { "GET /": () => text("", 202, { "x-amzn-waf-action": "challenge" }) },
    });
    const run = await scan(store.url);
    expect([run.overall_score, resultsOf(run).homepage_served]).toEqual([40, "fail"]);
  });
});

describe.concurrent("a scan and robots.txt", () => {
  it("fetches nothing else where we are shut out, and grades that", async (test) => {
    const store = await openStore(test, { robots: "User-agent: AIStoreShopperCheck\nDisallow: /" });
    expect(await scan(store.url)).toMatchObject({ status: "complete", store_caused_stop: true });
    expect(store.paths()).toEqual(["/robots.txt"]);
  });

  it.for([503, 429])("fetches nothing else, and gives no grade, when it answers %i", async (status, test) => {
    const store = await openStore(test, { routes: { "/robots.txt": () => text("busy", status) } });
    expect(await scan(store.url)).toMatchObject({ status: "partial", grade: null });
    expect(new Set(store.paths())).toEqual(new Set(["/robots.txt"]));
  });

  it("opens no product that it closes", async (test) => {
    const store = await openStore(test, { robots: "User-agent: *\nContent-Signal: search=yes\nDisallow: /products/" });
    expect(await scan(store.url)).toMatchObject({ status: "complete", store_caused_stop: true, product: null });
    expect(store.paths().filter((path) => path.startsWith("/products/"))).toEqual([]);
  });

  it("finds an open product behind any number of closed links", async (test) => {
    const links = Array.from({ length: 80 }, (_, index) => `<a href="/products/enamel-mug?from=${index}">Mug</a>`);
    const store = await openStore(test, {
      robots: "User-agent: *\nDisallow: /*?",
      routes: { "GET /": bareHome(links.join("")) },
    });
    expect((await scan(store.url)).product?.name).toBe("Enamel Mug");
  });

  it("obeys the www origin's own file after a redirect there", async (test) => {
    const www = await openStore(test, { robots: "User-agent: *\nDisallow: /cart" });
    const bare = await openStore(test, {
      before: ({ path }) =>
        path === "/robots.txt" ? text("User-agent: *\nAllow: /") : redirect(`http://www.shop.example${path}`, 301),
    });
    const run = await scan("http://shop.example", {
      network: loopbackNetwork({ "shop.example": bare.port, "www.shop.example": www.port }),
    });
    expect(resultsOf(run)).toMatchObject({
      cart_path_open: "blocked_by_robots_policy",
      sitemap_present: "pass",
      llms_txt_present: "pass",
    });
    expect(bare.paths().length + www.paths().length).toBeLessThanOrEqual(20);
  });

  it("credits Shopify's protocol path after one plain GET of its endpoint", async (test) => {
    const services = {
      "dev.ucp.shopping": [{ version: "2026-08-25", transport: "mcp", endpoint: "http://a.myshopify.com/api/ucp/mcp" }],
    };
    const platform = await openStore(test, { before: () => text("", 405) });
    const shop = await openStore(test, {
      robots: "# Checkouts are for humans\nUser-agent: *\nDisallow: /checkout",
      routes: { "/.well-known/ucp": () => json({ ucp: { version: "2026-08-25", services, payment_handlers: {} } }) },
    });
    const run = await scan("http://shop.example", {
      network: loopbackNetwork({ "shop.example": shop.port, "a.myshopify.com": platform.port }),
    });
    expect(run.checks.find(({ id }) => id === "cart_path_open")).toMatchObject({
      result: "platform_protocol_path",
      credit: 1,
    });
    expect(platform.paths()).toEqual(["/api/ucp/mcp"]);
  });
});

describe.concurrent("a scan of a store that has moved", () => {
  async function moved(test: Parameters<typeof openStore>[0], onward?: string) {
    const to = (host: string) => ({
      before: ({ path }: Visit) => (path === "/robots.txt" ? notFound() : redirect(`http://${host}${path}`, 301)),
    });
    const [old, next] = [await openStore(test, to("new.example")), await openStore(test, onward ? to(onward) : {})];
    return { next, network: loopbackNetwork({ "old.example": old.port, "new.example": next.port }) };
  }

  it("starts over at the new domain, without the old one's secrets", async (test) => {
    const { next, network } = await moved(test);
    const run = await scan("http://old.example", { network, wayIn: { header: { name: "X-Let-In", value: "open" } } });
    expect(run).toMatchObject({ url: "http://new.example/", overall_score: 100, way_in: [] });
    expect(next.log.requests.filter(({ headers }) => headers["x-let-in"])).toEqual([]);
  });

  it("does so only once", async (test) => {
    const run = await scan("http://old.example", { network: (await moved(test, "third.example")).network });
    expect(run).toMatchObject({
      incomplete_reason: "aborted_offsite",
      status_detail: expect.stringContaining("third.example"),
    });
  });

  it("stops, having sent it nothing, when the new domain has opted out", async (test) => {
    const { next, network } = await moved(test);
    const consent = ({ key }: { key: string }) => (key === "new.example" ? { optedOutBy: key } : {});
    expect(await scan("http://old.example", { network, consent })).toMatchObject({
      incomplete_reason: "aborted_offsite",
    });
    expect(next.paths()).toEqual([]);
  });
});

describe.concurrent("a scan of a locked store", () => {
  const secret = "correct-horse-battery";
  const passwordPage =
    html(`<form method="post" action="/password"><input type="hidden" name="form_type" value="storefront_password">
    <input type="password" name="password"><button>Enter</button></form>`);
  const locks = {
    "basic-auth": {
      wayIn: { basic: { username: "me", password: secret } },
      before: ({ headers }: Visit) =>
        headers.authorization === `Basic ${btoa(`me:${secret}`)}` ? undefined : text("", 401),
    },
    "secret-header": {
      wayIn: { header: { name: "X-Let-In", value: secret } },
      before: ({ headers, path }: Visit) => {
        if (headers["x-let-in"] !== secret) return text("", 403);
        return path === "/llms.txt" ? text(`# Shop\n\nYou sent ${secret}`, 200, { "x-debug": secret }) : undefined;
      },
    },
    "storefront-password": {
      wayIn: { storefrontPassword: secret },
      before: ({ path, cookies, form }: Visit) => {
        if (form.get("password") === secret && form.has("form_type"))
          return text("", 302, { location: "/", "set-cookie": "in=1" });
        if (cookies.in || path === "/robots.txt") return undefined;
        return path === "/password" ? passwordPage : redirect("/password");
      },
    },
  };

  it.for(Object.entries(locks))("gets in by %s, and saves no secret", async ([kind, { wayIn, before }], test) => {
    const store = await openStore(test, { before });
    expect((await scan(store.url)).product).toBeNull();
    const options = localRunOptions({ wayIn });
    const { run, evidence } = await runScan(store.url, options);
    expect(run).toMatchObject({ overall_score: 100, way_in: [kind] });
    const bodies = await Promise.all([...blobNamesIn(evidence)].map(options.blobs.get));
    expect(JSON.stringify([run, evidence]) + bodies.map((body) => Buffer.from(body ?? []))).not.toContain(secret);
  });

  it.for([
    ["basic-auth", { basic: { username: "me", password: "mistyped" } }, "password were refused"],
    ["secret-header", { header: { name: "X-Let-In", value: "mistyped" } }, "way in was refused"],
    ["storefront-password", { storefrontPassword: "mistyped" }, "password was refused"],
  ])("gives no grade when its %s is refused, and says so", async ([kind, wayIn, words], test) => {
    const run = await scan((await openStore(test, { before: locks[kind].before })).url, { wayIn });
    expect(run).toMatchObject({ grade: null, status_detail: expect.stringContaining(words) });
    expect(run.checks.filter(({ result }) => result === "fail")).toEqual([]);
    expect(formatRun(run, "markdown")).not.toMatch(/We were given|Can each assistant/);
  });

  it("leaves the store's address whole when the password is part of it", async (test) => {
    const store = await openStore(test);
    const network = loopbackNetwork({ [`${secret}.example`]: store.port });
    const run = await scan(`http://${secret}.example`, { network, wayIn: { storefrontPassword: secret } });
    expect(run).toMatchObject({ url: `http://${secret}.example/`, overall_score: 100 });
  });
});
