import { detectChallenge } from "@/lib/extract/challenge";
import type { Failure } from "@/lib/run/exchange";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { NavigationRefused } from "./browser/eyes";
import type { GuardedBrowser } from "./browser/guarded-browser";
import type { Call } from "./browser/happenings";
import { ORDER_STOPPED } from "./ordering-addresses";
import { Stopped } from "./shopper";
import { quote, regionOf } from "./view/controls";
import { renderedHtml } from "./view/rendered-html";
import type { View } from "./view/view";

const STORE_FAILURES = /^(timeout|reset|bad_response|redirect_loop)$/;
/** After these, another control or another product would fare no better. */
const WALLS = /^(challenge|access_denied|sign_in|password_page|age_gate|robots_closed)$/;

export function isWall(obstacle: Obstacle): boolean {
  return WALLS.test(obstacle.kind);
}

export function pathOf(url: string): string {
  return quote(URL.parse(url)?.pathname ?? url, 80);
}

export function cannotTell(url: string, detail: string): Obstacle {
  return { kind: "environment", url, detail };
}

export function failureObstacle(url: string, failure: Failure): Obstacle {
  if (failure.kind === "robots_closed") return { kind: "robots_closed", url, detail: failure.message };
  const detail = `The page at ${pathOf(url)} did not load. ${failure.message}`;
  return { kind: STORE_FAILURES.test(failure.kind) ? "never_loaded" : "environment", url, detail };
}

export function statusObstacle(url: string, status: number, what = `The page at ${pathOf(url)}`): Obstacle {
  if (status === 429) return { ...cannotTell(url, `${what} answered 429: the store asked us to slow down.`), status };
  if (status === 401) return { kind: "sign_in", url, status, detail: `${what} answered 401: it asks for a sign-in.` };
  if (status === 403) return { kind: "access_denied", url, status, detail: `${what} answered 403: access was denied.` };
  return { kind: "error_response", url, status, detail: `${what} answered with error ${status}.` };
}

export function challengeObstacle(url: string, { vendor, marker }: { vendor: string; marker: string }): Obstacle {
  const detail = `A bot challenge (${vendor}, known by “${quote(marker)}”) stands at ${pathOf(url)}.`;
  return { kind: "challenge", url, vendor, detail };
}

/** The obstacle that a move ended on. Leaving the scope is none: that ends the whole run, so it is thrown on. */
export function obstacleOf(error: unknown): Obstacle {
  if (error instanceof Stopped) return error.obstacle;
  if (!(error instanceof NavigationRefused) || error.refusal.failure.kind === "out_of_scope") throw error;
  return failureObstacle(error.refusal.url, error.refusal.failure);
}

function callObstacle(browser: GuardedBrowser, call: Call): Obstacle | null {
  const what = `The page's request to ${pathOf(call.url)}`;
  const isOwn = browser.access.grant.inScope(call.url);
  const failure = call.state === "failed" ? browser.proxy.failureFor(call.url) : null;
  if (failure && !(isOwn && STORE_FAILURES.test(failure.kind))) {
    return cannotTell(
      call.url,
      `The page needed ${new URL(call.url).host}, which we could not reach. ${failure.message}`,
    );
  }
  if (!isOwn) return null;
  const challenge = call.status === null ? null : detectChallenge(call);
  if (challenge) return challengeObstacle(call.url, challenge);
  if (call.status !== null) return call.status >= 400 ? statusObstacle(call.url, call.status, what) : null;
  const isUnanswered = call.method !== "GET" && call.type !== "script";
  return isUnanswered ? { kind: "never_loaded", url: call.url, detail: `${what} got no answer.` } : null;
}

/** What went wrong behind the page from `since` on: the store's own errors first, as ours may be incidental. */
export function troubleBehind(browser: GuardedBrowser, view: View, since: number): Obstacle | null {
  const calls = browser.happenings.calls.filter((call) => call.at >= since && call.type !== "stylesheet");
  const obstacles = calls
    .toSorted((a, b) => Number(b.method !== "GET") - Number(a.method !== "GET"))
    .flatMap((call) => callObstacle(browser, call) ?? []);
  const drawn = detectChallenge({ body: renderedHtml(view) });
  if (drawn) return challengeObstacle(view.url, drawn);
  return obstacles.find((obstacle) => obstacle.kind !== "environment") ?? obstacles[0] ?? null;
}

export function scriptErrorSince(browser: GuardedBrowser, view: View, since: number): Obstacle | null {
  const error = browser.happenings.scriptErrors.findLast(({ at }) => at >= since);
  return error
    ? { kind: "script_error", url: view.url, detail: `The page's script failed with “${quote(error.message)}”.` }
    : null;
}

/** A frame from another site that we blocked, and that is large enough to have held what we were looking for. */
export function blockedFrameOn(browser: GuardedBrowser, view: View, leastArea: number): Obstacle | null {
  const load = browser.loads.current();
  const blocked = browser.gate.refusals.filter(
    ({ inOurTab, at, failure }) => !inOurTab && at >= (load?.startedAt ?? 0) && failure.kind !== "request_cap",
  );
  const frame = view.elements.find((element) => {
    const isEmpty = element.tag === "iframe" && element.isVisible && element.children.length === 0;
    return isEmpty && regionOf(element) === "main" && element.box.width * element.box.height >= leastArea;
  });
  const refusal = frame && (blocked.find(({ url }) => url === frame.attribute("src")) ?? blocked[0]);
  if (!refusal) return null;
  if (refusal.failure.kind === "robots_closed") return failureObstacle(refusal.url, refusal.failure);
  return cannotTell(
    view.url,
    `Part of the page is a frame from ${URL.parse(refusal.url)?.host}, which we may not open.`,
  );
}

/** A request that we held back, or a page that we stopped loading, may be why the walk got no further. */
export function excuseIfCutShort(browser: GuardedBrowser, obstacle: Obstacle): Obstacle {
  const order = browser.gate.refusals.find(({ failure }) => failure.message === ORDER_STOPPED);
  if (order) return cannotTell(order.url, `The way on led to ${pathOf(order.url)}. ${ORDER_STOPPED}`);
  const tooLarge = browser.loads.all.find((load) => load.failure?.kind === "too_large");
  if (tooLarge?.failure) return failureObstacle(tooLarge.finalUrl, tooLarge.failure);
  const capped = browser.loads.all.findLast((load) => load.state === "capped");
  if (!capped || !/^(no_.+|cart_empty|script_error|overlay)$/.test(obstacle.kind)) return obstacle;
  const detail = `We stopped waiting for ${pathOf(capped.finalUrl)} before it had finished loading, and could go no further.`;
  return cannotTell(capped.finalUrl, detail);
}
