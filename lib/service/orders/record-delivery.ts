import { db, lock, transaction } from "@/lib/service/database/client";
import { notifyUser } from "@/lib/service/mail/notices";
import { documentOf } from "@/lib/service/runs/read";
import { auditEndedMail } from "./mails";

/**
 * Once an order's first run has ended, writes down whether we delivered and tells the buyer. It needs no Stripe, so a
 * refund is on record as owed even while Stripe is down.
 */
export async function recordDelivery(orderId: string): Promise<void> {
  const undecided = { id: orderId, startedAt: { not: null }, delivered: null };
  if ((await db().order.count({ where: undecided })) === 0) return;
  const run = await db().run.findFirst({ where: { orderId, purpose: "order" } });
  if (run && run.state !== "finished") return;
  const delivered = run?.status === "complete";

  await transaction(async (tx) => {
    await lock(tx, `refund:${orderId}`);
    const [order] = await tx.order.updateManyAndReturn({ where: undecided, data: { delivered } });
    if (!order) return;
    if (!delivered) {
      await tx.order.updateMany({
        where: { id: orderId, state: "paid", refundState: { in: ["none", "partial"] } },
        data: { refundState: "due", nextCheckAt: new Date() },
      });
    }
    if (run) await notifyUser(tx, order.userId, auditEndedMail(order, run.id, documentOf(run)));
  });
}
