import type { Grant } from "@/lib/consent/gate";
import type { BlobStore } from "@/lib/run/blobs";
import type { Exchange, Failure } from "@/lib/run/exchange";
import { createExchanger, type Errand, type Fetched } from "./exchanger";
import { NetFailure, overRequestCap } from "./failure";
import type { Guard } from "./guard";
import { LIMITS, type Limits } from "./limits";
import { unusableUrl } from "./redirects";
import { type OriginRobots, RobotsKeeper } from "./robots-keeper";
import { createTransport } from "./transport";

export type { Fetched };

interface RequestOptions {
  /** The store's own files named this address, so it may be on another public host. */
  foreign?: boolean;
  /** Sends no way in and no cookie. */
  anonymous?: boolean;
  maxBytes?: number;
  /** A number of requests that several calls share. */
  allowance?: { left: number };
}

export interface GetOptions extends RequestOptions {
  followRedirects?: boolean;
  /** Takes a page that only forwards, by `<meta>` refresh, for a redirect. */
  followRefresh?: boolean;
  headersOnly?: boolean;
  /** Keep the first `maxBytes` of a longer body instead of failing. */
  truncate?: boolean;
  secondTry?: boolean;
  accept?: string;
  visitor?: Errand["visitor"];
}

/** Sent once, with no redirect followed. */
export interface SendOptions extends RequestOptions {
  method: Errand["method"];
  json?: unknown;
  form?: Record<string, string>;
  headers?: Record<string, string>;
}

/** Requests never throw for what a store did: that is in the exchange. They throw when the run is aborted. */
export interface StoreClient {
  get(url: string, options?: GetOptions): Promise<Fetched>;
  send(url: string, options: SendOptions): Promise<Fetched>;
  robotsFor(url: string): Promise<OriginRobots>;
  /** Why the address may not be opened, or null when it may. */
  permits(url: string): Promise<Failure | null>;
  /** Waits out the Crawl-delay of the address's origin. */
  awaitTurn(url: string): Promise<void>;
  robotsExchanges(): Exchange[];
  requestsLeft(): number;
  close(): void;
}

export interface StoreClientSetup {
  grant: Grant;
  guard: Guard;
  blobs: BlobStore;
  userAgent: string;
  signal?: AbortSignal;
  wayInHeaders?: (url: string) => Record<string, string>;
  signatureFor?: (url: string) => Record<string, string>;
  requestCap?: number;
  limits?: Limits;
}

const ACCEPT_PAGE = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";

export function createStoreClient(setup: StoreClientSetup): StoreClient {
  const { grant, guard, blobs, signal, limits = LIMITS, requestCap = Number.POSITIVE_INFINITY } = setup;
  const transport = createTransport(guard, limits, signal);
  const exchanger = createExchanger({ transport, blobs, limits, requestCap, signal });
  const robots = new RobotsKeeper(fetchRobots, limits, signal);

  /** The file may redirect to any public host, but is asked for only within the scope. */
  function fetchRobots(url: string): Promise<Fetched> {
    const admit = async (): Promise<void> => raise(outOfScope(grant, url));
    const errand = errandFor(url, { accept: "text/plain,*/*;q=0.8", maxBytes: limits.robotsBytes, truncate: true });
    return exchanger.run({ ...errand, redirects: limits.robotsRedirects, admit });
  }

  async function permits(url: string): Promise<Failure | null> {
    return unusableUrl(url) ?? outOfScope(grant, url) ?? robots.objectionTo(new URL(url));
  }

  async function admit(url: URL, { foreign, allowance }: RequestOptions): Promise<void> {
    if (!foreign || grant.inScope(url)) {
      raise(await permits(url.href));
      await robots.awaitTurn(url);
    }
    if (allowance && --allowance.left < 0) throw overRequestCap(url);
  }

  function errandFor(url: string, options: GetOptions): Errand {
    return {
      url,
      method: "GET",
      headers: { "user-agent": setup.userAgent, accept: options.accept ?? ACCEPT_PAGE },
      maxBytes: options.headersOnly ? 0 : (options.maxBytes ?? limits.pageBytes),
      truncate: options.truncate ?? false,
      redirects: options.followRedirects === false ? 0 : limits.redirects,
      followRefresh: options.followRefresh,
      secondTry: options.secondTry ?? true,
      visitor: options.visitor,
      admit: (hop) => admit(hop, options),
      signatureFor: (hop) => setup.signatureFor?.(hop.href) ?? {},
      credentialsFor: (hop) =>
        options.anonymous || !grant.inScope(hop) ? null : { ...setup.wayInHeaders?.(hop.href) },
    };
  }

  return {
    get: (url, options = {}) => exchanger.run(errandFor(url, options)),
    send(url, options) {
      const errand = errandFor(url, {
        ...options,
        followRedirects: false,
        secondTry: false,
        accept: "application/json,*/*;q=0.8",
      });
      const { body, headers } = encodeBody(options);
      return exchanger.run({ ...errand, method: options.method, body, headers: { ...errand.headers, ...headers } });
    },
    robotsFor: (url) => robots.robotsFor(url),
    permits,
    awaitTurn: (url) => robots.awaitTurn(new URL(url)),
    robotsExchanges: () => robots.exchanges(),
    requestsLeft: exchanger.requestsLeft,
    close: transport.close,
  };
}

function outOfScope(grant: Grant, url: string): Failure | null {
  if (grant.inScope(url)) return null;
  return { kind: "out_of_scope", message: `${new URL(url).host} is outside the site that we may test.` };
}

function raise(failure: Failure | null): void {
  if (failure) throw new NetFailure(failure.kind, failure.message);
}

function encodeBody({ json, form, headers = {} }: SendOptions): Pick<Errand, "body" | "headers"> {
  const own = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  if (json !== undefined)
    return { body: JSON.stringify(json), headers: { "content-type": "application/json", ...own } };
  if (!form) return { headers: own };
  return {
    body: String(new URLSearchParams(form)),
    headers: { "content-type": "application/x-www-form-urlencoded", ...own },
  };
}
