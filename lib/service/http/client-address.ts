import ipaddr from "ipaddr.js";
import { settings } from "@/lib/service/settings";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

function parseHop(hop: string): Address | null {
  const withoutPort = hop.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return ipaddr.isValid(withoutPort) ? ipaddr.process(withoutPort) : null;
}

function isTrustedProxy(address: Address): boolean {
  return settings().TRUSTED_PROXIES.some((entry) => {
    if (!entry.includes("/")) return ipaddr.process(entry).toString() === address.toString();
    const range = ipaddr.parseCIDR(entry);
    return range[0].kind() === address.kind() && address.match(range);
  });
}

/**
 * Who a request is counted against. Our server, like Vercel, puts its own peer last in `X-Forwarded-For`; an entry
 * before that is believed only when a configured proxy wrote it. One IPv6 customer holds a whole /64.
 */
export function clientAddress(headers: Pick<Headers, "get">): string {
  const hops = (headers.get("x-forwarded-for") ?? "").split(",").map(parseHop);
  let client = hops.pop();
  while (client && isTrustedProxy(client) && hops.at(-1)) client = hops.pop();
  if (!client) return "unknown";
  if (client instanceof ipaddr.IPv4) return client.toString();
  return `${new ipaddr.IPv6([...client.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
