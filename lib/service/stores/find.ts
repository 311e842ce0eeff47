import { parseStoreAddress } from "@/lib/consent/store-address";
import { db } from "@/lib/service/database/client";
import type { Store } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { isId } from "@/lib/service/ids";
import type { Member } from "@/lib/service/viewers/viewer";

export async function findStore({ userId }: Member, id: string): Promise<Store | null> {
  return isId(id) ? db().store.findUnique({ where: { id, userId } }) : null;
}

export async function findStoreByUrl(userId: string, url: string): Promise<Store | null> {
  return db().store.findUnique({ where: { userId_site: { userId, site: parseStoreAddress(url).key } } });
}

/** Someone else's store is answered like one that does not exist. */
export async function requireStore(member: Member, id: string): Promise<Store> {
  const store = await findStore(member, id);
  if (!store) throw new ServiceError(404, "store_not_found", "You have no store with this id.");
  return store;
}
