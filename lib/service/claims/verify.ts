import { parseStoreAddress } from "@/lib/consent/store-address";
import { ServiceError } from "@/lib/service/errors";
import { takeLimit } from "@/lib/service/limits";
import { requireStore } from "@/lib/service/stores/find";
import { HOUR } from "@/lib/service/time";
import type { Member } from "@/lib/service/viewers/viewer";
import { type PublishedMethod, placesFor, readProof } from "./published";
import { recordClaim } from "./standing";

const CHECKS_PER_HOUR = 200;

/** Looks for the member's token, and records the claim. Otherwise the error says what was there instead. */
export async function verifyClaim(member: Member, storeId: string, method: PublishedMethod): Promise<void> {
  const store = await requireStore(member, storeId);
  const refusal = `You have checked ${CHECKS_PER_HOUR} proofs within the hour.`;
  await takeLimit({ key: `claim-check:${member.userId}`, limit: CHECKS_PER_HOUR, windowMs: HOUR, refusal });

  let firstMiss: ServiceError | undefined;
  for (const place of placesFor(method, parseStoreAddress(store.url))) {
    const reading = await readProof(place, store.token);
    if (reading.outcome === "found") return recordClaim(store.id, place);
    const code = reading.outcome === "absent" ? "proof_not_found" : "proof_unreachable";
    firstMiss ??= new ServiceError(422, code, reading.message);
  }
  throw (
    firstMiss ?? new ServiceError(422, "proof_not_possible", `${store.site} is not a domain name that can be proved.`)
  );
}
