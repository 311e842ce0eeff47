import { db, type Queryable } from "@/lib/service/database/client";
import type { Claim } from "@/lib/service/database/generated/client";

export type Proof = Pick<Claim, "method" | "host" | "proves" | "location">;

/** Takes the place of the store's earlier proof of the same kind. */
export async function recordClaim(
  storeId: string,
  proof: Proof & { expiresAt?: Date },
  client: Queryable = db(),
): Promise<void> {
  const claim = { expiresAt: null, ...proof, verifiedAt: new Date(), endedAt: null, endedReason: null };
  await client.claim.upsert({
    where: { storeId_method: { storeId, method: proof.method } },
    create: { storeId, ...claim },
    update: claim,
  });
}
