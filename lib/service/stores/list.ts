import { withoutWww } from "@/lib/consent/hosts";
import { type OwnStore, ownStoreAt } from "@/lib/consent/own-stores";
import { parseStoreAddress, type StoreAddress } from "@/lib/consent/store-address";
import { metaTag } from "@/lib/service/claims/proofs/meta-tag";
import { placesFor } from "@/lib/service/claims/published";
import { claimsOf, leadingClaim, stateOf } from "@/lib/service/claims/standing";
import { ownStoresFor } from "@/lib/service/consent/facts";
import { optOutsAt } from "@/lib/service/consent/opt-outs";
import { db } from "@/lib/service/database/client";
import type { Claim, Store } from "@/lib/service/database/generated/client";
import type { Member } from "@/lib/service/viewers/viewer";
import { requireStore } from "./find";
import type { StoreView } from "./schemas";
import { openWayIn, savedKinds } from "./way-in";

export async function listStores({ userId }: Member): Promise<StoreView[]> {
  const [stores, claims, ownStores] = await Promise.all([
    db().store.findMany({ where: { userId }, orderBy: { site: "asc" } }),
    claimsOf(userId),
    ownStoresFor(userId),
  ]);
  return Promise.all(stores.map((store) => viewOf(store, claims, ownStores)));
}

export async function showStore(member: Member, storeId: string): Promise<StoreView> {
  const store = await requireStore(member, storeId);
  return viewOf(store, await claimsOf(member.userId), await ownStoresFor(member.userId));
}

async function viewOf(store: Store, claims: Claim[], ownStores: OwnStore[]): Promise<StoreView> {
  const { id, site, url, token } = store;
  const address = parseStoreAddress(url);
  const claim = leadingClaim(claims, address);
  const [optOut] = await optOutsAt(address);
  return {
    id,
    site,
    url,
    state: stateOf(claim),
    claim: claim ? claimView(claim) : null,
    token,
    proofs: proofSteps(address, token),
    own_store: ownStoreAt(address, ownStores) !== null,
    opted_out: optOut !== undefined,
    opt_out: optOut
      ? { site: optOut.site, with_subdomains: optOut.proves === "domain", yours: optOut.userId === store.userId }
      : null,
    way_in: savedKinds(openWayIn(store) ?? {}),
  };
}

function claimView({ method, host, proves, location, verifiedAt, expiresAt, endedReason }: Claim): StoreView["claim"] {
  const dates = { verified_at: verifiedAt.toISOString(), expires_at: expiresAt?.toISOString() ?? null };
  return { method, host, proves, location, ...dates, ended_reason: endedReason };
}

function proofSteps(address: StoreAddress, token: string): StoreView["proofs"] {
  const [dns, file, meta] = (["dns", "file", "meta"] as const).map((method) => placesFor(method, address)[0]);
  return {
    dns: dns ? { type: "TXT", name: dns.location, value: token } : null,
    mail: address.domain ? { domain: withoutWww(address.hostname) } : null,
    file: file ? { url: file.location, content: token } : null,
    meta: meta ? { url: meta.location, tag: metaTag(token) } : null,
  };
}
