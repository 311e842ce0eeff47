import { z } from "zod";
import { parseStoreAddress } from "@/lib/consent/store-address";
import type { Engine } from "@/lib/run/vocabulary";
import type { Transaction } from "@/lib/service/database/client";
import type { Order, Prisma, Run, RunPurpose } from "@/lib/service/database/generated/client";
import { newId } from "@/lib/service/ids";
import { enqueueAndWake } from "@/lib/service/queue/enqueue";

export interface NewRun {
  url: string;
  engine: Engine;
  purpose: RunPurpose;
  userId?: string | null;
  orderId?: string | null;
  question?: string | null;
  /** For the engine, such as a deep audit's `seed`. */
  options?: Prisma.InputJsonObject;
}

/** Queue it in the same transaction. */
export function storeRun(tx: Transaction, { url, question, ...rest }: NewRun): Promise<Run> {
  const address = parseStoreAddress(url);
  return tx.run.create({
    data: { ...rest, id: newId(), url: address.url, site: address.key, question: question?.replaceAll("\0", "") },
  });
}

/** Stores a run and queues it: both, or neither. Ask the gate first; the engine asks again when the run starts. */
export async function createRun(tx: Transaction, wanted: NewRun): Promise<Run> {
  const run = await storeRun(tx, wanted);
  await enqueueAndWake(tx, run);
  return run;
}

export const WATCH_PURPOSES: RunPurpose[] = ["watch", "watch_now"];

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
