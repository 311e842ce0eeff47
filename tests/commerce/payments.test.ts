import { expect, test } from "vitest";
import { POST as webhook } from "@/app/api/stripe/webhook/route";
import { db } from "@/lib/service/database/client";
import { sweepNotices } from "@/lib/service/mail/notices";
import { findOrder } from "@/lib/service/orders/find";
import { fromNow, HOUR } from "@/lib/service/time";
import { configure } from "@/tests/support/service";
import { post, sweepLater, times, useShop } from "./shop";

const shop = useShop();
const PAID_WITH_ONE_RUN = { state: "paid", runs: [{ purpose: "order", state: "queued" }] };

test("the same webhook 20 times at once, with the sweep and the return page, starts one run and sends one mail", async () => {
  const order = await shop.openOrder();
  shop.stripe.ledger.pay(order.sessionId);
  const [event] = shop.stripe.ledger.events;
  const [statuses] = await Promise.all([
    times(20, () => shop.deliver(event)),
    sweepLater(),
    findOrder(shop.owner, order.id),
  ]);
  expect(statuses).toEqual(Array(20).fill(200));
  expect(await shop.reload(order)).toMatchObject(PAID_WITH_ONE_RUN);
  expect(shop.subjects()).toEqual(["Your walk of shop.example has started"]);
});

test("events out of order: a refund overtakes a delayed payment, which overtakes its session", async () => {
  const { ledger } = shop.stripe;
  const order = await shop.openOrder();
  const payment = ledger.pay(order.sessionId, { delayed: true });
  ledger.endDelayedPayment(order.sessionId, "succeeded");
  ledger.refund(payment.id);
  ledger.events.reverse();
  expect(await shop.deliverNew()).toEqual([200, 200, 200, 200]);
  expect(await shop.reload(order)).toMatchObject({ ...PAID_WITH_ONE_RUN, refundState: "succeeded" });
  expect(shop.refunds(order)).toHaveLength(1);
});

test("a completed session that is unpaid starts nothing until the money arrives", async () => {
  const order = await shop.openOrder();
  shop.stripe.ledger.pay(order.sessionId, { delayed: true });
  await shop.deliverNew();
  await sweepLater();
  expect(await shop.reload(order)).toMatchObject({ state: "processing", runs: [] });

  shop.stripe.ledger.endDelayedPayment(order.sessionId, "succeeded");
  await shop.deliverNew();
  expect(await shop.reload(order)).toMatchObject(PAID_WITH_ONE_RUN);
});

test("a delayed payment that fails starts nothing, and the buyer is told once", async () => {
  const order = await shop.openOrder();
  shop.stripe.ledger.pay(order.sessionId, { delayed: true });
  shop.stripe.ledger.endDelayedPayment(order.sessionId, "failed");
  await shop.deliverNew();
  expect(await shop.reload(order)).toMatchObject({ state: "failed", runs: [], nextCheckAt: null });
  expect(shop.subjects()).toEqual(["The payment for your walk of shop.example did not go through"]);
});

test("an event is not believed: the session is read again", async () => {
  const order = await shop.openOrder();
  const object = { id: order.sessionId, payment_status: "paid", status: "complete" };
  expect(
    await shop.deliver({ id: "evt_1", object: "event", type: "checkout.session.completed", data: { object } }),
  ).toBe(200);
  expect(await shop.reload(order)).toMatchObject({ state: "open", runs: [] });
});

test("with the webhook lost, the sweep starts the run", async () => {
  const order = await shop.openOrder();
  shop.stripe.ledger.pay(order.sessionId);
  await sweepLater();
  expect(await shop.reload(order)).toMatchObject(PAID_WITH_ONE_RUN);
});

test("with the webhook lost, the return page starts the run", async () => {
  const order = await shop.openOrder();
  shop.stripe.ledger.pay(order.sessionId);
  expect((await findOrder(shop.owner, order.id)).runId).toBe((await db().run.findFirstOrThrow()).id);
});

test("an abandoned order expires and is no longer watched", async () => {
  const order = await shop.openOrder();
  shop.stripe.ledger.expire(order.sessionId);
  await sweepLater();
  expect(await shop.reload(order)).toMatchObject({ state: "expired", runs: [], checkoutUrl: null, nextCheckAt: null });
});

test("while Stripe is down a webhook fails, so that it is sent again", async () => {
  const order = await shop.openOrder();
  shop.stripe.ledger.pay(order.sessionId);
  const [event] = shop.stripe.ledger.events;
  shop.stripe.api.fail("", "down", 1);
  expect([await shop.deliver(event), await shop.deliver(event)]).toEqual([500, 200]);
  expect(await shop.reload(order)).toMatchObject(PAID_WITH_ONE_RUN);
});

test("a wrong, old or missing signature and an oversized body are refused; another product's event is ignored", async () => {
  const order = await shop.openOrder();
  shop.stripe.ledger.pay(order.sessionId);
  const [event] = shop.stripe.ledger.events;
  expect(await shop.deliver(event, { secret: "whsec_other" })).toBe(400);
  expect(await shop.deliver(event, { ageSeconds: 3600 })).toBe(400);
  expect((await post(webhook, { body: event })).body.code).toBe("invalid_signature");
  expect(await shop.deliver({ ...event, padding: "x".repeat(1024 * 1024) })).toBe(413);
  expect(await shop.deliver({ ...event, data: { object: { id: "cs_of_another_product" } } })).toBe(200);
  expect(await shop.reload(order)).toMatchObject({ state: "open", runs: [] });
});

test("a payment that arrives after its account was deleted is refunded", async () => {
  const order = await shop.openOrder();
  await db().user.delete({ where: { id: shop.owner.userId } });
  shop.stripe.ledger.pay(order.sessionId);
  await shop.deliverNew();
  expect(await shop.reload(order)).toMatchObject({ state: "paid", runs: [], refundState: "succeeded" });
});

test("a mail that cannot be sent holds nothing up, and goes out later, once", async () => {
  configure({ SMTP_URL: `${shop.mail.url}?requireTLS=true` });
  expect(await shop.paidOrder()).toMatchObject(PAID_WITH_ONE_RUN);
  expect(shop.subjects()).toEqual([]);
  configure();
  await times(3, () => sweepNotices(fromNow(HOUR)));
  expect(shop.subjects()).toEqual(["Your walk of shop.example has started"]);
  expect(await db().notice.count()).toBe(0);
});
