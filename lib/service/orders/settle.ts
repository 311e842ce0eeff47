import { db } from "@/lib/service/database/client";
import type { Order } from "@/lib/service/database/generated/client";
import { log } from "@/lib/service/log";
import { reconcileRefunds } from "@/lib/service/refunds/reconcile";
import { DAY, fromNow, HOUR, MINUTE } from "@/lib/service/time";
import { confirmPayment } from "./confirm-payment";
import { recordDelivery } from "./record-delivery";

/** Past the re-runs' 30 days, and past the 30 days in which a bank can still send a refund back. */
const WATCH_PAID_ORDER_MS = 45 * DAY;

/** How soon the sweep looks again, in case a webhook is lost. Null when nothing more is expected. */
function pauseFor(order: Order): number | null {
  const age = Date.now() - (order.startedAt ?? order.createdAt).getTime();
  if (order.state === "open") return age < HOUR ? MINUTE : 15 * MINUTE;
  if (order.state === "processing" || order.refundState === "pending") return HOUR;
  if (order.refundState === "due") return Math.min(HOUR, MINUTE * 2 ** order.refundAttempt);
  if (order.startedAt && order.delivered === null) return MINUTE;
  return order.state === "paid" && (age < WATCH_PAID_ORDER_MS || order.refundState === "failed") ? DAY : null;
}

/**
 * Takes an order as far as it can go: payment, run, refund. Webhooks, the return page, a run's end and the sweep all
 * call it, at any time and at once; each step is safe to repeat, so whatever a crash leaves undone is done next time.
 */
export async function settleOrder(id: string): Promise<void> {
  const load = (): Promise<Order> => db().order.findUniqueOrThrow({ where: { id } });
  await confirmPayment(await load());
  await recordDelivery(id);
  await reconcileRefunds(await load());
  const pause = pauseFor(await load());
  await db().order.update({ where: { id }, data: { nextCheckAt: pause === null ? null : fromNow(pause) } });
}

/** For callers that go on regardless: the sweep will come back to the order. */
export function trySettleOrder(orderId: string): Promise<void> {
  return settleOrder(orderId).catch((err) => log.warn({ err, orderId }, "An order could not be settled yet"));
}

export async function settleOrderOfRun(runId: string): Promise<void> {
  const run = await db().run.findFirst({ where: { id: runId, purpose: "order" }, select: { orderId: true } });
  if (run?.orderId) await settleOrder(run.orderId);
}

const BATCH = 50;

export async function sweepOrders(now: Date = new Date()): Promise<void> {
  const due = await db().order.findMany({
    where: { nextCheckAt: { lte: now } },
    orderBy: { nextCheckAt: "asc" },
    select: { id: true },
    take: BATCH,
  });
  for (const { id } of due) {
    // To the back of the line first, so that an order that keeps failing cannot hold up the others.
    await db().order.update({ where: { id }, data: { nextCheckAt: fromNow(2 * MINUTE) } });
    await trySettleOrder(id);
  }
}
