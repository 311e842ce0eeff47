import { type Network, systemNetwork } from "@/lib/net/network";
import { processWide } from "./process-wide";

/** How this process looks up and dials stores. The guard checks every address whatever this is. */
export function storeNetwork(): Network {
  return processWide("network", () => systemNetwork);
}
