import { parseStoreAddress } from "@/lib/consent/store-address";
import type { Engine } from "@/lib/run/vocabulary";
import type { Transaction } from "@/lib/service/database/client";
import type { Prisma, Run, RunPurpose } from "@/lib/service/database/generated/client";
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

/** Stores a run and queues it: both, or neither. Ask the gate first; the engine asks again when the run starts. */
export async function createRun(tx: Transaction, { url, question, ...rest }: NewRun): Promise<Run> {
  const address = parseStoreAddress(url);
  const run = await tx.run.create({
    data: { ...rest, id: newId(), url: address.url, site: address.key, question: question?.replaceAll("\0", "") },
  });
  await enqueueAndWake(tx, run);
  return run;
}
