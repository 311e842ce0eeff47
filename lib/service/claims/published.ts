import { withoutWww } from "@/lib/consent/hosts";
import { ownStoreAt } from "@/lib/consent/own-stores";
import type { StoreAddress } from "@/lib/consent/store-address";
import { settings } from "@/lib/service/settings";
import { readDnsRecord, recordName } from "./proofs/dns-record";
import type { Reading } from "./proofs/reading";
import { FILE_PATH, readWebProof } from "./proofs/web-proof";
import type { Proof } from "./standing";

export type PublishedMethod = Exclude<Proof["method"], "mail">;

/** Where a token may be published for this store, the place that we recommend first. */
export function placesFor(method: PublishedMethod, address: StoreAddress): Proof[] {
  if (method !== "dns") {
    const path = method === "file" ? FILE_PATH : "/";
    const host = address.domain === null ? address.key : withoutWww(address.hostname);
    return origins(address).map((origin) => ({ method, host, proves: "host", location: origin + path }));
  }
  if (address.domain === null) return [];
  const hosts = new Set([withoutWww(address.hostname), address.domain]);
  return [...hosts].map((host) => ({ method, host, proves: "domain", location: recordName(host) }));
}

export function readProof({ method, host, location }: Proof, token: string): Promise<Reading> {
  if (method === "file" || method === "meta") return readWebProof(method, location, token);
  return readDnsRecord(host, token, settings().DNS_SERVERS);
}

/** Anyone with an account on a shared server can listen on a high port, so only the usual ports speak for a name. */
function origins(address: StoreAddress): string[] {
  const { origin, protocol } = new URL(address.url);
  if (ownStoreAt(address, settings().OWN_STORES)) return [origin];
  if (address.domain === null) return [];
  const bare = withoutWww(address.hostname);
  return [...new Set([address.hostname, bare, `www.${bare}`])].map((hostname) => `${protocol}//${hostname}`);
}
