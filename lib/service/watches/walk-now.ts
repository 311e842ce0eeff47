import { grantFor } from "@/lib/service/consent/grant";
import { db, type Transaction, transaction } from "@/lib/service/database/client";
import type { Journey, Store } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import { type Limit, takeLimit } from "@/lib/service/limits";
import { hashToken } from "@/lib/service/security/secrets";
import { settings } from "@/lib/service/settings";
import { requireStore } from "@/lib/service/stores/find";
import { DAY, HOUR } from "@/lib/service/time";
import type { Member } from "@/lib/service/viewers/viewer";
import { lockJourneys, queueWalk } from "./queue-walk";
import { standingOfWatch } from "./standing";

const REQUESTS_PER_HOUR = 30;
const TRIALS_PER_DAY = 5;

export function requestLimit({ userId, site }: Store): Limit {
  return { key: `watch-request:${userId}:${site}`, limit: REQUESTS_PER_HOUR, windowMs: HOUR };
}

export function trialLimit({ userId, site }: Store): Limit {
  return { key: `watch-trial:${userId}:${site}`, limit: TRIALS_PER_DAY, windowMs: DAY };
}

export function watchNotFound(): ServiceError {
  return new ServiceError(404, "watch_not_found", "This store is not watched.");
}

/** A walk that still waits will see the deploy. One that has begun may not, so another follows it. */
async function walkAfterDeploy(tx: Transaction, journey: Journey, userId: string): Promise<string[]> {
  const { id, pendingRunId } = journey;
  if (pendingRunId === null) return [await queueWalk(tx, journey, userId, "request")];
  const isWaiting = (await tx.run.count({ where: { id: pendingRunId, state: "queued" } })) > 0;
  if (isWaiting) return [pendingRunId];
  await tx.journey.update({ where: { id }, data: { walkAgain: true } });
  return [];
}

async function walkStore(store: Store): Promise<string[]> {
  const { url, userId, site } = store;
  await grantFor({ url, engine: "walk", userId });
  return transaction(async (tx) => {
    const journeys = await lockJourneys(tx, store.id);
    const standing = await standingOfWatch(tx, store, new Date());
    const [first] = journeys;
    if (!first) throw watchNotFound();
    if (standing === "unpaid") throw new ServiceError(402, "watch_unpaid", `The watch of ${site} is not paid for.`);
    if (standing === "unproven") {
      const underWay = journeys.flatMap(({ pendingRunId }) => pendingRunId ?? []);
      if (underWay.length > 0) return underWay;
      await takeLimit({ ...trialLimit(store), refusal: `A store has ${TRIALS_PER_DAY} free walks a day.` }, tx);
      return [await queueWalk(tx, first, userId, "trial")];
    }
    const refusal = `A store can be walked on request ${REQUESTS_PER_HOUR} times an hour.`;
    await takeLimit({ ...requestLimit(store), refusal }, tx);
    const runIds: string[] = [];
    for (const journey of journeys) runIds.push(...(await walkAfterDeploy(tx, journey, userId)));
    return runIds;
  });
}

export async function walkNow(member: Member, storeId: string): Promise<string[]> {
  return walkStore(await requireStore(member, storeId));
}

/** Returns the hook's address, which is not kept. Any earlier one stops working. */
export async function createHook(member: Member, storeId: string): Promise<string> {
  const { id } = await requireStore(member, storeId);
  const token = newId() + newId();
  const { count } = await db().storeWatch.updateMany({ where: { storeId: id }, data: { hookHash: hashToken(token) } });
  if (count === 0) throw watchNotFound();
  // In the query, since deploy services take only an address, and paths are logged.
  return `${settings().APP_URL}/api/deploy-hook?token=${token}`;
}

export async function callHook(token: string): Promise<string[]> {
  const store = await db().store.findFirst({ where: { watch: { hookHash: hashToken(token) } } });
  if (!store) throw new ServiceError(404, "hook_not_found", "This hook is not known, or it has been replaced.");
  return walkStore(store);
}
