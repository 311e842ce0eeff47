import { requestGrant } from "@/lib/consent/gate";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { TOKEN_PREFIX } from "@/lib/service/claims/proofs/reading";
import { ownStoresFor } from "@/lib/service/consent/facts";
import { lock, transaction } from "@/lib/service/database/client";
import type { Store } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import type { Member } from "@/lib/service/viewers/viewer";
import { dropWatch } from "@/lib/service/watches/manage";
import { requireStore } from "./find";

const MOST_STORES = 200;

/** However its address is typed, a member has one record of a store, and one token for it. */
export async function addStore({ userId }: Member, typed: string): Promise<{ store: Store; created: boolean }> {
  const address = parseStoreAddress(typed);
  // Asked without opt-outs: a site that opted out can still be claimed, or its owner could never opt back in.
  const { record } = requestGrant(address, "scan", { ownStores: await ownStoresFor(userId) });
  if (address.domain === null && record.kind !== "own-store") {
    throw new ServiceError(
      400,
      "not_claimable",
      `${address.host} is not a store's own domain, so it cannot be claimed.`,
    );
  }
  const site = address.key;
  const url = new URL("/", address.url).href;
  return transaction(async (tx) => {
    await lock(tx, `stores:${userId}`);
    const existing = await tx.store.findUnique({ where: { userId_site: { userId, site } } });
    if (existing) return { store: existing, created: false };
    if ((await tx.store.count({ where: { userId } })) >= MOST_STORES) {
      throw new ServiceError(409, "too_many_stores", `An account can have ${MOST_STORES} stores. Remove one first.`);
    }
    const store = await tx.store.create({ data: { id: newId(), userId, site, url, token: TOKEN_PREFIX + newId() } });
    return { store, created: true };
  });
}

/** Its claims, way in, watch and weekly scan go with it. Reports, orders and an opt-out stay. */
export async function removeStore(member: Member, storeId: string): Promise<void> {
  const { id, userId, site } = await requireStore(member, storeId);
  await transaction(async (tx) => {
    await tx.watch.deleteMany({ where: { userId, site } });
    await dropWatch(tx, id);
    await tx.store.deleteMany({ where: { id } });
  });
}
