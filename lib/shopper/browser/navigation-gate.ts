import type { Browser, CDPSession } from "playwright-core";
import { LIMITS } from "@/lib/net/limits";
import type { Failure } from "@/lib/run/exchange";
import type { StoreAccess } from "./store-access";

/** A request as the gate sees it, before it is sent. */
export interface OutgoingRequest {
  url: string;
  method: string;
  /** As Chromium names it: "Document", "XHR", "Fetch", "Ping", "Script", "Image" and so on. */
  type: string;
  body: string;
}

/** A request that was stopped unsent. */
export interface Refusal {
  at: number;
  url: string;
  method: string;
  /** It would have replaced the page in our tab. */
  inOurTab: boolean;
  /** A permit stopped it, and not the scope, robots.txt or a limit. */
  isHeld: boolean;
  failure: Failure;
}

/** Our tab was about to leave the site that we may test. */
export class NavigationRefused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.failure.message);
  }
}

/** Says why a request may not be sent; null when it may. */
export type RequestRule = (request: OutgoingRequest) => string | null;

type GateRule = (request: OutgoingRequest) => string | null | Promise<string | null>;

export interface NavigationGate {
  refusals: Refusal[];
  /** How long our own robots.txt look-ups and politeness have held our tab's navigations since then. */
  heldMsSince(since: number): number;
  /** Counts a pause of our own, beginning now, among those. */
  noteHold(ms: number): void;
  /** Refuses every navigation from now on. */
  shut(): void;
  reopen(): void;
  /** Stops unsent every request, of whatever type, to which the rule objects. It replaces any earlier rule. */
  forbid(rule: GateRule): void;
  /** Scripts and style sheets that never arrived. They are refused from now on, so that pages go on without them. */
  hung: Set<string>;
}

interface PausedRequest {
  requestId: string;
  redirectedRequestId?: string;
  frameId: string;
  resourceType: string;
  request: { url: string; method: string; headers: Record<string, string>; postData?: string };
  responseStatusCode?: number;
  responseErrorReason?: string;
  responseHeaders?: { name: string; value: string }[];
}

const SHUT: Failure = { kind: "request_cap", message: "The walk ends at the checkout." };
const OTHER_TAB: Failure = { kind: "request_cap", message: "The page opened a tab that we did not ask for." };
const PRELOAD: Failure = { kind: "request_cap", message: "Pages are not loaded ahead of a click." };
const HUNG: Failure = { kind: "timeout", message: `It sent no answer within ${LIMITS.requestMs / 1000} seconds.` };
const LOOP: Failure = { kind: "redirect_loop", message: `It redirected more than ${LIMITS.redirects} times.` };

function isPreload({ request }: PausedRequest): boolean {
  return Object.entries(request.headers).some(([name, value]) => /purpose$/i.test(name) && /prefetch/.test(value));
}

/** Rules named in a header would start prefetches that pass no gate. */
async function releaseResponse(session: CDPSession, paused: PausedRequest): Promise<void> {
  const { requestId, responseStatusCode: responseCode, responseHeaders = [] } = paused;
  const kept = responseHeaders.filter(({ name }) => name.toLowerCase() !== "speculation-rules");
  if (kept.length === responseHeaders.length) await session.send("Fetch.continueRequest", { requestId });
  else await session.send("Fetch.continueResponse", { requestId, responseCode, responseHeaders: kept });
}

/**
 * Holds every page, frame and redirect hop against the scope and robots.txt before it is sent.
 * It listens on the browser's own session: a page's would miss new tabs, and `route()` misses redirects.
 */
export async function openNavigationGate(
  browser: Browser,
  access: StoreAccess,
  tabId: string,
): Promise<NavigationGate> {
  const session = await browser.newBrowserCDPSession();
  const refusals: Refusal[] = [];
  const holds: { at: number; ms: number }[] = [];
  const hopsByRequest = new Map<string, number>();
  const hung = new Set<string>();
  let isShut = false;
  let rule: GateRule = () => null;

  async function isOtherTab(frameId: string): Promise<boolean> {
    if (frameId === tabId) return false;
    const target = await session.send("Target.getTargetInfo", { targetId: frameId }).catch(() => null);
    return target?.targetInfo.type === "page";
  }

  async function objectionTo(paused: PausedRequest): Promise<Failure | null> {
    if (isPreload(paused)) return PRELOAD;
    if (paused.resourceType !== "Document") return hung.has(paused.request.url) ? HUNG : null;
    if (isShut) return SHUT;
    const hops = paused.redirectedRequestId ? (hopsByRequest.get(paused.redirectedRequestId) ?? 0) + 1 : 0;
    hopsByRequest.set(paused.requestId, hops);
    if (hops > LIMITS.redirects) return LOOP;
    if (await isOtherTab(paused.frameId)) return OTHER_TAB;
    const failure = await access.client.permits(paused.request.url);
    if (!failure) await access.client.awaitTurn(paused.request.url);
    return failure;
  }

  async function decide(paused: PausedRequest): Promise<void> {
    if (paused.responseStatusCode || paused.responseErrorReason) return releaseResponse(session, paused);
    const { requestId, request } = paused;
    const at = Date.now();
    const inOurTab = paused.resourceType === "Document" && paused.frameId === tabId;
    const { url, method, postData: body = "" } = request;
    const held = await rule({ url, method, type: paused.resourceType, body });
    const failure: Failure | null = held ? { kind: "request_cap", message: held } : await objectionTo(paused);
    if (failure) {
      refusals.push({ at, url, method, inOurTab, isHeld: held !== null, failure });
      // An aborted navigation leaves the present page as it is.
      await session.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
      return;
    }
    if (inOurTab) holds.push({ at, ms: Date.now() - at });
    const secrets = Object.entries({ ...access.signatureFor(request.url), ...access.wayInHeaders(request.url) });
    const headers = [...Object.entries(request.headers), ...secrets].map(([name, value]) => ({ name, value }));
    await session.send("Fetch.continueRequest", secrets.length > 0 ? { requestId, headers } : { requestId });
  }

  // A request whose decision fails stays paused, and so unsent, until the browser closes.
  session.on("Fetch.requestPaused", (paused) => void decide(paused).catch(() => undefined));
  await session.send("Fetch.enable", {
    patterns: [{ urlPattern: "*" }, { resourceType: "Document", requestStage: "Response" }],
  });
  return {
    refusals,
    hung,
    heldMsSince: (since) => holds.reduce((sum, hold) => sum + (hold.at >= since ? hold.ms : 0), 0),
    forbid(next) {
      rule = next;
    },
    noteHold: (ms) => void holds.push({ at: Date.now(), ms }),
    shut() {
      isShut = true;
    },
    reopen() {
      isShut = false;
    },
  };
}
