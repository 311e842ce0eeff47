import pLimit from "p-limit";
import { plainText } from "@/lib/report";
import { db } from "@/lib/service/database/client";
import type { Alert, AlertChannel, Delivery, User } from "@/lib/service/database/generated/client";
import { log } from "@/lib/service/log";
import { ago, DAY, fromNow, HOUR, MINUTE, SECOND } from "@/lib/service/time";
import { mailAlert } from "./by-mail";
import { postAlert } from "./by-webhook";
import { type Attempt, alertMessageSchema } from "./message";

type Due = Delivery & { alert: Alert & { user: User }; channel: AlertChannel | null };

/** Longer than an attempt takes. After it, one whose process died is made again. */
const CLAIMED_FOR_MS = MINUTE;
const PAUSES_MS = [15 * SECOND, MINUTE, 5 * MINUTE, 15 * MINUTE, 30 * MINUTE];
const LAST_PAUSE_MS = HOUR;
const RETRIED_FOR_MS = DAY;
const PLACES_AT_ONCE = 20;
export const ALERTS_KEPT_DAYS = 180;

/** A recovery must not overtake the alert that it answers. */
async function waitsForEarlier({ channelId, alert: { incidentId, createdAt } }: Due): Promise<boolean> {
  if (incidentId === null) return false;
  const where = { state: "pending", channelId, alert: { incidentId, createdAt: { lt: createdAt } } } as const;
  return (await db().delivery.count({ where })) > 0;
}

async function attempt(delivery: Due): Promise<Attempt> {
  const { alert, channel } = delivery;
  try {
    const stored = { ...alert, message: alertMessageSchema.parse(alert.message) };
    return await (channel
      ? postAlert(stored, delivery, channel, alert.user.email)
      : mailAlert(stored, delivery.id, alert.user.email));
  } catch (err) {
    log.error({ err, deliveryId: delivery.id }, "An alert could not be sent");
    return { outcome: "failed", result: "Something failed on our side." };
  }
}

function endingOf(
  { attempts, alert }: Due,
  { outcome }: Attempt,
  now: Date,
): Pick<Delivery, "state" | "nextAttemptAt"> {
  if (outcome === "delivered") return { state: "delivered", nextAttemptAt: null };
  // Whoever sends a test sees its result, and can send another.
  const isTest = alertMessageSchema.safeParse(alert.message).data?.type === "test";
  if (outcome === "refused" || isTest || alert.createdAt <= ago(RETRIED_FOR_MS, now)) {
    return { state: "failed", nextAttemptAt: null };
  }
  return { state: "pending", nextAttemptAt: fromNow(PAUSES_MS[attempts] ?? LAST_PAUSE_MS, now) };
}

/** Makes one attempt, if one is due and no other process has claimed it. False when the receiver failed. */
export async function deliver(id: string, now: Date = new Date()): Promise<boolean> {
  const delivery = await db().delivery.findFirst({
    where: { id, nextAttemptAt: { lte: now } },
    include: { alert: { include: { user: true } }, channel: true },
  });
  if (!delivery || (await waitsForEarlier(delivery))) return true;
  const attempts = delivery.attempts + 1;
  const claimed = await db().delivery.updateMany({
    where: { id, state: "pending", attempts: delivery.attempts },
    data: { attempts, attemptedAt: now, nextAttemptAt: fromNow(CLAIMED_FOR_MS, now) },
  });
  if (claimed.count === 0) return true;
  const made = await attempt(delivery);
  await db().delivery.updateMany({
    where: { id, attempts },
    data: { ...endingOf(delivery, made, now), result: plainText(made.result) },
  });
  return made.outcome !== "failed";
}

/** Each place gets one attempt at a time, and none after a failure, so one that hangs holds up only itself. */
export async function retryDeliveries(clock: () => Date = () => new Date()): Promise<void> {
  const places = await db().$queryRaw<{ ids: string[] }[]>`
    SELECT array_agg(delivery.id ORDER BY "nextAttemptAt") AS ids
    FROM "Delivery" delivery JOIN "Alert" alert ON alert.id = "alertId"
    WHERE "nextAttemptAt" <= ${clock()} GROUP BY "userId", "channelId" ORDER BY min(attempts)`;
  const limit = pLimit(PLACES_AT_ONCE);
  async function workThrough(ids: string[]): Promise<void> {
    for (const id of ids) if (!(await deliver(id, clock()))) return;
  }
  await Promise.all(places.map(({ ids }) => limit(workThrough, ids)));
}

export async function forgetOldAlerts(now: Date = new Date()): Promise<void> {
  await db().alert.deleteMany({ where: { createdAt: { lt: ago(ALERTS_KEPT_DAYS * DAY, now) } } });
}
