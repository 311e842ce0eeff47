import type { Transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { jsonObjectSchema } from "@/lib/service/orders/start-first-run";
import { createRun } from "@/lib/service/runs/create";

/** The same audit again, with the same question and options: a deep audit keeps its seed, so the two compare. */
export function repeatRun(
  tx: Transaction,
  run: Run,
  purpose: "retest" | "dispute",
  userId: string | null,
): Promise<Run> {
  // A test order is asked for once, and is never repeated.
  const { testOrder: _, ...options } = jsonObjectSchema.parse(run.options);
  return createRun(tx, {
    url: run.url,
    engine: run.engine,
    purpose,
    userId,
    orderId: run.orderId,
    question: run.question,
    options,
  });
}
