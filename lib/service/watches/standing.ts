import { ownStoreAt } from "@/lib/consent/own-stores";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { ownStoresOf } from "@/lib/service/consent/facts";
import type { Queryable } from "@/lib/service/database/client";
import { settings } from "@/lib/service/settings";

/** `unproven`: no walk of the store has given a verdict yet, so its watch is not for sale. */
export type Standing = "free" | "paid" | "unpaid" | "unproven";

interface WatchRow {
  id: string;
  url: string;
  email: string;
  provenAt: Date | null;
  stores: number | null;
  endsAt: Date | null;
}

export function isRunning(standing: Standing | undefined): boolean {
  return standing === "free" || standing === "paid";
}

/** The standing of every watch of these accounts, by store id. */
export async function standingsOf(client: Queryable, userIds: string[], now: Date): Promise<Map<string, Standing>> {
  const billing = settings().STRIPE_SECRET_KEY !== undefined;
  const watches = await client.$queryRaw<WatchRow[]>`
    SELECT store.id, store.url, account.email, watch."provenAt", subscription.stores, subscription."endsAt"
    FROM "Store" store JOIN "StoreWatch" watch ON watch."storeId" = store.id
      JOIN "User" account ON account.id = store."userId" LEFT JOIN "Subscription" subscription USING ("userId")
    WHERE store."userId" = ANY(${userIds}::text[]) ORDER BY watch."provenAt", store.id`;
  const standings = new Map<string, Standing>();
  const placesTaken = new Map<string, number>();
  for (const { id, url, email, provenAt, stores, endsAt } of watches) {
    const ownStores = ownStoresOf(email);
    if (!billing || (ownStores.length > 0 && ownStoreAt(parseStoreAddress(url), ownStores))) standings.set(id, "free");
    else if (!provenAt) standings.set(id, "unproven");
    else {
      // A cancellation takes effect on time, even when Stripe cannot be asked.
      const places = endsAt && endsAt <= now ? 0 : (stores ?? 0);
      const taken = placesTaken.get(email) ?? 0;
      standings.set(id, taken < places ? "paid" : "unpaid");
      placesTaken.set(email, taken + 1);
    }
  }
  return standings;
}

export async function standingOfWatch(
  client: Queryable,
  store: { id: string; userId: string },
  now: Date,
): Promise<Standing | undefined> {
  return (await standingsOf(client, [store.userId], now)).get(store.id);
}

export function storesThatAre(standings: Map<string, Standing>, ...wanted: Standing[]): string[] {
  return [...standings].flatMap(([storeId, standing]) => (wanted.includes(standing) ? [storeId] : []));
}
