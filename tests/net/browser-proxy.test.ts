import { once } from "node:events";
import { type IncomingMessage, type RequestListener, type RequestOptions, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { startBrowserProxy } from "@/lib/net/browser-proxy";
import { createGuard } from "@/lib/net/guard";
import { loopbackNetwork } from "../support/loopback-network";
import { pourForever, startServer } from "../support/loopback-server";

async function setUp(answer?: RequestListener) {
  const [shop, outsider] = [await startServer(answer), await startServer()];
  const proxy = await startBrowserProxy(createGuard(null, loopbackNetwork({ "shop.example": shop.port })));
  onTestFinished(async () => void (await Promise.all([proxy.close(), shop.close(), outsider.close()])));
  const ask = (path: string, options: RequestOptions = {}, body?: string) =>
    request(proxy.url, { path, agent: false, ...options }).end(body);
  const get = async (...args: Parameters<typeof ask>) => (await once(ask(...args), "response"))[0] as IncomingMessage;
  return { shop, outsider, proxy, ask, get };
}

it("passes a store's own answer on unchanged, errors too", async () => {
  const { get, proxy, shop } = await setUp((request, response) =>
    request.pipe(response.writeHead(502, { "set-cookie": ["a=1", "b=2"] })),
  );
  const answer = await get("http://shop.example/cart/add?x=%7e", { method: "POST" }, "id=1");
  expect([answer.statusCode, answer.headers["set-cookie"], await text(answer)]).toEqual([502, ["a=1", "b=2"], "id=1"]);
  expect([shop.paths(), proxy.failureFor("http://shop.example/")]).toEqual([["/cart/add?x=%7e"], null]);
});

it("reuses its connection to the store", async () => {
  const { get, shop } = await setUp();
  for (const _ of [1, 2, 3]) await text(await get("http://shop.example/"));
  expect(shop.connections()).toBe(1);
});

it("closes the socket, and says why, when it cannot deliver", async () => {
  const { get, proxy } = await setUp((request) => request.socket.destroy());
  for (const [url, kind] of [
    ["http://gone.example/", "dns"],
    ["http://shop.example/", "reset"],
  ]) {
    await expect(get(url)).rejects.toThrow("socket hang up");
    expect(proxy.failureFor(url)?.kind).toBe(kind);
  }
});

it("refuses a private address by request, tunnel and upgrade", async () => {
  const { get, ask, proxy, outsider } = await setUp();
  await expect(get(`${outsider.origin}/`)).rejects.toThrow("socket hang up");
  await expect(
    get(`${outsider.origin}/`, { headers: { connection: "upgrade", upgrade: "websocket" } }),
  ).rejects.toThrow("socket hang up");
  const [answer] = await once(ask(`localhost:${outsider.port}`, { method: "CONNECT" }), "connect");
  expect([answer.statusCode, outsider.connections()]).toEqual([502, 0]);
  expect(proxy.refusals().map(({ host }) => host)).toEqual([outsider.host, `localhost:${outsider.port}`]);
});

it("carries a tunnel and an upgrade to a public host", async () => {
  const { ask, shop } = await setUp();
  shop.server.on("upgrade", (_, socket) =>
    socket.end("HTTP/1.1 101 OK\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n"),
  );
  const [, tunnel] = await once(ask("shop.example:443", { method: "CONNECT" }), "connect");
  tunnel.write("GET / HTTP/1.0\r\n\r\n");
  expect(await text(tunnel)).toMatch(/^HTTP\/1.1 200.*ok$/s);
  const [upgraded] = await once(
    ask("http://shop.example/live", { headers: { connection: "upgrade", upgrade: "websocket" } }),
    "upgrade",
  );
  expect(upgraded.statusCode).toBe(101);
});

it("drops a preload, and cuts off an endless page", async () => {
  const { get, shop, proxy } = await setUp((_, response) =>
    pourForever(response.writeHead(200, { "content-type": "text/html" })),
  );
  await expect(get("http://shop.example/cart", { headers: { "sec-purpose": "prefetch" } })).rejects.toThrow();
  await expect(text(await get("http://shop.example/"))).rejects.toThrow();
  expect([shop.paths(), proxy.failureFor("http://shop.example/")?.kind]).toEqual([["/"], "too_large"]);
});
