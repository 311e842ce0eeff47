import type { RequestListener } from "node:http";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { requestGrant } from "@/lib/consent/gate";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { memoryBlobs } from "@/lib/engine/blob-stores";
import { createGuard } from "@/lib/net/guard";
import { guardedFetch } from "@/lib/net/guarded-fetch";
import { LIMITS, type Limits } from "@/lib/net/limits";
import type { Network } from "@/lib/net/network";
import { createStoreClient } from "@/lib/net/store-client";
import { loopbackNetwork } from "../support/loopback-network";
import { pourForever, startServer } from "../support/loopback-server";

async function serve(answer?: RequestListener, robots = "") {
  const server = await startServer((request, response) =>
    request.url === "/robots.txt" || !answer ? response.end(robots) : answer(request, response),
  );
  onTestFinished(server.close);
  return server;
}

function clientFor(url: string, network: Network = loopbackNetwork({}), limits: Partial<Limits> = {}) {
  const grant = requestGrant(parseStoreAddress(url), "scan", { loopbackIsOwn: true });
  const client = createStoreClient({
    grant,
    guard: createGuard(grant, network),
    blobs: memoryBlobs(),
    userAgent: "test-agent",
    wayInHeaders: () => ({ "x-secret": "open" }),
    limits: { ...LIMITS, secondTryPauseMs: 1, ...limits },
  });
  onTestFinished(client.close);
  return client;
}

const redirectTo =
  (location: string): RequestListener =>
  (_request, response) =>
    response.writeHead(302, { location }).end();

async function fetchFrom(answer: RequestListener, limits: Partial<Limits> = {}) {
  const server = await serve(answer);
  return { server, ...(await clientFor(server.origin, undefined, limits).get(`${server.origin}/`)) };
}

describe("bodies", () => {
  it.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
    ["deflate", deflateSync],
    ["deflate", deflateRawSync],
    ["gzip", (text: string) => gzipSync(gzipSync(text))],
    ["gzip", (text: string) => Buffer.from(text)],
    ["identity", gzipSync],
  ])("unpacks one sent as %s", async (coding, pack) => {
    const { body } = await fetchFrom((_, response) =>
      response.writeHead(200, { "content-encoding": coding }).end(pack("Grüße")),
    );
    expect(new TextDecoder().decode(body as Uint8Array)).toBe("Grüße");
  });

  it("stops reading a compression bomb and an endless page at the limit", async () => {
    const bomb = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(1024 * 1024))));
    const packed = await fetchFrom((_, response) => response.writeHead(200, { "content-encoding": "gzip" }).end(bomb));
    const endless = await fetchFrom((_, response) => pourForever(response));
    for (const { exchange } of [packed, endless]) {
      expect(exchange.failure).toEqual({ kind: "too_large", message: expect.stringContaining("15 MB") });
    }
  });

  it("reads only the start, or only the headers, when asked", async () => {
    const server = await serve((_, response) => pourForever(response));
    const client = clientFor(server.origin);
    const start = await client.get(server.origin, { maxBytes: 10, truncate: true });
    expect([start.body?.length, start.exchange.response?.truncated]).toEqual([10, true]);
    expect((await client.get(server.origin, { headersOnly: true })).exchange.response).toMatchObject({
      status: 200,
      body: null,
    });
  });

  it.each<[string, RequestListener]>([
    ["reset", (request) => request.socket.destroy()],
    [
      "reset",
      (request, response) => response.writeHead(200, { "content-length": 99 }).write("ab", () => request.socket.end()),
    ],
    ["bad_response", (request) => request.socket.end("hello\r\n\r\n")],
    ["bad_response", (_, response) => response.writeHead(200, { "content-encoding": "br" }).end("not packed at all")],
    ["bad_url", redirectTo("file:///tmp/page")],
    ["bad_url", redirectTo("http://me:secret@shop.example/")],
    ["redirect_loop", redirectTo("/")],
  ])("names a failure as %s", async (kind, answer) => {
    const { exchange } = await fetchFrom(answer);
    expect(exchange).toMatchObject({ response: null, failure: { kind } });
    expect(JSON.stringify(exchange)).not.toContain("secret");
  });
});

describe("second tries", () => {
  it("keeps the second answer after a 5xx", async () => {
    const statuses = [503, 200];
    const { exchange } = await fetchFrom((_, response) => response.writeHead(statuses.shift() ?? 0).end());
    expect(exchange).toMatchObject({ attempts: 2, response: { status: 200 } });
  });

  it("gives up on an answer that never ends, after two", async () => {
    const { exchange } = await fetchFrom((_, response) => response.write("<html>"), { requestMs: 1500 });
    expect(exchange).toMatchObject({ attempts: 2, failure: { kind: "timeout" } });
  });

  it("sends a write once", async () => {
    const server = await serve((request, response) => request.pipe(response.writeHead(500)));
    const { body } = await clientFor(server.origin).send(`${server.origin}/carts`, { method: "POST", json: { id: 1 } });
    expect([String(body), server.paths()]).toEqual(['{"id":1}', ["/robots.txt", "/carts"]]);
  });
});

describe("every hop", () => {
  it("is checked against robots.txt before it is sent", async () => {
    const server = await serve(redirectTo("/cart?x=1"), "User-agent: AIStoreShopperCheck\nDisallow: /cart");
    const { exchange } = await clientFor(server.origin).get(`${server.origin}/`);
    expect(exchange).toMatchObject({ final_url: `${server.origin}/cart?x=1`, failure: { kind: "robots_closed" } });
    expect(server.paths()).toEqual(["/robots.txt", "/"]);
  });

  it("is checked against the scope, and against the guard where the scope is waived", async () => {
    const outsider = await serve();
    const server = await serve(redirectTo(outsider.origin));
    const client = clientFor(server.origin);
    expect((await client.get(server.origin)).exchange.failure?.kind).toBe("out_of_scope");
    expect((await client.get(server.origin, { foreign: true })).exchange.failure?.kind).toBe("private_address");
    expect(outsider.connections()).toBe(0);
  });

  it("carries the way in and cookies only within the scope, and keeps both out of the evidence", async () => {
    const cdn = await serve();
    const shop = await serve((request, response) =>
      request.headers.cookie
        ? redirectTo("http://cdn.example/map.xml")(request, response)
        : response.writeHead(302, { location: "/", "set-cookie": "visit=s3cret; Path=/" }).end(),
    );
    const client = clientFor(
      "http://shop.example",
      loopbackNetwork({ "shop.example": shop.port, "cdn.example": cdn.port }),
    );
    const first = await client.get("http://shop.example/", { followRedirects: false });
    await client.get("http://shop.example/", { foreign: true });
    expect(first.exchange.response?.headers["set-cookie"]).toBe("visit");
    expect(shop.requests.at(-1)?.headers).toMatchObject({ "x-secret": "open", cookie: "visit=s3cret" });
    expect(cdn.paths()).toEqual(["/map.xml"]);
    expect(cdn.requests[0].rawHeaders.join()).not.toMatch(/secret|cookie/i);
  });

  it("waits for one of four places", async () => {
    const open = { now: 0, most: 0 };
    const server = await serve((_, response) => {
      open.most = Math.max(open.most, ++open.now);
      setTimeout(() => response.end(String(open.now--)), 30);
    });
    const client = clientFor(server.origin);
    await Promise.all(Array.from({ length: 12 }, (_, page) => client.get(`${server.origin}/${page}`)));
    expect(open.most).toBeLessThanOrEqual(4);
  });

  it("keeps to a Crawl-delay, up to the limit", async () => {
    const server = await serve((_, response) => response.end(), "User-agent: *\nCrawl-delay: 86400");
    const client = clientFor(server.origin, undefined, { crawlDelayMs: 400 });
    const order: string[] = [];
    await client.awaitTurn(server.origin);
    await Promise.all([
      client.awaitTurn(server.origin).then(() => order.push("request")),
      new Promise((resolve) => setImmediate(resolve)).then(() => order.push("other work")),
    ]);
    expect(order).toEqual(["other work", "request"]);
  });
});

describe("the guard", () => {
  it("sends nothing to a public-looking name that resolves to a private address", async () => {
    const outsider = await serve();
    const url = `http://shop.example:${outsider.port}/`;
    const network = { resolve: async () => ["127.0.0.1"] };
    expect((await clientFor(url, network).get(url)).exchange.failure?.kind).toBe("private_address");
    expect((await guardedFetch(url, { userAgent: "test", network })).failure?.kind).toBe("private_address");
    expect(outsider.connections()).toBe(0);
  });

  it("keeps to the address it checked when a name's answer changes", async () => {
    const outsider = await serve();
    const shop = await serve((_, response) => response.setHeader("connection", "close").end());
    const honest = loopbackNetwork({ "shop.example": shop.port });
    let lookups = 0;
    const network: Network = {
      ...honest,
      resolve: async (name) => (lookups++ === 0 ? honest.resolve(name) : ["127.0.0.1"]),
    };
    const url = `http://shop.example:${outsider.port}/`;
    const client = clientFor(url, network);
    for (const _ of [1, 2, 3]) expect((await client.get(url)).exchange.response?.status).toBe(200);
    expect([lookups, outsider.connections()]).toEqual([1, 0]);
  });

  it("tries a name's next address when the first refuses", async () => {
    const [shop, gone] = [await serve(), await serve()];
    await gone.close();
    const network: Network = {
      resolve: async () => ["93.184.216.1", "93.184.216.2"],
      route: ({ address }) => ({ address: "127.0.0.1", port: address.endsWith(".1") ? gone.port : shop.port }),
    };
    expect((await guardedFetch("http://shop.example/", { userAgent: "test", network })).response?.status).toBe(200);
  });

  it("asks an upstream proxy for the checked address, not the name", async () => {
    const [shop, proxy] = [await serve(), await serve()];
    const asked: string[] = [];
    proxy.server.on("connect", (request, socket) => {
      asked.push(request.url ?? "");
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      shop.server.emit("connection", socket);
    });
    const network = { resolve: async () => ["93.184.216.1"], upstreamProxy: proxy.origin };
    expect((await guardedFetch("http://shop.example/", { userAgent: "test", network })).response?.status).toBe(200);
    expect(asked).toEqual(["93.184.216.1:80"]);
  });

  it("tells an unknown name from a failed handshake", async () => {
    const network = loopbackNetwork({ "shop.example": (await serve()).port });
    const kindAt = async (url: string) => (await guardedFetch(url, { userAgent: "test", network })).failure?.kind;
    expect([await kindAt("http://gone.example/"), await kindAt("https://shop.example/")]).toEqual(["dns", "tls"]);
  });
});
