import { afterAll, beforeAll, beforeEach } from "vitest";
import { POST as audits } from "@/app/api/audits/route";
import { POST as webhook } from "@/app/api/stripe/webhook/route";
import { db } from "@/lib/service/database/client";
import { sweepOrders } from "@/lib/service/orders/settle";
import { leaseNextRun } from "@/lib/service/queue/lease";
import { DAY, fromNow } from "@/lib/service/time";
import { finishRun } from "@/lib/service/worker/end-attempt";
import { stoppedRunDocument } from "@/lib/service/worker/stopped-run";
import { ADD_FAILED, runWith } from "@/tests/report/runs";
import { plainStore, startStore } from "@/tests/stores/kit";
import { createMember, giveClaim } from "@/tests/support/accounts";
import { startMailServer } from "@/tests/support/mail-server";
import { skipDelays, useHosts, useService } from "@/tests/support/service";
import { signedWebhook, startStripe } from "@/tests/support/stripe/server";

export const SHOP = "http://shop.example/";
export const OPERATOR = "operator@mail.example";
const APP = "http://localhost:3000";

/** Calls a route's handler as Next.js would. */
export async function post(handler, { member = null, body = undefined, id = "", query = "" } = {}) {
  const headers = member ? { cookie: member.cookie } : {};
  const request = new Request(`${APP}/api${query}`, { method: "POST", headers, body: JSON.stringify(body) });
  const response = await handler(request, { params: Promise.resolve({ id }) });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

export const times = (count, work) => Promise.all(Array.from({ length: count }, work));

export const ENDINGS = {
  passed: (run) => runWith(run.engine === "scan" ? "scan" : "walk", {}, { url: run.url }),
  deadAddButton: (run) => runWith("walk", ADD_FAILED, { url: run.url }),
  ourFailure: (run) => stoppedRunDocument(run, { reason: "runtime_error", detail: "Something failed on our side." }),
};

export async function leaseRun() {
  await skipDelays();
  return (await leaseNextRun("browser")) ?? (await leaseNextRun("scan"));
}

/** Ends the next queued run as a worker does, with a prepared document in place of a browser's. */
export async function endRun(ending = ENDINGS.passed) {
  const run = await leaseRun();
  await finishRun(run, ending(run));
  return run.id;
}

/** The sweep, at a time when every order that is still watched is due. */
export const sweepLater = () => sweepOrders(fromNow(2 * DAY));

/** The service with billing on, and for each test a new Stripe account, a store and its verified owner. */
export function useShop({ postgres = undefined } = {}) {
  const shop = {
    stripe: null,
    mail: null,
    store: null,
    owner: null,
    order: (body = {}, member = shop.owner) => post(audits, { member, body: { url: SHOP, kind: "walk", ...body } }),
    reload: ({ id }) => db().order.findUniqueOrThrow({ where: { id }, include: { runs: true } }),
    subjects: (address = shop.owner.email) => shop.mail.to(address).map(({ subject }) => subject),
    refunds: (order) => shop.stripe.ledger.refundsOf(shop.stripe.ledger.sessions.get(order.sessionId).payment_intent),
    deliver: async (event, options) => (await webhook(signedWebhook(event, APP, options), undefined)).status,
    /** Sends the events that Stripe has made since the last call, in order. */
    async deliverNew() {
      const statuses = [];
      for (const event of shop.stripe.ledger.events.splice(0)) statuses.push(await shop.deliver(event));
      return statuses;
    },
    async openOrder(body) {
      const { order_url } = (await shop.order(body)).body;
      return shop.reload({ id: order_url.split("/").pop() });
    },
    async paidOrder(body) {
      const order = await shop.openOrder(body);
      shop.stripe.ledger.pay(order.sessionId);
      await shop.deliverNew();
      return shop.reload(order);
    },
  };
  beforeAll(async () => {
    shop.mail = await startMailServer();
  });
  afterAll(() => shop.mail.close());
  beforeEach(async () => {
    [shop.stripe, shop.store] = await Promise.all([startStripe(), startStore(plainStore())]);
    shop.mail.messages.length = 0;
    return () => Promise.all([shop.stripe.close(), shop.store.close()]);
  });
  useService({
    postgres,
    env: () => ({ ...shop.stripe?.env, APP_URL: APP, SMTP_URL: shop.mail.url, OPERATOR_EMAILS: OPERATOR }),
  });
  beforeEach(async () => {
    useHosts({ "shop.example": Number(new URL(shop.store.url).port) });
    shop.owner = await createMember();
    await giveClaim(shop.owner, SHOP);
  });
  return shop;
}
