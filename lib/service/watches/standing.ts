import { ownStoreAt } from "@/lib/consent/own-stores";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { ownStoresOf } from "@/lib/service/consent/facts";
import type { Queryable } from "@/lib/service/database/client";
import { settings } from "@/lib/service/settings";

/** `unproven`: no walk of the store has given a verdict yet, so its watch is not for sale. */
export type Standing = "free" | "paid" | "unpaid" | "unproven";

export function isRunning(standing: Standing | undefined): boolean {
  return standing === "free" || standing === "paid";
}

/** The standing of every watch of these accounts, by store id. */
export async function standingsOf(client: Queryable, userIds: string[], now: Date): Promise<Map<string, Standing>> {
  const billing = settings().STRIPE_SECRET_KEY !== undefined;
  const users = await client.user.findMany({
    where: { id: { in: userIds } },
    select: {
      email: true,
      subscription: { select: { stores: true, endsAt: true } },
      stores: {
        where: { watch: { isNot: null } },
        select: { id: true, url: true, watch: { select: { provenAt: true } } },
        orderBy: [{ watch: { provenAt: "asc" } }, { id: "asc" }],
      },
    },
  });
  const standings = new Map<string, Standing>();
  for (const { email, subscription, stores } of users) {
    // A cancellation takes effect on time, even when Stripe cannot be asked.
    let paidLeft = subscription?.endsAt && subscription.endsAt <= now ? 0 : (subscription?.stores ?? 0);
    for (const { id, url, watch } of stores) {
      if (!billing || ownStoreAt(parseStoreAddress(url), ownStoresOf(email))) standings.set(id, "free");
      else if (!watch?.provenAt) standings.set(id, "unproven");
      else standings.set(id, paidLeft-- > 0 ? "paid" : "unpaid");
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
