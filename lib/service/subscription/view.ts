import { db } from "@/lib/service/database/client";
import { tryLimit } from "@/lib/service/limits";
import { log } from "@/lib/service/log";
import { formatMoney } from "@/lib/service/orders/money";
import { settings } from "@/lib/service/settings";
import { HOUR } from "@/lib/service/time";
import type { Member } from "@/lib/service/viewers/viewer";
import { standingsOf, storesThatAre } from "@/lib/service/watches/standing";
import { watchPrice } from "./catalog";
import type { SubscriptionView } from "./schemas";
import { syncSubscription } from "./sync";

const READS_PER_HOUR = 60;

/** As it was last read from Stripe. */
export async function showSubscription({ userId }: Member): Promise<SubscriptionView> {
  const row = await db().subscription.findUnique({ where: { userId } });
  const standings = await standingsOf(db(), [userId], new Date());
  return {
    billing: settings().STRIPE_SECRET_KEY !== undefined,
    price: formatMoney(watchPrice()),
    status: row?.status ?? null,
    paid_stores: row?.stores ?? 0,
    covered_stores: storesThatAre(standings, "paid").length,
    unpaid_stores: storesThatAre(standings, "unpaid").length,
    period_ends_at: row?.renewsAt?.toISOString() ?? null,
    ends_at: row?.endsAt?.toISOString() ?? null,
  };
}

/** For someone who may just have come back from Stripe, ahead of its events. */
export async function refreshSubscription(member: Member): Promise<SubscriptionView> {
  const { userId } = member;
  const row = settings().STRIPE_SECRET_KEY && (await db().subscription.findUnique({ where: { userId } }));
  if (row && (await tryLimit({ key: `subscription-read:${userId}`, limit: READS_PER_HOUR, windowMs: HOUR }))) {
    await syncSubscription(row).catch((err) =>
      log.warn({ err, userId }, "A subscription could not be read from Stripe"),
    );
  }
  return showSubscription(member);
}
