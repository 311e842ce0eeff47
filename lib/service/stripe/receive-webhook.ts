import type Stripe from "stripe";
import { db } from "@/lib/service/database/client";
import { ServiceError } from "@/lib/service/errors";
import { settleOrder } from "@/lib/service/orders/settle";
import { settings } from "@/lib/service/settings";
import { syncCustomer } from "@/lib/service/subscription/sync";
import { idOf, stripe } from "./client";

export const WEBHOOK_LIMIT_BYTES = 1024 * 1024;

function verify(body: Uint8Array, signature: string | null): Stripe.Event {
  if (!settings().STRIPE_SECRET_KEY) {
    throw new ServiceError(400, "billing_off", "Billing is off: with no Stripe key, no event can be verified.");
  }
  const { webhooks } = stripe();
  try {
    return webhooks.constructEvent(body, signature ?? "", settings().STRIPE_WEBHOOK_SECRET ?? "");
  } catch {
    throw new ServiceError(400, "invalid_signature", "The Stripe-Signature header is missing, too old or wrong.");
  }
}

/** An event only says which order or subscription to look at: what happened is always read from Stripe again. */
export async function receiveWebhook(body: Uint8Array, signature: string | null): Promise<void> {
  const event = verify(body, signature);
  switch (event.type) {
    case "checkout.session.completed":
    case "checkout.session.async_payment_succeeded":
    case "checkout.session.async_payment_failed":
    case "checkout.session.expired":
      return onCheckoutSession(event.data.object);
    case "refund.created":
    case "refund.updated":
    case "refund.failed":
    case "charge.refunded":
    case "charge.dispute.created":
    case "charge.dispute.updated":
    case "charge.dispute.closed":
      return onMoneyReturned(event.data.object);
    case "customer.subscription.created":
    case "customer.subscription.updated":
    case "customer.subscription.paused":
    case "customer.subscription.resumed":
    case "customer.subscription.deleted":
      return syncCustomer(idOf(event.data.object.customer));
  }
}

/** Completed, expired, or a delayed payment's end. A session that is not one of our orders is left alone. */
async function onCheckoutSession(session: Stripe.Checkout.Session): Promise<void> {
  if (session.mode === "subscription") return syncCustomer(idOf(session.customer));
  const order = await db().order.findUnique({ where: { sessionId: session.id }, select: { id: true } });
  if (order) await settleOrder(order.id);
}

/**
 * A refund or a chargeback began or changed. One that overtakes its payment's event finds no order here, and is read
 * from Stripe when that payment is settled.
 */
async function onMoneyReturned(cause: Stripe.Refund | Stripe.Charge | Stripe.Dispute): Promise<void> {
  const paymentId = idOf(cause.payment_intent);
  const order = paymentId && (await db().order.findUnique({ where: { paymentId }, select: { id: true } }));
  if (order) await settleOrder(order.id);
}
