import { withoutQuery } from "@/lib/extract/url";
import type { Attempt, RequestRecord } from "@/lib/run/attempt";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { pathOf } from "../wording";
import { undecided } from "./obstacles";

const STORE_FAILURES = /^(timeout|reset|bad_response|redirect_loop)$/;

export function hasFailed({ status, failure, is_held }: RequestRecord): boolean {
  return !is_held && (failure !== null || (status ?? 0) >= 400);
}

/** One of the page's own scripts or calls failed in a way that may pass, and may have been what the page lacks. */
export function hasFaltered({ requests }: Attempt): boolean {
  return requests.some(
    (each) =>
      each.is_own && each.kind !== "page" && each.about !== "aside" && hasFailed(each) && (each.status ?? 500) >= 429,
  );
}

/** The store took a write that belongs to the purchase. */
export function wasAccepted({ requests }: Attempt): boolean {
  return requests.some(
    ({ is_own, method, about, status }) => is_own && method !== "GET" && about === "purchase" && (status ?? 500) < 400,
  );
}

/** The store turned down what we sent. That is judged by its message, and not as an error. */
export function isRefusal({ status, method }: RequestRecord): boolean {
  return method !== "GET" && (status === 400 || status === 409 || status === 422);
}

/** The failed request that belongs to this action. One from a widget, a beacon or a loyalty call explains nothing. */
export function ownFailureIn({ requests, goal }: Attempt): RequestRecord | undefined {
  const page = requests.findLast(({ kind }) => kind === "page");
  if (page && hasFailed(page)) return page;
  const calls = requests.filter(({ kind, is_own, about }) => kind === "call" && is_own && about !== "aside");
  const failed = calls.filter(hasFailed);
  const writes = calls.filter(({ method }) => method !== "GET");
  const isUnexplained = ({ status }: RequestRecord): boolean => status !== 401 && status !== 403 && status !== 404;
  // What a page loads behind a list has no name that we could know it by.
  if (goal === "find") return failed.find(isUnexplained) ?? failed.find(({ about }) => about === "purchase");
  return (
    // The first write is the action's own. What fails after that one was taken is an app's.
    [writes.find(({ about }) => about === "purchase")].find((write) => write && hasFailed(write)) ??
    (goal === "add" ? undefined : failed.find(({ about, method }) => about === "purchase" && method !== "GET")) ??
    (!page && writes.every(hasFailed)
      ? writes.find((write) => write.status !== 401 && write.status !== 403)
      : undefined) ??
    failed.find((call) => call.about === "purchase" && call.method === "GET" && isUnexplained(call))
  );
}

function isSameFailure(first: RequestRecord, second: RequestRecord): boolean {
  const address = ({ url }: RequestRecord): string => withoutQuery(url).replace(/[\w-]*\d[\w-]*(?=\/|$)/g, "");
  const kindOf = ({ status }: RequestRecord): number => (status === null || status >= 500 ? 500 : status);
  return first.method === second.method && address(first) === address(second) && kindOf(first) === kindOf(second);
}

function describe({ url, kind, status, failure }: RequestRecord): Obstacle {
  const what = kind === "page" ? `The page at ${pathOf(url)}` : `The page's request to ${pathOf(url)}`;
  if (failure?.kind === "robots_closed") return { kind: "robots_closed", url, detail: failure.message };
  if (failure || status === null) {
    const detail = `${what} ${kind === "page" ? "did not load" : "got no answer"}. ${failure?.message}`;
    return { kind: STORE_FAILURES.test(failure?.kind ?? "") ? "never_loaded" : "environment", url, detail };
  }
  if (status === 429) return { ...undecided(url, `${what} answered 429: the store asked us to slow down.`), status };
  if (status === 401) return { kind: "sign_in", url, status, detail: `${what} answered 401: it asks for a sign-in.` };
  if (status === 403) return { kind: "access_denied", url, status, detail: `${what} answered 403: access was denied.` };
  return { kind: "error_response", url, status, detail: `${what} answered with error ${status}.` };
}

/** The error that the last of these tries at one thing ended on. It is the store's only when it came twice. */
export function errorIn(tries: readonly Attempt[]): Obstacle | null {
  const last = tries.at(-1);
  const failed = last && ownFailureIn(last);
  if (!failed || isRefusal(failed)) return null;
  const obstacle = describe(failed);
  if (obstacle.kind === "robots_closed" || obstacle.kind === "environment") return obstacle;
  const alike = tries.flatMap((attempt) => ownFailureIn(attempt) ?? []).filter((each) => isSameFailure(each, failed));
  if (alike.reduce((sum, { tries: count }) => sum + count, 0) >= 2) return obstacle;
  return undecided(obstacle.url, `${obstacle.detail} We saw that only once, which proves nothing.`);
}

/** A script or a call that the page needed, and that failed for a reason that may be ours or may pass. */
export function hitchIn(attempts: readonly Attempt[]): Obstacle | null {
  const isHitch = ({ is_own, failure, status, kind }: RequestRecord): boolean =>
    is_own ? status === 429 || (kind === "script" && (failure !== null || (status ?? 0) >= 500)) : failure !== null;
  const failed = attempts
    .flatMap(({ requests }) => requests)
    .find((each) => hasFailed(each) && each.about !== "aside" && isHitch(each));
  if (!failed) return null;
  const needed = failed.is_own ? pathOf(failed.url) : URL.parse(failed.url)?.host;
  const why = failed.failure?.message ?? `It answered ${failed.status}.`;
  return undecided(failed.url, `The page needed ${needed}, which we could not get. ${why}`);
}

/** An error that a press's own handler threw, twice, with nothing following. */
export function handlerErrorIn(presses: readonly Attempt[]): Obstacle | null {
  const thrown = presses.filter(({ handler_error, sign }) => handler_error && !sign);
  const last = thrown.at(-1);
  if (thrown.length < 2 || !last) return null;
  return {
    kind: "script_error",
    url: last.before.url,
    detail: `The page's script failed with “${last.handler_error}”.`,
  };
}
