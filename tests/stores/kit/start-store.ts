import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Cart } from "./cart";
import { createLog, type LoggedRequest, type StoreLog } from "./log";
import { answer } from "./router";
import type { StoreDefinition } from "./types";

export interface RunningStore {
  url: string;
  origin: string;
  origins: string[];
  /** The value for OWN_STORES. */
  ownStores: string;
  log: StoreLog;
  change(overrides: Partial<StoreDefinition>): void;
  close(): Promise<void>;
}

export function withOverrides(base: StoreDefinition, overrides: Partial<StoreDefinition>): StoreDefinition {
  const kept = Object.entries(base.routes).filter(([key]) => !overrides.routes?.[key]);
  return { ...base, ...overrides, routes: { ...Object.fromEntries(kept), ...overrides.routes } };
}

function readCookies(header = ""): Record<string, string> {
  return Object.fromEntries(header.split(";").map((pair) => pair.trim().split("=", 2)));
}

function readForm(body: string): URLSearchParams {
  try {
    return new URLSearchParams(JSON.parse(body));
  } catch {
    return new URLSearchParams(body);
  }
}

export async function startStore(definition: StoreDefinition): Promise<RunningStore> {
  let store = definition;
  const origins: string[] = [];
  const carts = new Map<string, Cart>();
  // Cookies ignore ports, so two stores on one address need different names.
  const cookieName = `session_${randomUUID().slice(0, 8)}`;
  const log = createLog(() =>
    [...carts.values()]
      .flatMap((cart) => cart.lines)
      .map(({ product, variant, quantity }) => ({ product: product.slug, variant: variant.id, quantity })),
  );

  function cartOf(session: string): Cart {
    const cart =
      carts.get(session) ??
      new Cart(
        () => store.products,
        (line) => log.adds.push(line),
      );
    carts.set(session, cart);
    return cart;
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method = "GET", url = "/" } = request;
    const logged: LoggedRequest = { method, host: headers.host ?? "", path: url, headers, body: "", status: null };
    log.requests.push(logged);
    const body = await readText(request);
    logged.body = body;
    const cookies = readCookies(headers.cookie);
    const session = cookies[cookieName] ?? randomUUID();
    if (!cookies[cookieName]) response.setHeader("set-cookie", `${cookieName}=${session}; Path=/; HttpOnly`);
    if (store.latencyMs) await sleep(store.latencyMs);
    const origin = `http://${headers.host}`;
    const { pathname: path, searchParams: query } = new URL(url.startsWith("/") ? origin + url : url);
    const asked = { method, path, query, body, form: readForm(body), headers, cookies, params: {} };
    const reply = await answer({ ...asked, origin, origins, cart: cartOf(session), log, store, response });
    logged.status = reply.status;
    for (const [name, value] of Object.entries({ "cache-control": "no-store", ...store.headers, ...reply.headers })) {
      if (name === "set-cookie") response.appendHeader(name, value);
      else response.setHeader(name, value);
    }
    response.statusCode = reply.status;
    response.end(reply.body);
  }

  const servers = ["127.0.0.1", ...(definition.hosts ?? [])].map((host) => ({
    host,
    server: createServer((request, response) => {
      serve(request, response).catch((error) => {
        response.statusCode = 500;
        response.end(`The test store failed: ${error}`);
      });
    }),
  }));
  for (const { host, server } of servers) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    origins.push(`http://${host}:${(server.address() as AddressInfo).port}`);
  }
  const [origin = ""] = origins;

  return {
    url: `${origin}/`,
    origin,
    origins,
    ownStores: origins.map((each) => new URL(each).host).join("+"),
    log,
    change(overrides) {
      store = withOverrides(store, overrides);
    },
    async close() {
      const closing = servers.map(({ server }) => new Promise((done) => server.close(done).closeAllConnections()));
      await Promise.all(closing);
    },
  };
}
