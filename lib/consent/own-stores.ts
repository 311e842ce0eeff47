import { claimCovers } from "./scope";
import { parseStoreAddress, type StoreAddress } from "./store-address";

/** One of the operator's own stores, with every host that it runs on. */
export interface OwnStore {
  hosts: string[];
}

/** Reads `OWN_STORES`: commas part the stores, and `+` joins the hosts of one. */
export function parseOwnStores(text: string | undefined): OwnStore[] {
  return partsOf(text ?? "", ",").map((store) => ({ hosts: partsOf(store, "+").map(parseHost) }));
}

/** The listed store that an address belongs to. A listed name also covers its subdomains. */
export function ownStoreAt(address: StoreAddress, ownStores: OwnStore[]): OwnStore | null {
  const covers = (host: string): boolean => {
    if (host === address.host) return true;
    const listed = parseListedHost(host);
    const isWholeSite = listed.domain !== null && listed.host === listed.hostname;
    return isWholeSite && claimCovers({ host: listed.key, proves: "domain" }, address.hostname);
  };
  const hosts = ownStores.filter((store) => store.hosts.some(covers)).flatMap((store) => store.hosts);
  return hosts.length > 0 ? { hosts: [...new Set(hosts)] } : null;
}

export function parseListedHost(host: string): StoreAddress {
  return parseStoreAddress(host.includes("://") ? host : `http://${host}`);
}

function partsOf(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

function parseHost(entry: string): string {
  try {
    return parseListedHost(entry).host;
  } catch {
    throw new Error(`OWN_STORES: "${entry}" is not a host. Write it like shop.example,127.0.0.1:4100+127.0.0.1:4101.`);
  }
}
