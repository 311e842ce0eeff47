import type { Frame, Page, Request } from "playwright-core";
import { withoutQuery } from "@/lib/extract/url";

/** A request that the page's content may be waiting for: a script, a style sheet, a frame or a background call. */
export interface Call {
  at: number;
  url: string;
  method: string;
  /** What it sent, as far as we keep it. */
  sent: string;
  type: string;
  /** A poll or a beacon: the page makes it again and again, whatever we do, so nothing waits for it. */
  isRoutine: boolean;
  /** An earlier page made it too, and had no answer for as long as we stayed. */
  mayBeLongPoll: boolean;
  frame: Frame;
  status: number | null;
  headers: Record<string, string>;
  /** Of an error answer only. */
  body: string;
  answeredAt: number | null;
  state: "pending" | "finished" | "failed";
  /** It was given up by the page, by a navigation or by us, which says nothing of the server. */
  wasAborted?: boolean;
}

export interface Notice {
  at: number;
  url: string;
  message: string;
}

/** What a page did besides changing its content. */
export interface Happenings {
  calls: Call[];
  alerts: Notice[];
  scriptErrors: Notice[];
  /** When we last pressed, typed or opened something. A call that follows that may be its answer. */
  lastInput: { at: number };
  /** Whether a call made from `since` on, and no longer ago than `ageMs`, is still awaited. */
  awaitsCall(since: number, ageMs: number, matters?: (call: Call) => boolean): boolean;
}

const AWAITED_TYPES = new Set(["script", "stylesheet", "xhr", "fetch", "ping", "document"]);
const ROUTINE_NAME =
  /\b(poll|longpoll|events?|stream|beacon|collect|track|analytics|ping|heartbeat|metrics|log|socket)\b/i;
const LONG_POLL_MS = 8000;
const MOST_SENT = 4000;
const MAX_NOTICES = 50;
const MAX_CALLS = 5000;
/** The browser reports no end for an answer that the page never reads. */
const UNREAD_ANSWER_MS = 500;

export function trackHappenings(page: Page): Happenings {
  const calls: Call[] = [];
  const alerts: Notice[] = [];
  const scriptErrors: Notice[] = [];
  const lastInput = { at: 0 };
  const byRequest = new WeakMap<Request, Call>();

  function note(list: Notice[], message: string): void {
    if (list.push({ at: Date.now(), url: page.url(), message: message.slice(0, 300) }) > MAX_NOTICES) list.shift();
  }

  function update(request: Request, change: Partial<Call>): void {
    Object.assign(byRequest.get(request) ?? {}, change);
  }

  function isRoutine({ url, method, type, sent }: Omit<Call, "isRoutine" | "mayBeLongPoll">): boolean {
    if (type !== "xhr" && type !== "fetch") return type === "ping";
    const path = withoutQuery(url);
    const kind = (text: string): string => text.replace(/\d+/g, "");
    const isAlike = (call: Call): boolean =>
      call.method === method && kind(call.url + call.sent) === kind(url + sent) && call.at > lastInput.at;
    const alike = calls.slice(-50).filter(isAlike);
    const wasLongPoll = (call: Call): boolean =>
      call.answeredAt === null && Date.now() - call.at > LONG_POLL_MS && kind(call.url) === kind(url);
    if (/cart|basket|bag|checkout/i.test(path)) return alike.length >= 2;
    return (
      alike.length >= 2 ||
      (method === "GET" && calls.slice(-200).some(wasLongPoll)) ||
      ROUTINE_NAME.test(new URL(path).pathname)
    );
  }

  page.on("request", (request) => {
    const [type, frame] = [request.resourceType(), request.frame()];
    if (!AWAITED_TYPES.has(type) || (type === "document" && frame === page.mainFrame())) return;
    const unanswered = { status: null, headers: {}, body: "", answeredAt: null, state: "pending" } as const;
    const sent = request.postDataBuffer()?.toString("utf8", 0, MOST_SENT) ?? "";
    const made = { at: Date.now(), url: request.url(), method: request.method(), sent, type, frame, ...unanswered };
    const earlier = calls.findLast(({ url }) => url === made.url);
    const mayBeLongPoll = earlier?.answeredAt === null && earlier.at < lastInput.at;
    const call: Call = { ...made, isRoutine: isRoutine(made), mayBeLongPoll };
    if (calls.push(call) > MAX_CALLS) calls.shift();
    byRequest.set(request, call);
  });
  page.on("response", async (response) => {
    const request = response.request();
    update(request, { status: response.status(), headers: response.headers(), answeredAt: Date.now() });
    if (response.status() < 400 || !byRequest.has(request)) return;
    update(request, { body: (await response.text().catch(() => "")).slice(0, 100_000) });
  });
  page.on("requestfinished", (request) => update(request, { state: "finished" }));
  page.on("requestfailed", (request) =>
    update(request, { state: "failed", wasAborted: /ABORTED/.test(request.failure()?.errorText ?? "") }),
  );
  page.on("pageerror", (error) => note(scriptErrors, `${error.name || "Error"}: ${error.message}`));
  page.on("dialog", (dialog) => {
    if (dialog.type() !== "beforeunload") note(alerts, dialog.message());
    // A question may be about age or cookies, so none is ever answered with yes.
    void (dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss()).catch(() => undefined);
  });

  function isAwaited(call: Call, now: number): boolean {
    if (call.state !== "pending" || call.isRoutine) return false;
    const isBackground = call.type === "xhr" || call.type === "fetch";
    return !isBackground || call.answeredAt === null || now - call.answeredAt < UNREAD_ANSWER_MS;
  }

  return {
    calls,
    alerts,
    scriptErrors,
    lastInput,
    awaitsCall(since, ageMs, matters = () => true) {
      const now = Date.now();
      return calls.some((call) => call.at >= Math.max(since, now - ageMs) && isAwaited(call, now) && matters(call));
    },
  };
}
