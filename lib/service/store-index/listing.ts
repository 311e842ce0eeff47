import { hasConsent } from "@/lib/service/consent/grant";
import { db } from "@/lib/service/database/client";
import type { Store } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { requireStore } from "@/lib/service/stores/find";
import type { Member } from "@/lib/service/viewers/viewer";

function mayBeAudited({ url, userId }: Store): Promise<boolean> {
  return hasConsent({ url, engine: "deep", userId });
}

/** Joining needs a claim that holds. Leaving never does. */
export async function setListed(member: Member, storeId: string, listed: boolean): Promise<void> {
  const store = await requireStore(member, storeId);
  if (listed && !(await mayBeAudited(store))) {
    throw new ServiceError(403, "claim_required", `Verify that you run ${store.site}, and allow testing, first.`);
  }
  await db().store.update({
    where: { id: store.id },
    data: { listedAt: listed ? (store.listedAt ?? new Date()) : null },
  });
}

export async function isListed(member: Member, storeId: string): Promise<boolean> {
  return (await requireStore(member, storeId)).listedAt !== null;
}

/** One for each site whose owner has joined, and still holds its claim and allows testing. */
export async function consentingStores(): Promise<Store[]> {
  const joined = await db().store.findMany({ where: { listedAt: { not: null } }, orderBy: { listedAt: "asc" } });
  const bySite = new Map<string, Store>();
  for (const store of joined) if (!bySite.has(store.site) && (await mayBeAudited(store))) bySite.set(store.site, store);
  return [...bySite.values()];
}
