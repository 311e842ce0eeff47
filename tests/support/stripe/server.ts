import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import { Api } from "./api";
import { Billing } from "./billing";
import { Ledger, type StripeEvent } from "./ledger";

const SECRET_KEY = "sk_test_loopback";
const WEBHOOK_SECRET = "whsec_loopback";

export type LoopbackStripe = Awaited<ReturnType<typeof startStripe>>;

/** The request that Stripe would send for an event. */
export function signedWebhook(event: StripeEvent, appUrl: string, { secret = WEBHOOK_SECRET, ageSeconds = 0 } = {}) {
  const payload = JSON.stringify(event, null, 2);
  const timestamp = Math.floor(Date.now() / 1000) - ageSeconds;
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
  return new Request(new URL("/api/stripe/webhook", appUrl), {
    method: "POST",
    headers: { "content-type": "application/json", "stripe-signature": signature },
    body: payload,
  });
}

function servePayPage(billing: Billing, id: string, request: IncomingMessage, response: ServerResponse): void {
  const { ledger } = billing;
  const session = ledger.sessions.get(id);
  if (session?.status !== "open") {
    response.writeHead(410).end("This session is over.");
  } else if (request.method === "POST") {
    if (session.mode === "subscription") billing.subscribe(id);
    else ledger.pay(id);
    response.writeHead(303, { location: session.success_url?.replace("{CHECKOUT_SESSION_ID}", id) }).end();
  } else {
    const total = `${((session.amount_total ?? 0) / 100).toFixed(2)} ${session.currency?.toUpperCase()}`;
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    response.end(`<!doctype html><title>Checkout</title><form method="post"><button>Pay ${total}</button></form>`);
  }
}

async function serveApi(api: Api, url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const params = request.method === "POST" ? new URLSearchParams(await text(request)) : url.searchParams;
  const reply =
    request.headers.authorization === `Bearer ${SECRET_KEY}`
      ? api.answer({
          route: `${request.method} ${url.pathname}`,
          form: Object.fromEntries(params),
          idempotencyKey: request.headers["idempotency-key"]?.toString(),
        })
      : { status: 401, body: { error: { type: "invalid_request_error", message: "Invalid API Key provided." } } };
  if (!reply) return void response.destroy();
  // The header spares the tests the SDK's pauses between retries.
  response.writeHead(reply.status, { "content-type": "application/json", "stripe-should-retry": "false" });
  response.end(JSON.stringify(reply.body));
}

/** A stateful stand-in for Stripe that the real SDK talks to. Events are only recorded until `deliverTo` is called. */
export async function startStripe() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const ledger = new Ledger(url);
  const billing = new Billing(ledger);
  const api = new Api(ledger, billing);
  const deliveries: Promise<number>[] = [];

  server.on("request", (request, response) => {
    const target = new URL(request.url ?? "/", url);
    const payId = /^\/pay\/(\w+)$/.exec(target.pathname)?.[1];
    if (payId) servePayPage(billing, payId, request, response);
    else if (target.pathname === "/portal")
      response.writeHead(200, { "content-type": "text/html" }).end("<title>Billing portal</title>");
    else serveApi(api, target, request, response).catch((error) => response.destroy(error));
  });

  return {
    url,
    ledger,
    billing,
    api,
    env: { STRIPE_SECRET_KEY: SECRET_KEY, STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET, STRIPE_API_URL: url },
    deliverTo(appUrl: string): void {
      ledger.onEvent = (event) => {
        const delivery = fetch(signedWebhook(event, appUrl)).then(({ status }) => status);
        deliveries.push(delivery.catch(() => 0));
      };
    },
    /** The app's answer to each webhook so far; 0 where it could not be reached. */
    deliveryStatuses: (): Promise<number[]> => Promise.all(deliveries),
    async close(): Promise<void> {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
