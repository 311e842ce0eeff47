import { db } from "@/lib/service/database/client";
import { fromNow, MINUTE } from "@/lib/service/time";
import { trySettleOrder } from "./settle";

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
