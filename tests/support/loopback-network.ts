import type { Network } from "@/lib/net/network";

/**
 * Gives each name a public-looking address that is really dialled on 127.0.0.1 at the name's port.
 * Any other name is not found, and any other public address is refused, so nothing leaves this computer.
 */
export function loopbackNetwork(ports: Record<string, number>): Network {
  const hosts = () =>
    Object.entries(ports).map(([name, port], index) => ({ name, port, address: `93.184.216.${index + 1}` }));
  return {
    async resolve(hostname) {
      return hosts().flatMap(({ name, address }) => (name === hostname ? [address] : []));
    },
    route(checked) {
      if (checked.address === "127.0.0.1") return checked;
      const host = hosts().find(({ address }) => address === checked.address);
      if (!host) throw Object.assign(new Error(`No route to ${checked.address} in a test.`), { code: "ECONNREFUSED" });
      return { address: "127.0.0.1", port: host.port };
    },
  };
}
