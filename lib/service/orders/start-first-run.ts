import { z } from "zod";
import type { Transaction } from "@/lib/service/database/client";
import type { Order, Run } from "@/lib/service/database/generated/client";
import { createRun } from "@/lib/service/runs/create";

export const jsonObjectSchema = z.record(z.string(), z.json());

/** The gate is asked when the run starts: consent lost since the order ends it, and so refunds it. */
export function startFirstRun(tx: Transaction, order: Order): Promise<Run> {
  return createRun(tx, {
    url: order.url,
    engine: order.kind,
    purpose: "order",
    userId: order.userId,
    orderId: order.id,
    question: order.question,
    options: jsonObjectSchema.parse(order.options),
  });
}
