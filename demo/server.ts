import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { ucpRoutes } from "./agents/ucp";
import { webMcpRoutes } from "./agents/webmcp";
import { decodeCart, encodeCart } from "./cart";
import { fileRoutes } from "./files";
import { createOutageSwitch, type OutageSwitch } from "./outage";
import { browseRoutes } from "./pages/browse";
import { cartRoutes } from "./pages/cart";
import { checkoutRoutes } from "./pages/checkout";
import { helpRoutes, notFoundPage } from "./pages/help";
import { productRoutes } from "./pages/product";
import type { Edition, Routes } from "./visit";

const MAX_FORM_LENGTH = 16_384;

const ROUTES: Routes = {
  ...browseRoutes,
  ...productRoutes,
  ...cartRoutes,
  ...checkoutRoutes,
  ...helpRoutes,
  ...fileRoutes,
};

const AGENTIC_ROUTES: Routes = { ...ROUTES, ...ucpRoutes, ...webMcpRoutes };

async function readBody(request: IncomingMessage): Promise<string> {
  let body = "";
  for await (const chunk of request) body = (body + chunk).slice(0, MAX_FORM_LENGTH);
  return body;
}

/** The origin is written into pages, so only a plain host name is taken from the request. */
function originOf({ headers: { host = "" }, socket }: IncomingMessage): string {
  return `http://${/^[a-z\d.-]+(:\d+)?$/i.test(host) ? host : `${socket.localAddress}:${socket.localPort}`}`;
}

async function serve(
  edition: Edition,
  outage: OutageSwitch,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const url = new URL(originOf(request) + request.url);
  // Cookies ignore ports, so each edition names its own.
  const cookiePrefix = `demo_cart_${edition}=`;
  const cookie = request.headers.cookie?.split("; ").find((pair) => pair.startsWith(cookiePrefix));
  const cart = decodeCart(cookie?.slice(cookiePrefix.length) ?? "");
  const routes = edition === "agentic" ? AGENTIC_ROUTES : ROUTES;
  const route = routes[`${request.method === "HEAD" ? "GET" : request.method} ${url.pathname}`] ?? notFoundPage;
  const body = await readBody(request);
  const visit = { edition, url, cart, body, form: new URLSearchParams(body) };
  const reply = outage(request.method, visit) ?? route(visit);
  if (reply.cart) {
    response.setHeader("set-cookie", `${cookiePrefix}${encodeCart(reply.cart)}; Path=/; HttpOnly; SameSite=Lax`);
  }
  response.writeHead(reply.status, { "cache-control": "no-store", ...reply.headers }).end(reply.body);
}

export function createDemoServer(edition: Edition): Server {
  const outage = createOutageSwitch();
  return createServer((request, response) => {
    serve(edition, outage, request, response).catch(() =>
      response.writeHead(400).end("This request could not be read."),
    );
  });
}
