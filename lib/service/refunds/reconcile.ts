import Stripe from "stripe";
import { db } from "@/lib/service/database/client";
import type { Order } from "@/lib/service/database/generated/client";
import { messageOf } from "@/lib/service/errors";
import { log } from "@/lib/service/log";
import { stripe } from "@/lib/service/stripe/client";
import { recordRefund } from "./record";
import { refundedAmount, refundStateOf } from "./state";

/** Refusals that mean the money has gone back already, which the next reading will show. */
const ALREADY_RETURNED = new Set(["charge_already_refunded", "charge_disputed"]);

/** Reads the payment's refunds and chargebacks from Stripe, whoever made them, and stores what they amount to. */
export async function readRefunds(orderId: string, paymentId: string): Promise<Order> {
  const stripeReadAt = new Date();
  const query = { payment_intent: paymentId, limit: 100 };
  const [refunds, chargebacks] = await Promise.all([stripe().refunds.list(query), stripe().disputes.list(query)]);
  const history = { refunds: refunds.data, chargebacks: chargebacks.data };

  return recordRefund(orderId, (order) => {
    if (order.stripeReadAt && order.stripeReadAt > stripeReadAt) return null;
    const debt = { amount: order.amount, owed: order.delivered === false, previous: order.refundState };
    const refundState = refundStateOf(history, debt);
    const bankReason = refunds.data.find((refund) => refund.failure_reason)?.failure_reason;
    const refundError = refundState === "due" || refundState === "failed" ? (order.refundError ?? bankReason) : null;
    return { refundState, refundedAmount: refundedAmount(history), refundError, stripeReadAt };
  });
}

async function noteFailure(order: Order, error: unknown): Promise<void> {
  const refused = error instanceof Stripe.errors.StripeInvalidRequestError;
  if (refused && ALREADY_RETURNED.has(error.code ?? "")) return;
  // Another process is asking with the same key at this moment.
  if (error instanceof Stripe.errors.StripeError && error.statusCode === 409) return;
  log.warn({ err: error, orderId: order.id }, "Stripe did not take a refund");
  await db().order.updateMany({
    where: { id: order.id, refundAttempt: order.refundAttempt },
    data: { refundAttempt: { increment: 1 }, refundError: messageOf(error) },
  });
  if (refused)
    await recordRefund(order.id, ({ refundState }) => (refundState === "due" ? { refundState: "failed" } : null));
}

/** With no amount, Stripe refunds what is left of the payment, so it can never pay out more than came in. */
export async function requestRefund(order: Order, paymentId: string): Promise<Order> {
  await stripe()
    .refunds.create(
      { payment_intent: paymentId, metadata: { order_id: order.id } },
      { idempotencyKey: `refund-${order.id}-${order.refundAttempt}` },
    )
    .catch((error) => noteFailure(order, error));
  return readRefunds(order.id, paymentId);
}

/** Stripe forgets an idempotency key after a day, so its list of refunds is read before every request for one. */
export async function reconcileRefunds(stored: Order): Promise<void> {
  const { id, paymentId } = stored;
  if (!paymentId) return;
  const order = await readRefunds(id, paymentId).catch(async (error) => {
    if (stored.refundState === "due") await noteFailure(stored, error);
    throw error;
  });
  if (order.refundState === "due") await requestRefund(order, paymentId);
}
