import { db } from "@/lib/service/database/client";
import { ordersOpenTo } from "@/lib/service/orders/find";
import type { Viewer } from "@/lib/service/viewers/viewer";
import { describeRefund, type RefundNotice } from "./describe";

export interface RunRefund extends RefundNotice {
  orderId: string;
  /** Whether it is ours to pay because we could not finish the audit. */
  promised: boolean;
}

/** The refund of the order that this run was the first of. Money is shown to the buyer and the operator alone. */
export async function findRefundNotice(viewer: Viewer, runId: string): Promise<RunRefund | null> {
  if (viewer.role === "visitor") return null;
  const run = await db().run.findFirst({
    where: { id: runId, purpose: "order", state: "finished", order: { state: "paid", ...ordersOpenTo(viewer) } },
    select: { status: true, order: true },
  });
  if (!run?.order) return null;
  const { order } = run;
  const promised = run.status !== "complete";
  // The report can be opened in the moment between the run's end and the order's.
  const notice = describeRefund(promised && order.refundState === "none" ? { ...order, refundState: "due" } : order);
  return notice && { ...notice, orderId: order.id, promised };
}
