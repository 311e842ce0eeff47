import { bareHostname, hostWithPort, registrableDomain, withoutWww } from "./hosts";
import type { StoreAddress } from "./store-address";

export interface ScopeEntry {
  host: string;
  /** `domain`: the name and its subdomains. `host`: the name and its www twin. `address`: this host and port alone. */
  proves: "domain" | "host" | "address";
}

/** A claim that still holds. */
export interface Claim extends ScopeEntry {
  proves: "domain" | "host";
  /** How it was proved, for the run's record. */
  evidence: string;
}

export function claimCovers(claim: Pick<Claim, "host" | "proves">, hostname: string): boolean {
  const claimed = bareHostname(claim.host);
  const name = bareHostname(hostname);
  const domain = registrableDomain(claimed);
  // A subdomain that is a registrable domain of its own belongs to someone else.
  if (domain === null || domain !== registrableDomain(name)) return false;
  return withoutWww(name) === withoutWww(claimed) || (claim.proves === "domain" && name.endsWith(`.${claimed}`));
}

/** The widest scope that an address can have. */
export function siteOf(address: StoreAddress): ScopeEntry {
  return address.domain ? { host: address.domain, proves: "domain" } : { host: address.host, proves: "address" };
}

export function scopeHolds(scope: readonly ScopeEntry[], target: string | URL): boolean {
  const url = URL.parse(String(target));
  if (!url || (url.protocol !== "http:" && url.protocol !== "https:")) return false;
  return scope.some(({ host, proves }) =>
    proves === "address" ? host === hostWithPort(url.hostname, url.port) : claimCovers({ host, proves }, url.hostname),
  );
}
