import { type Network, systemNetwork } from "./network";

/** Where a deep audit's traffic comes from, as the operator states it. */
export interface NetworkProfile {
  name: string;
  /** An HTTP proxy behind the guard. Without one, the name says where this host itself is. */
  proxy?: string;
}

export function parseNetworkProfile(variables: Record<string, string | undefined>): NetworkProfile | undefined {
  const { NETWORK_PROFILE: name, NETWORK_PROXY: proxy } = variables;
  if (!name && !proxy) return undefined;
  if (!name || !/^[\p{L}\d][\p{L}\d -]{0,39}$/u.test(name)) {
    throw new Error("NETWORK_PROFILE: give a short name for where the traffic comes from, such as US.");
  }
  if (proxy && URL.parse(proxy)?.protocol !== "http:") throw new Error("NETWORK_PROXY: give an http:// address.");
  return { name, proxy: proxy || undefined };
}

export function throughProfile(network: Network | undefined, profile: NetworkProfile | undefined): Network | undefined {
  return profile?.proxy ? { ...(network ?? systemNetwork), upstreamProxy: profile.proxy } : network;
}
