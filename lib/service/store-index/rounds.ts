import { randomInt } from "node:crypto";
import { effortSchema } from "@/lib/run/deep-vocabulary";
import { db, lock, transaction } from "@/lib/service/database/client";
import { parseInput, ServiceError } from "@/lib/service/errors";
import { createRun } from "@/lib/service/runs/create";
import { requireOperator, type Viewer } from "@/lib/service/viewers/viewer";
import { consentingStores } from "./listing";

const UNDER_WAY = { purpose: "index", state: { not: "finished" } } as const;

export interface RoundStanding {
  stores: number;
  underWay: number;
  lastStartedAt: Date | null;
}

export async function readRoundStanding(viewer: Viewer): Promise<RoundStanding> {
  requireOperator(viewer);
  const last = await db().run.aggregate({ where: { purpose: "index" }, _max: { createdAt: true } });
  const underWay = await db().run.count({ where: UNDER_WAY });
  return { stores: (await consentingStores()).length, underWay, lastStartedAt: last._max.createdAt };
}

/** Queues a deep audit of every consenting store, all with one effort and one seed. Returns how many. */
export async function startRound(viewer: Viewer, effort: unknown): Promise<number> {
  requireOperator(viewer);
  const options = { effort: parseInput(effortSchema, effort), seed: randomInt(2 ** 31) };
  const stores = await consentingStores();
  if (stores.length === 0) throw new ServiceError(409, "index_empty", "No store has joined the index.");
  await transaction(async (tx) => {
    await lock(tx, "index-round");
    if ((await tx.run.count({ where: UNDER_WAY })) > 0) {
      throw new ServiceError(409, "round_under_way", "A round is still under way.");
    }
    for (const { url, userId } of stores)
      await createRun(tx, { url, userId, engine: "deep", purpose: "index", options });
  });
  return stores.length;
}
