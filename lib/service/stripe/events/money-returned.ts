import type Stripe from "stripe";
import { db } from "@/lib/service/database/client";
import { settleOrder } from "@/lib/service/orders/settle";
import { idOf } from "../client";

/**
 * A refund or a chargeback began or changed. One that overtakes its payment's event finds no order here, and is read
 * from Stripe when that payment is settled.
 */
export async function onMoneyReturned(cause: Stripe.Refund | Stripe.Charge | Stripe.Dispute): Promise<void> {
  const paymentId = idOf(cause.payment_intent);
  const order = paymentId && (await db().order.findUnique({ where: { paymentId }, select: { id: true } }));
  if (order) await settleOrder(order.id);
}
