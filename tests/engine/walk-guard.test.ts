import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { describe, expect, it, type TestContext } from "vitest";
import { runWalk } from "@/lib/engine/walk";
import type { Network } from "@/lib/net/network";
import { hang, html, redirect, type Visit } from "@/tests/stores/kit";
import { loopbackNetwork } from "../support/loopback-network";
import { pourForever, startServer } from "../support/loopback-server";
import { openStore, temporaryFolder } from "../support/open-store";
import { bounce, pageLoads, withMarkup } from "../support/page-loads";
import { eventually } from "../support/programs";
import { localRunOptions, resultsOf } from "../support/run-options";
import { watchedChromium } from "../support/watched-chromium";

const walk = async (url: string, options = {}) => (await runWalk(url, localRunOptions(options))).run;
const ownShop = { consent: () => ({ claims: [{ host: "shop.example", proves: "domain", evidence: "DNS" }] }) };

/** A second server that this test starts, and that no grant covers. */
async function openOutsider(test: TestContext) {
  const outsider = await startServer();
  test.onTestFinished(outsider.close);
  return outsider;
}

describe.concurrent("a private address outside the grant", () => {
  it("gets no connection by frame, prefetch, image, fetch, worker or WebSocket, and the walk goes on", async (test) => {
    const outsider = await openOutsider(test);
    const attempts = (origin: string) => `${pageLoads(`${origin}/page`)}
      <img src="${origin}/image" alt=""><img src="/bounce?to=${origin}/bounced" alt=""><link rel="preconnect" href="${origin}">
      <script>{
        const ask = 'fetch("${origin}/fetch", { mode: "no-cors" }).catch(() => {}); new WebSocket("${origin.replace("http", "ws")}/socket");';
        const source = URL.createObjectURL(new Blob([ask + 'fetch("' + location.origin + '/worker-ran")']));
        eval(ask); new Worker(source); new SharedWorker(source); new EventSource("${origin}/events"); navigator.sendBeacon("${origin}/beacon");
      }</script>`;
    const origins = [
      outsider.origin,
      `http://localhost:${outsider.port}`,
      `https://${outsider.host}`,
      `http://inner.example:${outsider.port}`,
    ];
    const store = await openStore(test, { routes: { ...bounce, ...withMarkup(origins.map(attempts).join("")) } });
    const network: Network = {
      ...loopbackNetwork({}),
      resolve: async (name) => (name === "inner.example" ? ["127.0.0.1"] : []),
    };
    const run = await walk(store.url, { network });
    expect(outsider.connections()).toBe(0);
    expect(store.paths()).toEqual(expect.arrayContaining(["/worker-ran", `/bounce?to=${outsider.origin}/bounced`]));
    expect([run.status, run.journey?.reached]).toEqual(["complete", "checkout"]);
  });

  it.for<[string, (origin: string) => object]>([
    ["a redirect", (origin) => ({ "POST /cart/add": () => redirect(`${origin}/cart`) })],
    [
      "a new tab",
      (origin) =>
        withMarkup(
          `<script>document.querySelector("form")?.addEventListener("submit", (event) => { event.preventDefault(); open("${origin}/") })</script>`,
        ),
    ],
  ])("gets no connection by %s, which ends the walk ungraded", async ([, routes], test) => {
    const outsider = await openOutsider(test);
    const run = await walk((await openStore(test, { routes: { ...routes(outsider.origin) } })).url);
    expect(outsider.connections()).toBe(0);
    expect(run).toMatchObject({
      incomplete_reason: "aborted_offsite",
      grade: null,
      status_detail: expect.stringContaining(outsider.host),
    });
  });
});

describe.concurrent("a walk of a public store", () => {
  it("keeps a changing name's first address, loads foreign images but no foreign page, and keeps its secret", async (test) => {
    const [outsider, foreign] = [await openOutsider(test), await openOutsider(test)];
    const markup = `${pageLoads("http://other.example/page")}<img src="http://other.example/image" alt=""><img src="/bounce?to=http://other.example/bounced" alt="">`;
    const store = await openStore(test, {
      headers: { connection: "close" },
      routes: { ...bounce, ...withMarkup(markup) },
    });
    const honest = loopbackNetwork({ "shop.example": store.port, "other.example": foreign.port });
    const asked = new Set<string>();
    const resolve = async (name: string) => (asked.has(name) ? ["127.0.0.1"] : asked.add(name) && honest.resolve(name));
    const wayIn = { header: { name: "X-Let-In", value: "open" } };
    const run = await walk(`http://shop.example:${outsider.port}/`, {
      ...ownShop,
      wayIn,
      network: { ...honest, resolve },
    });

    expect([run.journey?.reached, outsider.connections()]).toEqual(["checkout", 0]);
    expect(new Set(foreign.paths())).toEqual(new Set(["/image", "/bounced"]));
    expect(foreign.requests.filter(({ headers }) => headers["x-let-in"])).toEqual([]);
    expect(store.log.requests.find(({ path }) => path === "/checkout")?.headers["x-let-in"]).toBe("open");
  });

  it("opens no path that robots.txt closes, however a page asks for it", async (test) => {
    const store = await openStore(test, {
      robots: "User-agent: *\nDisallow: /private\nDisallow: /cart\nDisallow: /checkout",
      routes: { ...bounce, ...withMarkup(`${pageLoads("/private")}<script>open("/private?tab")</script>`) },
    });
    const run = await walk(store.url);
    expect(store.paths().filter((path) => /^\/(private|cart|checkout)/.test(path))).toEqual([]);
    expect([run.status, resultsOf(run).add_to_cart_succeeds]).toEqual(["complete", "blocked_by_robots_policy"]);
  });

  it("starts no browser without consent", async (test) => {
    const [store, chromium] = [await openStore(test), await watchedChromium(await temporaryFolder(test))];
    const options = { network: loopbackNetwork({ "shop.example": store.port }), chromiumPath: chromium?.path };
    await expect(walk("http://shop.example/", options)).rejects.toMatchObject({ code: "consent_required" });
    expect([store.paths(), chromium?.started() ?? []]).toEqual([[], []]);
  });
});

describe.concurrent("a store that would never let a browser go", () => {
  async function walkWatched(test: TestContext, routes: object) {
    const chromium = await watchedChromium(await temporaryFolder(test));
    const store = await openStore(test, { routes: { ...routes } });
    const run = await walk(store.url, { chromiumPath: chromium?.path });
    await eventually(() => !chromium || (chromium.started().length > 0 && chromium.running().length === 0), 30_000);
    return { run, store };
  }

  const endless = ({ response }: Visit) => {
    response.writeHead(200, { "content-type": "text/html" }).write("<h1>Shop</h1><!--");
    pourForever(response);
    return hang();
  };
  const bomb = async () => ({
    ...html("", 200, { "content-encoding": "gzip" }),
    body: await promisify(gzip)(Buffer.alloc(64 * 1024 * 1024, "<!-- "), { level: 1 }),
  });

  it.for([
    ["spins its script", () => html("<h1>Shop</h1><script>for (;;);</script>"), /respond|answer/],
    ["never ends its response", endless, /15 MB/],
    ["sends a compression bomb", bomb, /15 MB/],
  ] as const)("%s: no grade, the cause, and no browser left", async ([, home, cause], test) => {
    const { run } = await walkWatched(test, { "GET /": home });
    expect(run).toMatchObject({ grade: null, store_caused_stop: false, status_detail: expect.stringMatching(cause) });
  });

  it("opens endless tabs: the store is not failed for it, and no browser is left", async (test) => {
    const { run, store } = await walkWatched(
      test,
      withMarkup(`<script>setInterval(() => open("/contact?" + Math.random()), 20)</script>`),
    );
    expect([run.journey?.reached, store.paths().includes("/contact")]).toEqual(["checkout", false]);
    expect([run.store_caused_stop, store.log.orders]).toEqual([false, []]);
  });
});
