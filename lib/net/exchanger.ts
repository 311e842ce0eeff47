import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { CookieJar } from "tough-cookie";
import { refreshTarget } from "@/lib/extract/refresh";
import type { BlobStore } from "@/lib/run/blobs";
import type { Exchange, SavedResponse } from "@/lib/run/exchange";
import { overRequestCap } from "./failure";
import type { Limits } from "./limits";
import { type Chain, followRedirects, redirectTarget } from "./redirects";
import { savedHeaders } from "./saved-headers";
import type { HopRequest, HopResponse, Transport } from "./transport";

export interface Fetched {
  exchange: Exchange;
  body: Uint8Array | null;
}

/** A request with its policy: how far it is followed, and what is asked before each hop. */
export interface Errand extends Omit<HopRequest, "url"> {
  url: string;
  redirects: number;
  followRefresh?: boolean;
  secondTry: boolean;
  /** Another visitor's cookies, sent in place of ours. What the store sets is added to `given`. */
  visitor?: { cookie: string; given: string[] };
  /** Throws a `NetFailure` to stop a hop unsent. */
  admit(url: URL): Promise<void>;
  /** Says who we are, so it goes with an anonymous request too. */
  signatureFor(url: URL): Record<string, string>;
  /** The way in and other secrets for this hop; null sends none, and no cookies either. */
  credentialsFor(url: URL): Record<string, string> | null;
}

export interface ExchangerSetup {
  transport: Transport;
  blobs: BlobStore;
  limits: Limits;
  /** Every hop and every second try counts. */
  requestCap: number;
  signal?: AbortSignal;
}

export interface Exchanger {
  run(errand: Errand): Promise<Fetched>;
  requestsLeft(): number;
}

/** Turns errands into evidence, within the limits on how many requests are made, and how many at once. */
export function createExchanger({ transport, blobs, limits, requestCap, signal }: ExchangerSetup): Exchanger {
  const inTurn = pLimit(limits.requestsAtOnce);
  const cookies = new CookieJar();
  let sent = 0;

  async function hop(errand: Errand, url: URL, clock: { ms: number }): Promise<HopResponse> {
    await errand.admit(url);
    if (sent >= requestCap) throw overRequestCap(url);
    sent += 1;
    return inTurn(async () => {
      const credentials = errand.credentialsFor(url);
      const cookie = credentials && (errand.visitor?.cookie ?? cookies.getCookieStringSync(url.href));
      const headers = { ...errand.headers, ...errand.signatureFor(url), ...(cookie && { cookie }), ...credentials };
      const start = performance.now();
      const response = await transport.send({ ...errand, url, headers }).finally(() => {
        clock.ms += performance.now() - start;
      });
      const received = credentials ? [response.headers["set-cookie"] ?? []].flat() : [];
      if (errand.visitor) errand.visitor.given.push(...received);
      else for (const line of received.filter(isSendable)) cookies.setCookieSync(line, url.href, { ignoreError: true });
      return response;
    });
  }

  async function attempt(errand: Errand, attempts: number): Promise<Fetched> {
    const at = new Date().toISOString();
    const clock = { ms: 0 };
    const targetOf = (answer: HopResponse, url: string): string | null =>
      redirectTarget(answer) ?? (errand.followRefresh ? refreshTarget(answer, url) : null);
    const chain = await followRedirects(errand.url, { most: errand.redirects, targetOf }, (url) =>
      hop(errand, url, clock),
    );
    const { finalUrl: final_url, failure } = chain;
    const response = await save(chain, blobs);
    const exchange = { url: errand.url, final_url, at, duration_ms: Math.round(clock.ms), attempts, response, failure };
    return { exchange, body: chain.response?.body ?? null };
  }

  return {
    async run(errand) {
      const first = await attempt(errand, 1);
      if (!errand.secondTry || !mayBePassing(first.exchange)) return first;
      await sleep(limits.secondTryPauseMs, null, { signal });
      return attempt(errand, 2);
    },
    requestsLeft: () => requestCap - sent,
  };
}

/** Node.js throws on a control character in a request's header. */
function isSendable(cookie: string): boolean {
  return /^[\t -~\x80-\xff]*$/.test(cookie);
}

function mayBePassing({ response, failure }: Exchange): boolean {
  return (response?.status ?? 0) >= 500 || failure?.kind === "timeout" || failure?.kind === "reset";
}

async function save({ response }: Chain<HopResponse>, blobs: BlobStore): Promise<SavedResponse | null> {
  if (!response) return null;
  const { status, headers, body, truncated } = response;
  return { status, headers: savedHeaders(headers), body: body && (await blobs.put(body, "txt")), truncated };
}
