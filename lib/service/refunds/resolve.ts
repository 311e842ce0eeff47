import { db } from "@/lib/service/database/client";
import type { Order } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { stripeUnavailable } from "@/lib/service/stripe/client";
import { fromNow, HOUR } from "@/lib/service/time";
import { requireOperator, type Viewer } from "@/lib/service/viewers/viewer";
import { readRefunds, requestRefund } from "./reconcile";
import { recordRefund } from "./record";

const NOT_WAITING = "This order has no refund that is waiting for you.";

function isUnpaid({ refundState }: Order): boolean {
  return refundState === "due" || refundState === "failed";
}

async function refundAgain(id: string, paymentId: string): Promise<Order> {
  const order = await readRefunds(id, paymentId);
  if (!isUnpaid(order)) return order;
  // The last key would replay the refund that failed.
  const data = { refundAttempt: { increment: 1 }, refundError: null, nextCheckAt: fromNow(HOUR) };
  return requestRefund(await db().order.update({ where: { id }, data }), paymentId);
}

/** The operator asks Stripe again, for instance after topping up the balance. */
export async function retryRefund(viewer: Viewer, id: string): Promise<void> {
  requireOperator(viewer);
  const order = await db().order.findUnique({ where: { id } });
  if (!order?.paymentId || !isUnpaid(order)) throw new ServiceError(409, "no_refund_waiting", NOT_WAITING);
  const after = await refundAgain(id, order.paymentId).catch((error) => {
    throw stripeUnavailable(error, "Stripe did not answer. Try again shortly.");
  });
  if (isUnpaid(after)) throw new ServiceError(502, "refund_refused", `Stripe did not take it: ${after.refundError}`);
}

/** The operator paid the buyer outside Stripe. Only a failed refund qualifies, as a due one may still be sent. */
export async function markRepaid(viewer: Viewer, id: string): Promise<void> {
  requireOperator(viewer);
  const failed = await db().order.count({ where: { id, refundState: "failed" } });
  if (failed === 0) throw new ServiceError(409, "no_refund_waiting", NOT_WAITING);
  await recordRefund(id, ({ refundState }) => (refundState === "failed" ? { refundState: "repaid" } : null));
}
