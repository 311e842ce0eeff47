import { lock, type Transaction, transaction } from "@/lib/service/database/client";
import type { Order } from "@/lib/service/database/generated/client";
import { notifyOperators, notifyUser } from "@/lib/service/mail/notices";
import { auditName, orderUrl } from "@/lib/service/orders/mails";
import { describeRefund } from "./describe";

type RefundFacts = Pick<Order, "refundState"> & Partial<Pick<Order, "refundedAmount" | "refundError" | "stripeReadAt">>;

async function announce(tx: Transaction, order: Order): Promise<void> {
  const notice = describeRefund(order);
  if (!notice || notice.state === "due") return;
  if (notice.state === "failed" || notice.state === "charged_back") {
    const paragraphs = [`Payment ${order.paymentId}, for the ${auditName(order)}.`, order.refundError ?? notice.text];
    await notifyOperators(tx, { subject: `${notice.label}: ${auditName(order)}`, paragraphs });
  }
  if (notice.state === "charged_back") return;
  await notifyUser(tx, order.userId, {
    subject: notice.title,
    paragraphs: [`This is about your ${auditName(order)}.`, notice.text],
    action: { label: "See the order", url: orderUrl(order.id) },
  });
}

/** Stores what `decide` makes of the order as it stands now (null: nothing), and mails a change of state once. */
export function recordRefund(id: string, decide: (order: Order) => RefundFacts | null): Promise<Order> {
  return transaction(async (tx) => {
    await lock(tx, `refund:${id}`);
    const before = await tx.order.findUniqueOrThrow({ where: { id } });
    const data = decide(before);
    if (!data) return before;
    const after = await tx.order.update({ where: { id }, data });
    if (after.refundState !== before.refundState) await announce(tx, after);
    return after;
  });
}
