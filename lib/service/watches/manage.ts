import { grantFor } from "@/lib/service/consent/grant";
import { db, lock, type Transaction, transaction } from "@/lib/service/database/client";
import type { Journey, Store, StoreWatch, WatchInterval } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { isId, newId } from "@/lib/service/ids";
import { tryLimit } from "@/lib/service/limits";
import { verdictsOf } from "@/lib/service/runs/verdicts";
import { requireStore } from "@/lib/service/stores/find";
import type { Member } from "@/lib/service/viewers/viewer";
import { type JourneyPlan, journeyKey, optionsOf, planJourney } from "./journey-options";
import { lockJourneys, queueWalk } from "./queue-walk";
import { type JourneyRequest, MOST_JOURNEYS, type WatchRequest } from "./schemas";
import { isRunning, standingOfWatch } from "./standing";
import { nextStart } from "./timetable";
import { requestLimit, trialLimit } from "./walk-now";

interface Change {
  /** Left out, it stays as it is; a new watch is hourly. */
  interval?: WatchInterval;
  journeys(current: Journey[]): JourneyPlan[];
}

const planOf = (journey: Journey): JourneyPlan => ({ url: journey.url, options: optionsOf(journey) });

async function hasHadVerdict({ userId, site }: Store): Promise<boolean> {
  const runs = await db().run.findMany({
    where: { userId, site, engine: { not: "scan" }, status: "complete" },
    select: { id: true, state: true, verdict: true },
    orderBy: { createdAt: "desc" },
    take: 20,
  });
  return [...(await verdictsOf(runs)).values()].some(({ checkout }) => checkout !== "not_tested");
}

async function dropJourneys(tx: Transaction, journeys: Journey[]): Promise<void> {
  const waiting = journeys.flatMap(({ pendingRunId }) => pendingRunId ?? []);
  await tx.run.deleteMany({ where: { id: { in: waiting }, state: "queued" } });
  await tx.journey.deleteMany({ where: { id: { in: journeys.map(({ id }) => id) } } });
}

/** A new journey is walked at once. Of a watch that is not yet for sale, one is, for free. */
async function walkNewJourneys(tx: Transaction, store: Store, added: Journey[]): Promise<void> {
  const standing = await standingOfWatch(tx, store, new Date());
  if (isRunning(standing)) {
    for (const journey of added) {
      if (await tryLimit(requestLimit(store), tx)) await queueWalk(tx, journey, store.userId, "request");
    }
  }
  const [first] = added;
  if (standing !== "unproven" || !first) return;
  const isTrying = (await tx.journey.count({ where: { storeId: store.id, pendingRunId: { not: null } } })) > 0;
  if (!isTrying && (await tryLimit(trialLimit(store), tx))) await queueWalk(tx, first, store.userId, "trial");
}

async function replaceJourneys(tx: Transaction, store: Store, watch: StoreWatch, change: Change): Promise<void> {
  const current = await lockJourneys(tx, store.id);
  const wanted = new Map(change.journeys(current).map((plan) => [journeyKey(plan), plan]));
  if (wanted.size > MOST_JOURNEYS) {
    throw new ServiceError(
      409,
      "too_many_journeys",
      `A watch has at most ${MOST_JOURNEYS} journeys. Remove one first.`,
    );
  }
  if (wanted.size === 0) throw new ServiceError(409, "last_journey", "A watch needs a journey. Stop watching instead.");
  const kept = current.filter((journey) => wanted.delete(journeyKey(journey)));
  await dropJourneys(
    tx,
    current.filter((journey) => !kept.includes(journey)),
  );
  const now = new Date();
  const added = await tx.journey.createManyAndReturn({
    data: [...wanted.values()].map((plan) => ({ ...plan, id: newId(), storeId: store.id, nextDueAt: now })),
  });
  for (const { id, number } of change.interval ? [...kept, ...added] : added) {
    await tx.journey.update({ where: { id }, data: { nextDueAt: nextStart(number, watch.interval, now) } });
  }
  await walkNewJourneys(tx, store, added);
}

async function changeWatch(store: Store, change: Change): Promise<void> {
  const { id: storeId, url, userId } = store;
  await grantFor({ url, engine: "walk", userId });
  const provenAt = (await hasHadVerdict(store)) ? new Date() : null;
  await transaction(async (tx) => {
    await lock(tx, `watch:${storeId}`);
    const { interval } = change;
    const create = { storeId, interval: interval ?? "hourly", provenAt };
    const watch = await tx.storeWatch.upsert({ where: { storeId }, create, update: { interval } });
    if (provenAt && !watch.provenAt) await tx.storeWatch.update({ where: { storeId }, data: { provenAt } });
    await replaceJourneys(tx, store, watch, change);
  });
}

/** Makes the store's watch what the request says, whatever it was. */
export async function setWatch(member: Member, storeId: string, { interval, journeys }: WatchRequest): Promise<void> {
  const store = await requireStore(member, storeId);
  const plans = journeys.map((request) => planJourney(store, request));
  await changeWatch(store, { interval, journeys: () => plans });
}

/** Starts the watch where there is none. False when it had that journey already. */
export async function addJourney(
  member: Member,
  storeId: string,
  request: JourneyRequest,
  interval?: WatchInterval,
): Promise<boolean> {
  const store = await requireStore(member, storeId);
  const plan = planJourney(store, request);
  let isNew = true;
  await changeWatch(store, {
    interval,
    journeys(current) {
      isNew = !current.some((journey) => journeyKey(journey) === journeyKey(plan));
      return [...current.map(planOf), plan];
    },
  });
  return isNew;
}

export async function setWatchInterval(member: Member, storeId: string, interval: WatchInterval): Promise<void> {
  await changeWatch(await requireStore(member, storeId), { interval, journeys: (current) => current.map(planOf) });
}

/** Its incidents go with it, and its reports stay. */
export async function removeJourney({ userId }: Member, journeyId: string): Promise<void> {
  const where = { userId, watch: { journeys: { some: { id: journeyId } } } };
  const store = isId(journeyId) ? await db().store.findFirst({ where }) : null;
  if (!store) throw new ServiceError(404, "journey_not_found", "You have no journey with this id.");
  await changeWatch(store, { journeys: (current) => current.filter(({ id }) => id !== journeyId).map(planOf) });
}

export async function dropWatch(tx: Transaction, storeId: string): Promise<void> {
  await dropJourneys(tx, await lockJourneys(tx, storeId));
  await tx.storeWatch.deleteMany({ where: { storeId } });
}

export async function removeWatch(member: Member, storeId: string): Promise<void> {
  const { id } = await requireStore(member, storeId);
  await transaction((tx) => dropWatch(tx, id));
}
