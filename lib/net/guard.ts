import type { Socket } from "node:net";
import type { Grant } from "@/lib/consent/gate";
import {
  bareHostname,
  classifyAddress,
  hostWithPort,
  isIpAddress,
  isLocalhostName,
  withoutBrackets,
} from "@/lib/consent/hosts";
import { dialFirst } from "./dial";
import { errorCode, NetFailure } from "./failure";
import { LIMITS } from "./limits";
import { type Network, systemNetwork } from "./network";

/** The only maker of connections that a store can steer. */
export interface Guard {
  /** `hostname` is spelt as in a URL. Rejects with a `NetFailure`. */
  connect(hostname: string, port: number): Promise<Socket>;
  /** Rejects as `connect` would for an unknown name or a refused address, and connects to nothing. */
  check(hostname: string, port: number): Promise<void>;
}

function mayConnectTo(address: string, isOwnHost: boolean): boolean {
  const addressClass = classifyAddress(address);
  return addressClass === "public" || (isOwnHost && addressClass !== "never");
}

/** With no grant, only public addresses can be reached. */
export function createGuard(grant: Grant | null, network: Network = systemNetwork): Guard {
  // A name keeps its first answer for the guard's life, so a later look-up cannot swap in another address.
  const resolved = new Map<string, Promise<string[]>>();

  function addressesOf(name: string): Promise<string[]> {
    const known = resolved.get(name) ?? resolve(name, network);
    resolved.set(name, known);
    known.catch(() => resolved.delete(name));
    return known;
  }

  async function allowedAddresses(hostname: string, port: number): Promise<string[]> {
    const isOwnHost = grant?.mayBePrivate(hostname, port) ?? false;
    const allowed = (await addressesOf(bareHostname(hostname))).filter((address) => mayConnectTo(address, isOwnHost));
    if (allowed.length > 0) return allowed;
    const host = hostWithPort(hostname, port);
    throw new NetFailure("private_address", `${host} is a private or reserved address, so nothing was sent to it.`);
  }

  return {
    connect: async (hostname, port) =>
      connectInTime(hostWithPort(hostname, port), await allowedAddresses(hostname, port), port, network),
    check: async (hostname, port) => void (await allowedAddresses(hostname, port)),
  };
}

async function resolve(name: string, network: Network): Promise<string[]> {
  if (isIpAddress(name)) return [withoutBrackets(name)];
  if (isLocalhostName(name)) return ["127.0.0.1", "::1"];
  const addresses = await network.resolve(name).catch(() => []);
  if (addresses.length === 0) throw new NetFailure("dns", `The name ${name} could not be found in DNS.`);
  // IPv4 first, as many hosts have no route for IPv6.
  return addresses.toSorted((a, b) => Number(a.includes(":")) - Number(b.includes(":")));
}

async function connectInTime(host: string, addresses: string[], port: number, network: Network): Promise<Socket> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), LIMITS.connectMs);
  try {
    const endpoints = addresses.map((address) => ({ address, port }));
    return await dialFirst(endpoints, network, deadline.signal);
  } catch (error) {
    const code = errorCode(error);
    if (code === "ECONNREFUSED") throw new NetFailure("refused", `${host} refused the connection.`);
    const why = deadline.signal.aborted ? `within ${LIMITS.connectMs / 1000} seconds` : `(${code})`;
    throw new NetFailure("refused", `No connection to ${host} could be made ${why}.`);
  } finally {
    clearTimeout(timer);
  }
}
