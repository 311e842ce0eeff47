import { ownStoreAt } from "@/lib/consent/own-stores";
import { claimCovers } from "@/lib/consent/scope";
import { parseStoreAddress, type StoreAddress } from "@/lib/consent/store-address";
import { db, type Queryable } from "@/lib/service/database/client";
import type { Claim } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { settings } from "@/lib/service/settings";

export const CLAIM_STATES = ["unclaimed", "verified", "lost", "expired"] as const;
export type ClaimState = (typeof CLAIM_STATES)[number];

export function stateOf(claim: Claim | undefined, now: Date = new Date()): ClaimState {
  if (!claim) return "unclaimed";
  if (claim.endedAt) return "lost";
  return claim.expiresAt && claim.expiresAt <= now ? "expired" : "verified";
}

export function holds(claim: Claim): boolean {
  return stateOf(claim) === "verified";
}

/** An own store at an IP address has no domain, and is claimed by its exact host and port. */
export function covers(claim: Pick<Claim, "host" | "proves">, address: StoreAddress): boolean {
  return address.domain === null ? claim.host === address.key : claimCovers(claim, address.hostname);
}

/** Lapsed ones too. The widest come first, then the newest. */
export function claimsOf(userId: string, client: Queryable = db()): Promise<Claim[]> {
  return client.claim.findMany({ where: { store: { userId } }, orderBy: [{ proves: "asc" }, { verifiedAt: "desc" }] });
}

/** The claim that speaks for an address: the widest that holds, else one that once did. */
export function leadingClaim(claims: Claim[], address: StoreAddress): Claim | undefined {
  const covering = claims.filter((claim) => covers(claim, address));
  return covering.find(holds) ?? covering[0];
}

export async function heldClaim(userId: string, address: StoreAddress): Promise<Claim | null> {
  const claim = leadingClaim(await claimsOf(userId), address);
  return claim && holds(claim) ? claim : null;
}

export function claimRequired(site: string): ServiceError {
  return new ServiceError(403, "claim_required", `Verify that you run ${site} first.`);
}

export type Proof = Pick<Claim, "method" | "host" | "proves" | "location">;

/** However a claim ended, the links that died with it must not open again when a new one is made. */
async function deleteDeadShareLinks(storeId: string, client: Queryable): Promise<void> {
  const { userId } = await client.store.findUniqueOrThrow({ where: { id: storeId } });
  const held = (await claimsOf(userId, client)).filter(holds);
  const shared = await client.run.findMany({
    where: { userId, shareLinks: { some: {} } },
    select: { id: true, url: true },
  });
  const dead = shared.filter(({ url }) => {
    const address = parseStoreAddress(url);
    return !ownStoreAt(address, settings().OWN_STORES) && !held.some((claim) => covers(claim, address));
  });
  await client.shareLink.deleteMany({ where: { runId: { in: dead.map(({ id }) => id) } } });
}

/** Takes the place of the store's earlier proof of the same kind. */
export async function recordClaim(
  storeId: string,
  proof: Proof & { expiresAt?: Date },
  client: Queryable = db(),
): Promise<void> {
  await deleteDeadShareLinks(storeId, client);
  const claim = { expiresAt: null, ...proof, verifiedAt: new Date(), endedAt: null, endedReason: null };
  await client.claim.upsert({
    where: { storeId_method: { storeId, method: proof.method } },
    create: { storeId, ...claim },
    update: claim,
  });
}
