import type { Grant } from "@/lib/consent/gate";
import { createGuard } from "./guard";
import { LIMITS, MEGABYTE } from "./limits";
import type { Network } from "./network";
import { type Chain, followRedirects } from "./redirects";
import { savedHeaders } from "./saved-headers";
import { createTransport } from "./transport";

export interface GuardedFetchOptions {
  userAgent: string;
  network?: Network;
  /** Without one, only public addresses can be reached. */
  grant?: Grant;
  /** A longer body is cut here. */
  maxBytes?: number;
  /** Whether a redirect to this address may be followed. If not, the redirect itself is the response. */
  mayFollow?: (url: URL) => boolean;
}

export interface PlainResponse {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
}

/** One GET through the guard, for what is no part of a run, such as looking for a claim's proof. */
export async function guardedFetch(address: string, options: GuardedFetchOptions): Promise<Chain<PlainResponse>> {
  const { userAgent, network, grant = null, maxBytes = MEGABYTE, mayFollow } = options;
  const transport = createTransport(createGuard(grant, network), LIMITS);
  const headers = { "user-agent": userAgent, accept: "*/*" };
  try {
    return await followRedirects(address, { most: LIMITS.redirects, mayFollow }, async (url) => {
      const answer = await transport.send({ url, method: "GET", headers, maxBytes, truncate: true });
      return { status: answer.status, headers: savedHeaders(answer.headers), body: answer.body ?? new Uint8Array() };
    });
  } finally {
    transport.close();
  }
}
