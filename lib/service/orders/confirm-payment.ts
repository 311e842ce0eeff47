import type Stripe from "stripe";
import { db, transaction } from "@/lib/service/database/client";
import type { Order } from "@/lib/service/database/generated/client";
import { notifyUser } from "@/lib/service/mail/notices";
import { startFirstRun } from "@/lib/service/runs/create";
import { idOf, stripe } from "@/lib/service/stripe/client";
import { paymentFailedMail, paymentReceivedMail } from "./mails";

/** The one request that moves the order to `paid` queues the run, in the same transaction. */
function markPaid(order: Order, session: Stripe.Checkout.Session): Promise<void> {
  return transaction(async (tx) => {
    const [paid] = await tx.order.updateManyAndReturn({
      where: { id: order.id, state: { not: "paid" } },
      data: {
        state: "paid",
        startedAt: new Date(),
        paymentId: idOf(session.payment_intent),
        amount: session.amount_total ?? order.amount,
        checkoutUrl: null,
        nextCheckAt: new Date(),
      },
    });
    // With the account deleted there is nobody to audit for. No run is an undelivered order, which is refunded.
    if (!paid?.userId) return;
    const run = await startFirstRun(tx, paid);
    await notifyUser(tx, paid.userId, paymentReceivedMail(paid, run.id));
  });
}

function markFailed(order: Order): Promise<void> {
  return transaction(async (tx) => {
    const { count } = await tx.order.updateMany({
      where: { id: order.id, state: { in: ["open", "processing"] } },
      data: { state: "failed", checkoutUrl: null },
    });
    if (count > 0) await notifyUser(tx, order.userId, paymentFailedMail(order));
  });
}

function wasDeclined({ status, payment_intent: payment }: Stripe.Checkout.Session): boolean {
  if (status !== "complete" || !payment || typeof payment === "string") return false;
  return payment.status === "requires_payment_method" || payment.status === "canceled";
}

/** A buyer has left an order once they order the same kind of audit of its site again, or delete their account. */
async function isLeft({ userId, site, kind, createdAt }: Order): Promise<boolean> {
  return (
    userId === null || (await db().order.count({ where: { userId, site, kind, createdAt: { gt: createdAt } } })) > 0
  );
}

async function readSession(order: Order, sessionId: string): Promise<Stripe.Checkout.Session> {
  const { sessions } = stripe().checkout;
  const read = (): Promise<Stripe.Checkout.Session> => sessions.retrieve(sessionId, { expand: ["payment_intent"] });
  const session = await read();
  if (session.status !== "open" || !(await isLeft(order))) return session;
  // Stripe refuses to expire a session that was paid or expired a moment ago.
  return sessions.expire(sessionId).catch(async (error) => {
    const latest = await read();
    if (latest.status === "open") throw error;
    return latest;
  });
}

/** Brings an order that is not yet paid up to what Stripe says of its session now, and closes one that was left. */
export async function confirmPayment(order: Order): Promise<void> {
  if (order.state === "paid" || !order.sessionId) return;
  const session = await readSession(order, order.sessionId);
  if (session.payment_status === "paid") return markPaid(order, session);
  if (wasDeclined(session)) return markFailed(order);
  if (session.status === "open") return;
  await db().order.updateMany({
    where: { id: order.id, state: "open" },
    data: { state: session.status === "expired" ? "expired" : "processing", checkoutUrl: null },
  });
}
