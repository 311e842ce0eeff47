import type { ConsentRecord, Engine } from "@/lib/run/vocabulary";
import { classifyHost, hostWithPort } from "./hosts";
import { type OwnStore, ownStoreAt, parseListedHost } from "./own-stores";
import { RefusedTarget } from "./refused-target";
import { type Claim, claimCovers, type ScopeEntry, scopeHolds, siteOf } from "./scope";
import type { StoreAddress } from "./store-address";

/** What the host of a run knows about an address. */
export interface ConsentFacts {
  ownStores?: OwnStore[];
  /** On the command line, whatever runs on this computer is the user's own. */
  loopbackIsOwn?: boolean;
  /** All of the buyer's claims that still hold. */
  claims?: Claim[];
  /** The site whose owner opted out: this one, or a domain above it. */
  optedOutBy?: string;
}

/** Only its type is exported, and its private field keeps a look-alike object from passing for one. */
class Grant {
  readonly #ownHosts: ReadonlySet<string>;
  readonly scope: readonly ScopeEntry[];

  constructor(
    readonly url: string,
    readonly record: Readonly<ConsentRecord>,
    scope: ScopeEntry[],
    ownHosts: string[] = [],
  ) {
    this.scope = Object.freeze(scope.map(({ host, proves }) => Object.freeze({ host, proves })));
    this.#ownHosts = new Set(ownHosts);
    Object.freeze(this);
  }

  inScope(url: string | URL): boolean {
    return scopeHolds(this.scope, url);
  }

  /** Whether this is one of the run's own hosts, the only ones that may be loopback or private. */
  mayBePrivate(hostname: string, port: number): boolean {
    return this.#ownHosts.has(hostWithPort(hostname, port));
  }
}

export type { Grant };

/** The one way to be allowed to touch a store. */
export function requestGrant(address: StoreAddress, engine: Engine, facts: ConsentFacts): Grant {
  const addressClass = classifyHost(address.hostname);
  if (addressClass === "never") {
    throw new RefusedTarget("private_address", `${address.host} is a reserved address, which is never tested.`);
  }
  const listed = ownStoreAt(address, facts.ownStores ?? []);
  if (listed) return ownGrant(address, listed.hosts, `${address.host} is listed in OWN_STORES.`);
  if (addressClass === "loopback" && facts.loopbackIsOwn) {
    return ownGrant(address, [], `${address.host} is on the computer that ran the test.`);
  }
  if (addressClass !== null && addressClass !== "public") {
    const message = `${address.host} is a private address. Only stores on the public internet can be tested.`;
    throw new RefusedTarget("private_address", message);
  }
  if (facts.optedOutBy) {
    const what = facts.optedOutBy === address.key ? "it" : `it or its subdomains, such as ${address.key}`;
    throw new RefusedTarget("opted_out", `The owner of ${facts.optedOutBy} has asked us not to test ${what}.`);
  }
  return claimGrant(address, engine, facts.claims ?? []) ?? publicGrant(address, engine);
}

function ownGrant(address: StoreAddress, hosts: string[], evidence: string): Grant {
  const sites = [address, ...hosts.map(parseListedHost)].map(siteOf);
  return new Grant(address.url, { kind: "own-store", evidence }, sites, [address.host, ...hosts]);
}

function claimGrant(address: StoreAddress, engine: Engine, claims: Claim[]): Grant | null {
  const claim = claims.find((candidate) => claimCovers(candidate, address.hostname));
  if (!claim) return null;
  // An owner's scan never sees less than a stranger's would.
  const scope = engine === "scan" ? [siteOf(address), ...claims] : claims;
  return new Grant(address.url, { kind: "verified-claim", evidence: claim.evidence }, scope);
}

function publicGrant(address: StoreAddress, engine: Engine): Grant {
  if (engine !== "scan") {
    const message = `Shopping ${address.key} in a browser needs its owner's consent, and there is none on record.`;
    throw new RefusedTarget("consent_required", message);
  }
  const evidence = `${address.key} is a public site that has not opted out.`;
  return new Grant(address.url, { kind: "public-scan", evidence }, [siteOf(address)]);
}
