import { parseStoreAddress, type StoreAddress } from "@/lib/consent/store-address";
import { recheckClaims } from "@/lib/service/claims/recheck";
import { claimRequired, covers, heldClaim } from "@/lib/service/claims/standing";
import { db } from "@/lib/service/database/client";
import type { Claim, OptOut, Store } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import { requireStore } from "@/lib/service/stores/find";
import type { Member } from "@/lib/service/viewers/viewer";

/** Those of the address's own site, and of the domains above it. The widest comes first. */
export async function optOutsAt(address: StoreAddress): Promise<OptOut[]> {
  const labels = address.hostname.split(".");
  const sites = [address.key, ...labels.map((_, index) => labels.slice(index).join("."))];
  const rows = await db().optOut.findMany({ where: { site: { in: sites } }, orderBy: { proves: "asc" } });
  rows.sort((a, b) => a.site.length - b.site.length);
  return rows.filter(({ site, proves }) => site === address.key || covers({ host: site, proves }, address));
}

/** A stored claim can outlive its proof for years, so whoever switches testing off or on has theirs read again. */
async function currentClaim(userId: string, address: StoreAddress): Promise<Claim | null> {
  if (!(await heldClaim(userId, address))) return null;
  await recheckClaims(userId, address.url);
  return heldClaim(userId, address);
}

async function requireClaimedStore(member: Member, storeId: string): Promise<{ store: Store; claim: Claim }> {
  const store = await requireStore(member, storeId);
  const claim = await currentClaim(member.userId, parseStoreAddress(store.url));
  if (!claim) throw claimRequired(store.site);
  return { store, claim };
}

/** It reaches the store's subdomains when the member's claim does. */
export async function optOut(member: Member, storeId: string): Promise<void> {
  const { store, claim } = await requireClaimedStore(member, storeId);
  const key = { site: store.site, userId: member.userId };
  const { proves } = claim;
  await db().optOut.upsert({
    where: { site_userId: key },
    create: { ...key, id: newId(), proves },
    update: { proves },
  });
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
      ? `Another owner opted ${store.site} out. They can undo it. If they have left, take their proof down and verify the domain by DNS to do so yourself; a proof by mail lasts its year.`
      : `All of ${remaining.site} is opted out. That can be undone on its own page.`;
  throw new ServiceError(409, "opted_out_by_another", message);
}

/** One owner cannot overrule another, but can clear what a former owner left behind. */
async function mayLift({ userId }: Member, row: OptOut): Promise<boolean> {
  if (row.userId === userId) return true;
  const address = parseStoreAddress(row.site);
  if (row.userId && (await currentClaim(row.userId, address))) return false;
  return row.proves === "host" || (await heldClaim(userId, address))?.proves === "domain";
}
