import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { conditions, delayOf, failsAtFirst, furnished } from "./conditions";
import type { Product } from "./definition";
import { status } from "./replies";
import type { Shop } from "./shop";

export interface Visit {
  /** The path's parameters, the query and the body (form or JSON), as one object. */
  data: Record<string, unknown>;
  /** The product that `:id` in the route names. */
  product: Product | undefined;
  headers: IncomingHttpHeaders;
}
/** Keyed by method and path, as in "GET /p/:id" or "GET /*". The first match answers. */
export type Routes = Record<string, (visit: Visit) => unknown>;

async function readBody(request: IncomingMessage): Promise<object> {
  const bytes = new Uint8Array(await buffer(request));
  if (bytes.length === 0 || request.url?.startsWith("/_apps/")) return {};
  const type = request.headers["content-type"] ?? "";
  const body = new Response(bytes, { headers: { "content-type": type } });
  return type.includes("form") ? Object.fromEntries(await body.formData()) : body.json();
}

function toPattern(route: string): RegExp {
  return new RegExp(
    `^${route
      .replaceAll(".", "\\.")
      .replaceAll("*", ".*")
      .replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`,
  );
}

async function answer(routes: Routes, shop: Shop, request: IncomingMessage): Promise<Response> {
  const url = new URL(request.url ?? "/", "http://store");
  const asked = `${request.method === "HEAD" ? "GET" : request.method} ${decodeURIComponent(url.pathname)}`;
  for (const [route, handle] of Object.entries(routes)) {
    const match = toPattern(route).exec(asked);
    const product = shop.product(match?.groups?.id);
    if (!match || (match.groups?.id && !product)) continue;
    const data = { ...Object.fromEntries(url.searchParams), ...(await readBody(request)), ...match.groups };
    const reply = await handle({ data, product, headers: request.headers });
    if (reply instanceof Response) return reply;
    return typeof reply === "string" ? status(200, reply) : Response.json(reply);
  }
  return status(404, "<h1>404</h1>");
}

/** Serves a store's routes on a free loopback port, under the run's conditions. */
export async function serve(
  name: string,
  routes: Routes,
  shop: Shop,
): Promise<{ url: string; close: () => Promise<void> }> {
  const answered = new Set<string>();
  const server = createServer(async (request, response) => {
    const asked = `${request.method} ${request.url}`;
    const fails = !answered.has(asked) && failsAtFirst(name, asked);
    answered.add(asked);
    const reply = fails
      ? status(502, "<h1>502 Bad Gateway</h1>")
      : await answer(routes, shop, request).then(
          (page) => furnished(name, page),
          (error: unknown) => {
            console.error(`The store's own code failed on ${asked}:`, error);
            return status(500, "<h1>500</h1>");
          },
        );
    shop.log.requests.push(`${asked} ${reply.status}`);
    if (conditions.LATENCY_MS > 0) await setTimeout(delayOf(name, asked));
    response.writeHead(reply.status, { "cache-control": "no-store", ...Object.fromEntries(reply.headers) });
    response.end(Buffer.from(await reply.arrayBuffer()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: async () => {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
