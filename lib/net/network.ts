import { lookup } from "node:dns/promises";

export interface Endpoint {
  address: string;
  port: number;
}

/** How names are resolved and addresses reached. The guard's checks come between the two. */
export interface Network {
  resolve(hostname: string): Promise<string[]>;
  /** Where an endpoint that passed the checks is really dialled. */
  route?(checked: Endpoint): Endpoint;
  /** An HTTP proxy of the operator's, which is asked for a tunnel to the checked address. */
  upstreamProxy?: string;
}

export const systemNetwork: Network = {
  async resolve(hostname) {
    const found = await lookup(hostname, { all: true });
    return found.map(({ address }) => address);
  },
};
