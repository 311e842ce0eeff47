import { wasAccepted } from "@/lib/checks/judge/requests";
import { detectChallenge } from "@/lib/extract/challenge";
import { retryAfterMs } from "@/lib/extract/retry-after";
import { withoutSessionIds } from "@/lib/extract/session-ids";
import { withoutQuery } from "@/lib/extract/url";
import { LIMITS } from "@/lib/net/limits";
import type { Attempt, RequestRecord } from "@/lib/run/attempt";
import type { Failure } from "@/lib/run/exchange";
import type { GuardedBrowser } from "../browser/guarded-browser";
import type { Call } from "../browser/happenings";
import type { Refusal } from "../browser/navigation-gate";
import type { PageLoad } from "../browser/page-loads";
import { MIGHT_ORDER } from "../permits/requests";
import { countsVisits, topicOf } from "../permits/topics";
import type { View } from "../view/view";

const MOST_REQUESTS = 25;
const UNANSWERED_MS = LIMITS.requestMs - 500;
const TIMEOUT: Failure = { kind: "timeout", message: `It sent no answer within ${LIMITS.requestMs / 1000} seconds.` };
const RESET: Failure = { kind: "reset", message: "The connection broke." };

function shortUrl(url: string): string {
  return withoutSessionIds(url)
    .replace(/([?&]\w*(?:token|nonce)=)[^&#]+/gi, "$1…")
    .slice(0, 500);
}

/** Puts each request under the action that it followed, also when its answer comes later. */
export class RequestLog {
  private readonly spans: { attempt: Attempt; from: number }[] = [];
  /** When a call that is still pending was last seen by the page that made it. */
  private readonly waitedMs = new WeakMap<Call, number>();

  constructor(private readonly browser: GuardedBrowser) {}

  begin(attempt: Attempt, from: number): void {
    this.spans.push({ attempt, from });
  }

  /** Brings the latest attempts' requests up to date. */
  refresh(view: View): void {
    const latest = this.spans.slice(-2);
    latest.forEach(({ attempt, from }, place) => {
      const to = latest[place + 1]?.from ?? Number.POSITIVE_INFINITY;
      attempt.requests = this.between(from, to, view);
      // What a press sends only after we have stopped waiting is its doing all the same.
      attempt.has_acted ||= attempt.action === "press" && wasAccepted(attempt);
    });
  }

  private between(from: number, to: number, view: View): RequestRecord[] {
    const { loads, happenings, gate } = this.browser;
    const isIn = (at: number): boolean => at >= from && at < to;
    const refusals = gate.refusals.filter(({ at, isHeld, inOurTab }) => isIn(at) && (isHeld || inOurTab));
    const pages = loads.all.filter(({ startedAt, state }) => isIn(startedAt) && state !== "dropped");
    // What an earlier try of the page called is no part of what is shown now.
    const shownSince = pages.length > 1 ? (pages.at(-1)?.startedAt ?? from) : from;
    const calls = happenings.calls
      .filter(
        (call) =>
          isIn(call.at) &&
          !(call.type === "script" && (call.status ?? 400) < 400) &&
          (call.at >= shownSince || call.method !== "GET") &&
          (!call.isRoutine || (call.status ?? 0) >= 500) &&
          (/^(xhr|fetch|script)$/.test(call.type) || this.isFailedPart(call)),
      )
      .map((call) => this.ofCall(call))
      .filter(({ kind, status, failure, is_own }) => failure || (status ?? 0) >= 400 || (kind === "call" && is_own));
    const isTelling = ({ method, status, failure }: RequestRecord): boolean =>
      method !== "GET" || failure !== null || (status ?? 0) >= 400;
    const socketHeld = view.activities.some(({ socketStoppedAt }) => isIn(socketStoppedAt));
    const bySocket: Refusal = {
      at: from,
      url: view.url,
      method: "SEND",
      inOurTab: false,
      isHeld: true,
      failure: { kind: "request_cap", message: MIGHT_ORDER },
    };
    return [
      ...pages.slice(-1).map((load) => this.ofLoad(load, pages[0] ?? load)),
      ...[...refusals, ...(socketHeld ? [bySocket] : [])].slice(0, 10).map((refusal) => this.ofRefusal(refusal, from)),
      ...calls.filter((call, place) => isTelling(call) || place < MOST_REQUESTS).slice(0, 2 * MOST_REQUESTS),
    ];
  }

  /** Without its own style sheet or frame, a page is as little itself as without a script. */
  private isFailedPart({ type, status, url, method }: Call): boolean {
    const isPart = /^(stylesheet|document)$/.test(type) && method === "GET";
    return isPart && (status ?? 0) >= 502 && this.browser.access.grant.inScope(url);
  }

  /** Only beacons go there, and one did before we acted, so it is nothing that we asked for. */
  private isHabit({ url }: Refusal, from: number): boolean {
    const alike = this.browser.happenings.calls.filter((call) => withoutQuery(call.url) === withoutQuery(url));
    return alike.every(({ isRoutine }) => isRoutine) && alike.some((call) => call.at < from);
  }

  private blank(url: string, method: string, body = ""): Omit<RequestRecord, "kind"> {
    const [is_own, about] = [this.browser.access.grant.inScope(url), topicOf({ url, method, body })];
    return { url: shortUrl(url), method, is_own, about, status: null, failure: null, is_held: false, tries: 1 };
  }

  private ofLoad({ finalUrl, method, status, failure, attempts, headers }: PageLoad, first: PageLoad): RequestRecord {
    const asked = first.url === finalUrl ? undefined : shortUrl(first.url);
    const retry_after_ms = status === 429 ? retryAfterMs(headers, Date.now()) : undefined;
    return { ...this.blank(finalUrl, method), kind: "page", asked, status, failure, tries: attempts, retry_after_ms };
  }

  private ofRefusal(refusal: Refusal, from: number): RequestRecord {
    const { url, method, inOurTab, isHeld, failure } = refusal;
    const record = this.blank(url, method);
    // What we held back for fear that it buys is no mere aside.
    const mayBuy = isHeld && record.is_own && record.about === "aside" && !countsVisits({ url, method, body: "" });
    const isHabit = isHeld && !inOurTab && record.about !== "purchase" && this.isHabit(refusal, from);
    const about = isHabit ? "aside" : mayBuy ? "unknown" : record.about;
    return { ...record, about, kind: inOurTab ? "page" : "call", failure, is_held: isHeld };
  }

  private failureOf(call: Call): Failure | null {
    const { gate, proxy } = this.browser;
    if (call.state === "pending" && call.status === null)
      this.waitedMs.set(call, Date.now() - call.at - gate.heldMsSince(call.at));
    if (call.status !== null)
      return call.status === 502 && !this.browser.access.grant.inScope(call.url) ? proxy.failureFor(call.url) : null;
    if (gate.hung.has(call.url) || (this.waitedMs.get(call) ?? 0) >= UNANSWERED_MS) return TIMEOUT;
    return call.state === "failed" && !call.wasAborted ? (proxy.failureFor(call.url) ?? RESET) : null;
  }

  private ofCall(call: Call): RequestRecord {
    const { url, method, sent, type, status, headers } = call;
    const challenge = (status ?? 0) >= 400 ? (detectChallenge(call) ?? undefined) : undefined;
    return {
      ...this.blank(url, method, sent),
      kind: /^(xhr|fetch)$/.test(type) ? "call" : "script",
      status,
      failure: this.failureOf(call),
      challenge: challenge && { vendor: challenge.vendor, marker: challenge.marker },
      retry_after_ms: status === 429 ? retryAfterMs(headers, Date.now()) : undefined,
    };
  }
}
