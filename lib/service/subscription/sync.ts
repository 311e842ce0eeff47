import type Stripe from "stripe";
import { db, lock, transaction } from "@/lib/service/database/client";
import type { Subscription } from "@/lib/service/database/generated/client";
import { log } from "@/lib/service/log";
import { notifyUser } from "@/lib/service/mail/notices";
import { settings } from "@/lib/service/settings";
import { stripe } from "@/lib/service/stripe/client";
import { fromNow, HOUR, MINUTE } from "@/lib/service/time";
import { standingsOf, storesThatAre } from "@/lib/service/watches/standing";
import { creditIdleMonths } from "./credit";
import { pausedMail } from "./mails";
import { dateOf, hasEnded, RUNNING_STATUSES } from "./status";

/** Events may never come, so whatever can still change is read again this often. */
const READ_EVERY_MS = HOUR;
const READ_SOON_MS = 2 * MINUTE;
const BATCH = 100;

export interface Reading {
  /** The account's one Checkout session, while it can be paid. */
  openSession: Stripe.Checkout.Session | null;
  /** The subscription that has not ended; else the last one. */
  subscription: Stripe.Subscription | null;
}

/** The session first: once it is complete, its subscription is in the list. */
async function readStripe({ customerId, sessionId, status }: Subscription): Promise<Reading> {
  const mayBeOpen = status === null || hasEnded(status);
  const session = sessionId && mayBeOpen ? await stripe().checkout.sessions.retrieve(sessionId) : null;
  const { data } = await stripe().subscriptions.list({ customer: customerId, status: "all" });
  return {
    openSession: session?.status === "open" ? session : null,
    subscription: data.find((each) => !hasEnded(each.status)) ?? data[0] ?? null,
  };
}

function termsOf({ subscription }: Reading): Pick<Subscription, "status" | "stores" | "renewsAt" | "endsAt"> {
  const item = subscription?.items.data[0];
  if (!subscription || !item) return { status: null, stores: 0, renewsAt: null, endsAt: null };
  const { status, cancel_at, cancel_at_period_end, ended_at } = subscription;
  const endsAt = ended_at ?? cancel_at ?? (cancel_at_period_end ? item.current_period_end : null);
  return {
    status,
    stores: RUNNING_STATUSES.includes(status) ? (item.quantity ?? 1) : 0,
    renewsAt: dateOf(item.current_period_end),
    endsAt: endsAt === null ? null : dateOf(endsAt),
  };
}

function nextCheck(reading: Reading, settledUntil: Date | null, now: Date): Date | null {
  const { status, renewsAt, endsAt } = termsOf(reading);
  if (reading.openSession) return fromNow(READ_SOON_MS, now);
  if (!status || !renewsAt) return null;
  // The last month of a subscription that has ended may still be owed a credit.
  if (hasEnded(status)) return settledUntil && settledUntil >= renewsAt ? null : renewsAt;
  const coming = [fromNow(READ_EVERY_MS, now), renewsAt, endsAt].flatMap((date) => (date && date > now ? [+date] : []));
  return new Date(Math.min(...coming));
}

async function storeReading(row: Subscription, reading: Reading, readAt: Date): Promise<void> {
  const { userId } = row;
  await transaction(async (tx) => {
    await lock(tx, `subscription:${userId}`);
    const stored = await tx.subscription.findUnique({ where: { userId } });
    if (!stored || (stored.readAt && stored.readAt > readAt)) return;
    // As of the last reading, so that a pause that the clock has brought since is told too.
    const before = storesThatAre(await standingsOf(tx, [userId], stored.readAt ?? readAt), "paid");
    const terms = termsOf(reading);
    const hasNewSession = stored.sessionId !== row.sessionId;
    const nextCheckAt = hasNewSession ? stored.nextCheckAt : nextCheck(reading, stored.settledUntil, readAt);
    await tx.subscription.update({ where: { userId }, data: { ...terms, readAt, nextCheckAt } });
    const after = storesThatAre(await standingsOf(tx, [userId], readAt), "paid");
    const resumed = after.filter((id) => !before.includes(id));
    await tx.journey.updateMany({ where: { storeId: { in: resumed } }, data: { nextDueAt: readAt } });
    const paused = await tx.store.findMany({ where: { id: { in: before, notIn: after } }, orderBy: { site: "asc" } });
    if (paused.length > 0)
      await notifyUser(
        tx,
        userId,
        pausedMail(
          paused.map(({ site }) => site),
          reading.subscription,
        ),
      );
  });
}

/** Reads an account's subscription from Stripe. Events, the sweep and pages all come here, and none is believed. */
export async function syncSubscription(row: Subscription, now: Date = new Date()): Promise<Reading> {
  const reading = await readStripe(row);
  await storeReading(row, reading, now);
  return reading;
}

export async function syncCustomer(customerId: string | null): Promise<void> {
  const row = customerId && (await db().subscription.findUnique({ where: { customerId } }));
  if (row) await syncSubscription(row);
}

export async function sweepSubscriptions(clock: () => Date = () => new Date()): Promise<void> {
  if (!settings().STRIPE_SECRET_KEY) return;
  const where = { nextCheckAt: { lte: clock() } };
  for (const row of await db().subscription.findMany({ where, orderBy: { nextCheckAt: "asc" }, take: BATCH })) {
    const { userId, nextCheckAt } = row;
    // Moving the date on is the claim, and brings the row back if Stripe or this process fails.
    const data = { nextCheckAt: fromNow(READ_SOON_MS, clock()) };
    if ((await db().subscription.updateMany({ where: { userId, nextCheckAt }, data })).count === 0) continue;
    try {
      const { subscription } = await syncSubscription(row, clock());
      if (subscription) await creditIdleMonths(row, subscription, clock());
    } catch (err) {
      log.warn({ err, userId }, "A subscription could not be read from Stripe");
    }
  }
}
