import { dropProcessWide, processWide } from "@/lib/service/process-wide";
import { loopbackNetwork } from "./loopback-network";

/**
 * Makes public-looking names, given as `{ "shop.example": port }`, lead to loopback stores for this process's service.
 * `"*"` stands for every name that is not listed.
 */
export function useHosts(hosts) {
  const network = loopbackNetwork(hosts);
  dropProcessWide("network");
  processWide("network", () => ({ ...network, resolve: (name) => network.resolve(name in hosts ? name : "*") }));
}
