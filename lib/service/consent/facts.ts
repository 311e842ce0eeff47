import type { ConsentFacts } from "@/lib/consent/gate";
import type { OwnStore } from "@/lib/consent/own-stores";
import type { StoreAddress } from "@/lib/consent/store-address";
import { claimsOf, holds } from "@/lib/service/claims/standing";
import type { Claim } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";
import { findMember } from "@/lib/service/viewers/identify";
import { optOutsAt } from "./opt-outs";

/** Reports can be shared, so these name no person and no mailbox. */
const PROOF_NAMES: Record<Claim["method"], string> = {
  dns: "a DNS record",
  mail: "a link mailed to an address there",
  file: "a file on the site",
  meta: "a tag on the home page",
};

/** What the gate needs to know, from stored claims alone: no request is made. */
export async function consentFactsFor(address: StoreAddress, userId: string | null): Promise<ConsentFacts> {
  const [ownStores, claims, optOuts] = await Promise.all([
    ownStoresFor(userId),
    userId ? claimsOf(userId) : [],
    optOutsAt(address),
  ]);
  return {
    ownStores,
    optedOutBy: optOuts[0]?.site,
    claims: claims.filter(holds).map(({ host, proves, method, verifiedAt }) => ({
      host,
      proves,
      evidence: `${host} was verified on ${verifiedAt.toISOString().slice(0, 10)} by ${PROOF_NAMES[method]}.`,
    })),
  };
}

/** Anyone's on a local app; on a public one, the operator's alone. */
export async function ownStoresFor(userId: string | null): Promise<OwnStore[]> {
  const { local, OWN_STORES } = settings();
  if (local || OWN_STORES.length === 0) return OWN_STORES;
  return userId && (await findMember(userId))?.role === "operator" ? OWN_STORES : [];
}

/** The same, for an account whose address is at hand. */
export function ownStoresOf(email: string): OwnStore[] {
  const { local, OWN_STORES, OPERATOR_EMAILS } = settings();
  return local || OPERATOR_EMAILS.includes(email) ? OWN_STORES : [];
}
