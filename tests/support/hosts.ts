import { dropProcessWide, processWide } from "@/lib/service/process-wide";
import { loopbackNetwork } from "./loopback-network";

/** Makes public-looking names, given as `{ "shop.example": port }`, lead to loopback stores for this process's service. */
export function useHosts(hosts) {
  dropProcessWide("network");
  processWide("network", () => loopbackNetwork(hosts));
}
