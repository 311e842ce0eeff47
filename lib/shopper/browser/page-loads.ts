import type { CDPSession, Page, Request, Response } from "playwright-core";
import { LIMITS } from "@/lib/net/limits";
import type { Failure } from "@/lib/run/exchange";

/** One navigation of our tab, with its redirects. */
export interface PageLoad {
  url: string;
  finalUrl: string;
  /** Of the last hop: a GET can be tried again. */
  method: string;
  startedAt: number;
  /** `dropped` left the earlier page in place: it was refused, replaced, or had no content. */
  state: "requested" | "answered" | "ready" | "capped" | "dropped" | "failed";
  status: number | null;
  headers: Record<string, string>;
  /** Resolves once the whole page has arrived. */
  body: Promise<Uint8Array | null> | null;
  failure: Failure | null;
  attempts: number;
  /** The method of the first hop. */
  firstMethod: string;
  /** What it waited for when we cut it short. */
  heldUpBy: string[];
}

export interface PageLoads {
  all: PageLoad[];
  /** The load that the tab shows, or failed to show. */
  current(): PageLoad | null;
  isLoading(): boolean;
  /** Resolves at DOMContentLoaded, at a failure, or at the cap. */
  untilSettled(): Promise<void>;
}

/** Why a load may be taking long. */
export interface Delays {
  heldMsSince(since: number): number;
  /** The scripts and style sheets that are still on their way, and may be holding up the rest of the page. */
  awaitedFiles(since: number): string[];
}

/** Past the cap, a page that only waits for its own script gets this much longer, so that it can still be shopped. */
const GRACE_MS = 8000;
const TIMEOUT: Failure = { kind: "timeout", message: `It sent no answer within ${LIMITS.requestMs / 1000} seconds.` };
const TOO_LARGE: Failure = {
  kind: "too_large",
  message: `The page is larger than ${Math.round(LIMITS.pageBytes / 2 ** 20)} MB, which is all that we read.`,
};

function failureFrom(errorText: string): Failure {
  const message = `The browser could not load it (${errorText.replace("net::", "")}).`;
  if (/CERT|SSL/.test(errorText)) return { kind: "tls", message };
  if (/TOO_MANY_REDIRECTS/.test(errorText)) return { kind: "redirect_loop", message };
  if (/UNSAFE|UNKNOWN_URL|BLOCKED_BY_CLIENT|PROXY|INSUFFICIENT/.test(errorText)) return { kind: "bad_url", message };
  return { kind: /EMPTY_RESPONSE|CONNECTION/.test(errorText) ? "reset" : "bad_response", message };
}

export function trackPageLoads(
  page: Page,
  devtools: CDPSession,
  proxyFailureFor: (url: string) => Failure | null,
  delays: Delays,
): PageLoads {
  const all: PageLoad[] = [];
  const byRequest = new WeakMap<Request, PageLoad>();
  const waiting: (() => void)[] = [];
  const isOpen = (load: PageLoad): boolean => load.state === "requested" || load.state === "answered";
  const loading = (): PageLoad | undefined => all.findLast(isOpen);

  function end(load: PageLoad, state: PageLoad["state"], failure: Failure | null = null): void {
    Object.assign(load, { state, failure });
    for (const wake of waiting.splice(0)) wake();
  }

  async function cutShort(load: PageLoad, state: PageLoad["state"], failure: Failure | null): Promise<void> {
    end(load, state, failure);
    await devtools.send("Page.stopLoading").catch(() => undefined);
  }

  /** A page that has begun to arrive is used as far as it came. */
  function capLater(load: PageLoad, afterMs: number): void {
    setTimeout(() => {
      if (!isOpen(load)) return;
      const hasBegun = load.state === "answered";
      load.heldUpBy = hasBegun ? delays.awaitedFiles(load.startedAt) : [];
      const awaitsOwnFile = load.heldUpBy.some((url) => new URL(url).host === new URL(load.finalUrl).host);
      const allowedMs = LIMITS.requestMs + (awaitsOwnFile ? GRACE_MS : 0);
      const remainingMs = load.startedAt + allowedMs + delays.heldMsSince(load.startedAt - 50) - Date.now();
      if (remainingMs > 0) capLater(load, remainingMs);
      else if (hasBegun) void cutShort(load, "capped", null);
      else void cutShort(load, "failed", TIMEOUT);
    }, afterMs).unref();
  }

  function onRequest(request: Request): void {
    if (!request.isNavigationRequest() || request.frame() !== page.mainFrame()) return;
    const earlierHop = request.redirectedFrom();
    let load = earlierHop ? byRequest.get(earlierHop) : undefined;
    if (!load) {
      for (const replaced of all.filter(isOpen)) end(replaced, "dropped");
      const blank = {
        status: null,
        headers: {},
        body: null,
        failure: null,
        attempts: 1,
        heldUpBy: [],
        firstMethod: request.method(),
      };
      load = { url: request.url(), finalUrl: "", method: "", startedAt: Date.now(), state: "requested", ...blank };
      all.push(load);
      capLater(load, LIMITS.requestMs);
    }
    Object.assign(load, { finalUrl: request.url(), method: request.method(), state: "requested" });
    byRequest.set(request, load);
  }

  function onResponse(response: Response): void {
    const load = byRequest.get(response.request());
    const isRedirect = response.status() >= 300 && response.status() < 400 && response.headers().location;
    if (load?.state !== "requested" || isRedirect) return;
    Object.assign(load, { state: "answered", status: response.status(), headers: response.headers() });
    load.body = response.body().catch(() => null);
    if (Number(load.headers["content-length"]) > LIMITS.pageBytes) void cutShort(load, "failed", TOO_LARGE);
  }

  function onFailure(request: Request): void {
    const load = byRequest.get(request);
    if (!load || !isOpen(load)) return;
    const errorText = request.failure()?.errorText ?? "";
    if (errorText.includes("ERR_ABORTED")) end(load, "dropped");
    // An error status with no body is still the store's answer.
    else if ((load.status ?? 0) >= 400) end(load, "ready");
    else end(load, "failed", proxyFailureFor(request.url()) ?? failureFrom(errorText));
  }

  page.on("request", onRequest).on("response", onResponse).on("requestfailed", onFailure);
  page.on("domcontentloaded", () => {
    const load = loading();
    if (load?.state === "answered") end(load, "ready");
  });
  page.on("close", () => {
    for (const load of all.filter(isOpen)) end(load, "dropped");
  });

  // A navigation's request and its loader share one id.
  const received = new Map<string, number>();
  devtools.on("Network.responseReceived", ({ requestId, type, response }) => {
    if (type === "Document" && response.url === all.at(-1)?.finalUrl) received.set(requestId, 0);
  });
  devtools.on("Network.dataReceived", ({ requestId, dataLength }) => {
    const bytes = (received.get(requestId) ?? Number.NaN) + dataLength;
    if (Number.isNaN(bytes)) return;
    received.set(requestId, bytes);
    // The count may arrive after the page has been called ready.
    const load = all.findLast((each) => each.state !== "dropped");
    if (load && !load.failure && bytes > LIMITS.pageBytes) void cutShort(load, "failed", TOO_LARGE);
  });

  async function untilSettled(): Promise<void> {
    while (loading()) await new Promise<void>((resolve) => waiting.push(resolve));
  }

  return {
    all,
    current: () => all.findLast((load) => load.state !== "dropped") ?? null,
    isLoading: () => loading() !== undefined,
    untilSettled,
  };
}
