import ipaddr from "ipaddr.js";
import { getDomain } from "tldts";

/** `never` is refused even to an operator's own store: link-local, cloud metadata, multicast and the like. */
export type AddressClass = "public" | "loopback" | "private" | "never";

const PRIVATE_RANGES = new Set(["private", "carrierGradeNat", "uniqueLocal"]);
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
/** Cloud providers' own services that sit outside the link-local range. */
const CLOUD_METADATA = new Set(["fd00:ec2::254", "100.100.100.200", "168.63.129.16"]);

export function withoutBrackets(hostname: string): string {
  return hostname.replace(/^\[(.*)\]$/, "$1");
}

export function isIpAddress(hostname: string): boolean {
  return ipaddr.isValid(withoutBrackets(hostname));
}

export function isLocalhostName(hostname: string): boolean {
  return hostname === "localhost" || hostname.endsWith(".localhost");
}

export function classifyAddress(text: string): AddressClass {
  if (!isIpAddress(text)) return "never";
  const address = ipaddr.process(withoutBrackets(text));
  if (CLOUD_METADATA.has(address.toString())) return "never";
  const range = address.range();
  if (range === "loopback") return "loopback";
  if (PRIVATE_RANGES.has(range)) return "private";
  if (address instanceof ipaddr.IPv6) {
    // On an IPv6-only network every IPv4 store is reached through this prefix.
    if (address.match(NAT64)) {
      return classifyAddress(address.toByteArray().slice(12).join(".")) === "public" ? "public" : "never";
    }
    if (!address.match(GLOBAL_UNICAST)) return "never";
  }
  return range === "unicast" ? "public" : "never";
}

/** What a host is known to be without a look-up. Null for an ordinary name. */
export function classifyHost(hostname: string): AddressClass | null {
  if (isLocalhostName(hostname)) return "loopback";
  return isIpAddress(hostname) ? classifyAddress(hostname) : null;
}

/** By the Public Suffix List with its private part. Null for an IP address or a localhost name. */
export function registrableDomain(hostname: string): string | null {
  if (classifyHost(hostname) !== null) return null;
  return getDomain(hostname, { allowPrivateDomains: true, validateHostname: false });
}

export function bareHostname(hostname: string): string {
  return hostname.toLowerCase().replace(/\.$/, "");
}

/** Ports 80 and 443 are left out, so that a store's move from http to https keeps it the same host. */
export function hostWithPort(hostname: string, port: number | string): string {
  return ["", "80", "443"].includes(String(port)) ? bareHostname(hostname) : `${bareHostname(hostname)}:${port}`;
}

export function portOf(url: URL): number {
  if (url.port) return Number(url.port);
  return url.protocol === "https:" || url.protocol === "wss:" ? 443 : 80;
}

/** `www.myshopify.com` keeps its prefix: what follows it is a public suffix, not the same site. */
export function withoutWww(hostname: string): string {
  const rest = hostname.slice("www.".length);
  return hostname.startsWith("www.") && registrableDomain(rest) !== null ? rest : hostname;
}
