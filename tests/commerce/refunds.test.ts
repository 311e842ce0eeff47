import fc from "fast-check";
import { expect, test } from "vitest";
import { db } from "@/lib/service/database/client";
import { readOperatorQueue } from "@/lib/service/operator-queue";
import { settleOrder } from "@/lib/service/orders/settle";
import { findRefundNotice } from "@/lib/service/refunds/find-notice";
import { markRepaid, retryRefund } from "@/lib/service/refunds/resolve";
import { refundedAmount, refundStateOf } from "@/lib/service/refunds/state";
import { requestRetest } from "@/lib/service/retests/request";
import { createMember } from "@/tests/support/accounts";
import { runQueued } from "@/tests/support/service";
import { ENDINGS, endRun, OPERATOR, sweepLater, times, useShop } from "./shop";

const shop = useShop();
const noticeOf = (order) => findRefundNotice(shop.owner, order.runs[0].id);
const needingHelp = async () => (await readOperatorQueue(await createMember(OPERATOR))).refundsNeedingHelp;

test("an audit that we could not finish is refunded in full, once, whoever settles it at once", async () => {
  const order = await shop.paidOrder();
  await Promise.all([endRun(ENDINGS.ourFailure), times(10, () => settleOrder(order.id))]);
  await Promise.all([shop.deliverNew(), sweepLater(), times(10, () => settleOrder(order.id))]);
  expect(shop.refunds(order)).toMatchObject([{ amount: 4900, status: "succeeded" }]);
  expect(await noticeOf(order)).toMatchObject({ state: "succeeded", title: "We refunded $49 in full", promised: true });
  expect(await findRefundNotice(await createMember(), order.runs[0].id)).toBeNull();
  expect(shop.subjects().sort()).toEqual([
    "We could not finish your walk of shop.example",
    "We refunded $49 in full",
    "Your walk of shop.example has started",
  ]);
});

test("a store that fails its audit is not refunded, nor is a failed re-run", async () => {
  const order = await shop.paidOrder();
  await requestRetest(shop.owner, { runId: await endRun(ENDINGS.deadAddButton) });
  await endRun(ENDINGS.ourFailure);
  await sweepLater();
  expect([shop.refunds(order), await noticeOf(order)]).toEqual([[], null]);
  expect(shop.subjects()).toContain("Your walk of shop.example is ready");
});

test("a claim lost between paying and the run ends in a refund", async () => {
  const order = await shop.paidOrder();
  await db().claim.deleteMany();
  await runQueued();
  expect((await shop.reload(order)).runs).toMatchObject([{ document: { incomplete_reason: "consent_withdrawn" } }]);
  expect(shop.refunds(order)).toHaveLength(1);
});

test("with Stripe down at refund time, the notice says it is owed, and the sweep pays it later", async () => {
  const order = await shop.paidOrder();
  shop.stripe.api.fail("", "down");
  await endRun(ENDINGS.ourFailure);
  await sweepLater();
  expect(await noticeOf(order)).toMatchObject({ state: "due", title: "We owe you a refund of $49" });
  expect(await needingHelp()).toMatchObject([{ id: order.id, refundError: "Stripe is unavailable." }]);

  shop.stripe.api.recover();
  await sweepLater();
  expect([shop.refunds(order).length, (await noticeOf(order)).state, await needingHelp()]).toEqual([
    1,
    "succeeded",
    [],
  ]);
});

test("an error that Stripe saves under the key is passed with a new key", async () => {
  const order = await shop.paidOrder();
  shop.stripe.api.fail("POST /v1/refunds", "saved-error", 1);
  await endRun(ENDINGS.ourFailure);
  expect(shop.refunds(order)).toEqual([]);
  await sweepLater();
  expect(shop.refunds(order)).toHaveLength(1);
});

test("a refund whose answer was lost is found, not asked for again, after Stripe has forgotten the key", async () => {
  const { api } = shop.stripe;
  const order = await shop.paidOrder();
  api.fail("POST /v1/refunds", "lost-reply");
  shop.stripe.ledger.onEvent = () => api.fail("GET", "down");
  await endRun(ENDINGS.ourFailure);
  expect((await noticeOf(order)).state).toBe("due");

  api.recover();
  api.forgetIdempotencyKeys();
  api.calls.length = 0;
  await sweepLater();
  expect(api.calls.filter(({ route }) => route.startsWith("POST"))).toEqual([]);
  expect([shop.refunds(order).length, (await noticeOf(order)).state]).toEqual([1, "succeeded"]);
});

test("a pending refund that the bank sends back goes to the operator, who repays it by hand", async () => {
  shop.stripe.ledger.newRefundStatus = "pending";
  const order = await shop.paidOrder();
  await endRun(ENDINGS.ourFailure);
  expect((await noticeOf(order)).state).toBe("pending");

  shop.stripe.ledger.endRefund(shop.refunds(order)[0].id, "failed");
  await shop.deliverNew();
  await sweepLater();
  expect([shop.refunds(order).length, (await noticeOf(order)).state]).toEqual([1, "failed"]);
  expect(await needingHelp()).toMatchObject([{ refundError: "expired_or_canceled_card" }]);
  expect(shop.subjects(OPERATOR)).toEqual(["Refund failed: walk of shop.example"]);

  await expect(markRepaid(shop.owner, order.id)).rejects.toMatchObject({ status: 403 });
  await markRepaid(await createMember(OPERATOR), order.id);
  await sweepLater();
  expect([(await noticeOf(order)).state, await needingHelp()]).toEqual(["repaid", []]);
});

test("a refund that Stripe refuses waits for the operator, whose second try pays it", async () => {
  const order = await shop.paidOrder();
  const operator = await createMember(OPERATOR);
  shop.stripe.api.fail("POST /v1/refunds", "refused", 2);
  await endRun(ENDINGS.ourFailure);
  await sweepLater();
  await expect(retryRefund(shop.owner, order.id)).rejects.toMatchObject({ status: 403 });
  await expect(retryRefund(operator, order.id)).rejects.toThrow("Insufficient funds");
  await retryRefund(operator, order.id);
  await expect(retryRefund(operator, order.id)).rejects.toMatchObject({ status: 409 });
  expect([shop.refunds(order).length, (await noticeOf(order)).state]).toEqual([1, "succeeded"]);
});

test.each([
  ["a refund", "succeeded", (ledger, id) => ledger.refund(id)],
  ["a chargeback", "charged_back", (ledger, id) => ledger.chargeBack(id)],
])("%s made at Stripe ends the order's re-runs", async (_, state, act) => {
  const order = await shop.paidOrder();
  const runId = await endRun();
  act(shop.stripe.ledger, order.paymentId);
  await shop.deliverNew();
  expect(await noticeOf(order)).toMatchObject({ state, promised: false });
  await expect(requestRetest(shop.owner, { runId })).rejects.toMatchObject({ code: "no_reruns_left" });
});

test("a payment under chargeback is refunded only if the bank gives it back to us, and then only what is left", async () => {
  const { ledger } = shop.stripe;
  const order = await shop.paidOrder();
  ledger.refund(order.paymentId, 1000);
  const chargeback = ledger.chargeBack(order.paymentId);
  await endRun(ENDINGS.ourFailure);
  expect([shop.refunds(order).length, (await noticeOf(order)).state]).toEqual([1, "charged_back"]);
  ledger.endChargeback(chargeback.id, "won");
  await shop.deliverNew();
  expect(shop.refunds(order).map(({ amount }) => amount)).toEqual([3900, 1000]);
});

test("whatever Stripe holds, money is asked for only when owed and missing, and a debt is never forgotten", () => {
  const status = fc.constantFrom("pending", "requires_action", "succeeded", "failed", "canceled");
  const histories = fc.record({
    refunds: fc.array(fc.record({ amount: fc.constantFrom(1000, 3900, 4900), status }), { maxLength: 3 }),
    chargebacks: fc.array(fc.record({ status: fc.constantFrom("won", "lost", "warning_closed") }), { maxLength: 1 }),
  });
  fc.assert(
    fc.property(
      histories,
      fc.boolean(),
      fc.constantFrom("none", "due", "pending", "failed"),
      (history, owed, previous) => {
        const state = refundStateOf(history, { amount: 4900, owed, previous });
        if (state === "due") expect([owed, refundedAmount(history) < 4900]).toEqual([true, true]);
        if (state === "succeeded") expect(refundedAmount(history)).toBeGreaterThanOrEqual(4900);
        if (owed) expect(["none", "partial"]).not.toContain(state);
      },
    ),
  );
});
