import { parseStoreAddress, type StoreAddress } from "@/lib/consent/store-address";
import { covers, heldClaim } from "@/lib/service/claims/standing";
import { db } from "@/lib/service/database/client";
import type { OptOut } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import { requireClaimedStore } from "@/lib/service/stores/find";
import type { Member } from "@/lib/service/viewers/viewer";

/** Those of the address's own site, and of the domains above it. */
export async function optOutsAt(address: StoreAddress): Promise<OptOut[]> {
  const labels = address.hostname.split(".");
  const sites = [address.key, ...labels.map((_, index) => labels.slice(index).join("."))];
  const rows = await db().optOut.findMany({ where: { site: { in: sites } } });
  return rows.filter(({ site, proves }) => site === address.key || covers({ host: site, proves }, address));
}

/** It reaches the store's subdomains when the member's claim does. */
export async function optOut(member: Member, storeId: string): Promise<void> {
  const { store, claim } = await requireClaimedStore(member, storeId);
  const key = { site: store.site, userId: member.userId };
  const { proves } = claim;
  await db().optOut.upsert({ where: { site_userId: key }, create: { ...key, id: newId(), proves }, update: {} });
}

export async function optIn(member: Member, storeId: string): Promise<void> {
  const { store } = await requireClaimedStore(member, storeId);
  const rows = await optOutsAt(parseStoreAddress(store.url));
  const lifted: string[] = [];
  for (const row of rows) if (row.site === store.site && (await mayLift(member, row))) lifted.push(row.id);
  await db().optOut.deleteMany({ where: { id: { in: lifted } } });

  const remaining = rows.find((row) => !lifted.includes(row.id));
  if (!remaining) return;
  const message =
    remaining.site === store.site
      ? `Another owner opted ${store.site} out. They can undo it; if they have left, verify the domain by DNS to do so yourself.`
      : `All of ${remaining.site} is opted out. That can be undone on its own page.`;
  throw new ServiceError(409, "opted_out_by_another", message);
}

/** One owner cannot overrule another, but can clear what a former owner left behind. */
async function mayLift({ userId }: Member, row: OptOut): Promise<boolean> {
  if (row.userId === userId) return true;
  const address = parseStoreAddress(row.site);
  if (row.userId && (await heldClaim(row.userId, address))) return false;
  return row.proves === "host" || (await heldClaim(userId, address))?.proves === "domain";
}
