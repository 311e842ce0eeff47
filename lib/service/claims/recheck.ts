import { parseStoreAddress } from "@/lib/consent/store-address";
import { db } from "@/lib/service/database/client";
import { readProof } from "./published";
import { covers } from "./standing";

/** Reads again the published proofs behind an address. Only a definite answer without the token ends one. */
export async function recheckClaims(userId: string, url: string): Promise<void> {
  const address = parseStoreAddress(url);
  const claims = await db().claim.findMany({
    where: { store: { userId }, method: { not: "mail" }, endedAt: null },
    include: { store: { select: { token: true } } },
  });
  const rechecks = claims
    .filter((claim) => covers(claim, address))
    .map(async (claim) => {
      const reading = await readProof(claim, claim.store.token);
      if (reading.outcome !== "absent") return;
      // A proof that was verified afresh meanwhile has another date, and stays.
      const { storeId, method, verifiedAt } = claim;
      const data = { endedAt: new Date(), endedReason: reading.message };
      await db().claim.updateMany({ where: { storeId, method, verifiedAt }, data });
    });
  await Promise.all(rechecks);
}
