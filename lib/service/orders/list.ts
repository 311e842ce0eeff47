import { db } from "@/lib/service/database/client";
import { type OrderSummary, summarizeOrder, WITH_FIRST_RUN } from "./summary";

/** Newest first. */
export async function listOrders(userId: string): Promise<OrderSummary[]> {
  const orders = await db().order.findMany({
    where: { userId },
    include: WITH_FIRST_RUN,
    orderBy: { createdAt: "desc" },
  });
  return orders.map(summarizeOrder);
}
