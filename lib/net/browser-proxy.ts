import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import { hostWithPort, portOf } from "@/lib/consent/hosts";
import type { Failure } from "@/lib/run/exchange";
import { errorCode, failureOf } from "./failure";
import type { Guard } from "./guard";
import { createGuardedHttp } from "./guarded-http";
import { type Outcomes, relayHttp } from "./http-relay";
import { LIMITS } from "./limits";

export interface BrowserProxy {
  url: string;
  /** Why the latest request to this address's host was not delivered. Null once a later one was. */
  failureFor(url: string): Failure | null;
  /** The private addresses that pages asked for. */
  refusals(): { host: string; failure: Failure }[];
  close(): Promise<void>;
}

const MOST_REFUSALS = 100;

/** A proxy on loopback that puts everything a browser sends through the guard. */
export async function startBrowserProxy(guard: Guard): Promise<BrowserProxy> {
  const failures = new Map<string, Failure>();
  const refused = new Map<string, Failure>();
  const outcomes: Outcomes = {
    delivered: (url) => failures.delete(hostOf(url)),
    failed(url, error) {
      const message = `The answer from ${url.host} could not be passed on (${errorCode(error)}).`;
      const failure = failureOf(error, url.host) ?? { kind: "bad_response", message };
      failures.set(hostOf(url), failure);
      if (failure.kind === "private_address" && refused.size < MOST_REFUSALS) refused.set(hostOf(url), failure);
    },
  };
  const http = createGuardedHttp(guard);
  const sockets = new Set<Socket>();
  const server = createServer({ maxHeaderSize: LIMITS.headerBytes, keepAliveTimeout: 0, requestTimeout: 0 })
    .on("request", (request, response) => void relayHttp(request, response, http, outcomes))
    .on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))))
    .on("connect", (request, client, head) => void openTunnel(request, client, head, guard, outcomes))
    .on("upgrade", (request, client, head) => void openTunnel(request, client, head, guard, outcomes))
    .on("clientError", (_error, client) => client.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    failureFor(address) {
      const url = URL.parse(address);
      return (url && failures.get(hostOf(url))) ?? null;
    },
    refusals: () => [...refused].map(([host, failure]) => ({ host, failure })),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      http.close();
      await closed;
    },
  };
}

function hostOf(url: URL): string {
  return hostWithPort(url.hostname, portOf(url));
}

/** Serves CONNECT, which carries https and WebSockets, and a plain upgrade request. */
async function openTunnel(
  request: IncomingMessage,
  client: Duplex,
  head: Buffer,
  guard: Guard,
  outcomes: Outcomes,
): Promise<void> {
  client.on("error", () => client.destroy());
  const isConnect = request.method === "CONNECT";
  const url = URL.parse(isConnect ? `http://${request.url}` : (request.url ?? ""));
  if (!url) return void client.destroy();
  try {
    const store = await guard.connect(url.hostname, portOf(url));
    store.on("error", () => client.destroy());
    if (client.destroyed) return void store.destroy();
    client.on("close", () => store.destroy());
    outcomes.delivered(url);
    if (isConnect) client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    else store.write(upgradeRequest(request, url), "latin1");
    store.write(head);
    client.pipe(store).pipe(client);
  } catch (error) {
    outcomes.failed(url, error);
    // A browser never shows the answer to a CONNECT as a page, so this status cannot pass for the store's.
    if (isConnect) client.end("HTTP/1.1 502 Bad Gateway\r\nconnection: close\r\n\r\n");
    else client.destroy();
  }
}

function upgradeRequest(request: IncomingMessage, url: URL): string {
  const headers = Object.entries(request.headers).filter(([name]) => !name.startsWith("proxy-"));
  const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`);
  return `${request.method} ${url.pathname}${url.search} HTTP/1.1\r\n${lines.join("")}\r\n`;
}
