import type Stripe from "stripe";
import { db } from "@/lib/service/database/client";
import { settleOrder } from "@/lib/service/orders/settle";

/** Completed, expired, or a delayed payment's end. A session that is not one of our orders is left alone. */
export async function onCheckoutSession(session: Stripe.Checkout.Session): Promise<void> {
  const order = await db().order.findUnique({ where: { sessionId: session.id }, select: { id: true } });
  if (order) await settleOrder(order.id);
}
