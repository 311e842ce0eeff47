import { detectChallenge } from "@/lib/extract/challenge";
import { parsePage } from "@/lib/extract/page";
import { isSamePage } from "@/lib/extract/page-address";
import { isPasswordPage } from "@/lib/extract/page-kind";
import { refreshTarget } from "@/lib/extract/refresh";
import { retryAfterMs } from "@/lib/extract/retry-after";
import { LIMITS } from "@/lib/net/limits";
import type { Wall } from "@/lib/run/attempt";
import { look, watch } from "../browser/eyes";
import { goTo, loadAgain, setValue, submitFormOf } from "../browser/hands";
import type { PageLoad } from "../browser/page-loads";
import { servedBody } from "../journal";
import { formsOf, type PageForm } from "../read/checkout-form";
import { renderedHtml } from "../read/rendered-html";
import type { Shopper } from "../shopper";
import { inputType } from "../view/names";
import type { View } from "../view/view";
import { PATIENCE, pause } from "./patience";

interface Arrival {
  view: View;
  wall: Wall | null;
}

const CHALLENGE_WAIT_MS = 10_000;
const PASSING_FAILURES = /^(timeout|reset|bad_response|refused)$/;
const MOST_TRIES_AT_429 = 3;
const UNSTATED_429_MS = 3000;
const MOST_LOADS = 8;

/** Each load is dealt with once: null when it stood at no wall. */
const walls = new WeakMap<PageLoad, Wall | null>();

function markerOn(view: View): ReturnType<typeof detectChallenge> {
  return detectChallenge({ body: renderedHtml(view) });
}

/** A challenge gets some time to clear by itself. We never solve one. */
async function outwaitChallenge({ browser, journal }: Shopper, view: View, endsAt: number): Promise<View | null> {
  const load = browser.loads.current();
  const limitMs = Math.max(0, endsAt - Date.now());
  const patience = {
    since: load?.startedAt ?? 0,
    limitMs,
    timerMs: CHALLENGE_WAIT_MS,
    quietMs: [limitMs, limitMs],
  } as const;
  const wasMarked = markerOn(view) !== null;
  browser.access.progress(journal.step, "Waiting for a bot check to clear by itself");
  const watched = await watch(
    browser,
    patience,
    (now) => browser.loads.current() !== load || (wasMarked && !markerOn(now)),
  );
  return watched.found ? watched.view : null;
}

/** A challenge that a script has drawn into the page. */
export async function drawnChallenge(shopper: Shopper, view: View): Promise<Arrival> {
  const challenge = view.derive(markerOn);
  const cleared = challenge ? await outwaitChallenge(shopper, view, Date.now() + CHALLENGE_WAIT_MS) : view;
  return cleared || !challenge
    ? { view: cleared ?? view, wall: null }
    : { view, wall: { kind: "challenge", vendor: challenge.vendor, quote: challenge.marker } };
}

/** How long to pause before loading the page again; null when it is not worth another try. */
function pauseBeforeRetry(shopper: Shopper, { method, status, headers, failure, attempts }: PageLoad): number | null {
  if (method !== "GET") return null;
  if (status === 429) {
    const ms = Math.max(retryAfterMs(headers, Date.now()) ?? UNSTATED_429_MS, LIMITS.secondTryPauseMs);
    return attempts < MOST_TRIES_AT_429 && !shopper.isOutOfTime(ms) && ms <= 60_000 ? ms : null;
  }
  const mayPass = failure ? PASSING_FAILURES.test(failure.kind) : (status ?? 0) >= 500;
  return mayPass && attempts === 1 ? LIMITS.secondTryPauseMs : null;
}

async function tryAgain({ browser }: Shopper, load: PageLoad, pauseMs: number): Promise<View> {
  await pause(browser, pauseMs);
  await loadAgain(browser, load.finalUrl);
  const view = await look(browser);
  Object.assign(browser.loads.current() ?? {}, { attempts: load.attempts + 1, url: load.url });
  return view;
}

/** A script that never arrives holds up all that come after it, so the page is loaded once more without it. */
async function loadWithoutHungFiles({ browser }: Shopper, load: PageLoad): Promise<View> {
  for (const url of load.heldUpBy) browser.gate.hung.add(url);
  await loadAgain(browser, load.finalUrl);
  return look(browser);
}

async function enterPassword(shopper: Shopper, view: View, wanted: PageLoad): Promise<View | Wall> {
  const { browser, journal, keeper } = shopper;
  const { wayIn, grant } = browser.access;
  const field = view.elements.find((element) => inputType(element) === "password");
  const isInTheClear = grant.url.startsWith("https:") && view.url.startsWith("http:");
  const password = wayIn.storefrontPassword;
  if (!password || !field || isInTheClear) return { kind: "password_page", quote: "" };
  if (journal.log.moves.some(({ kind }) => kind === "enter-password"))
    return { kind: "way_in_refused", quote: "the storefront password" };
  journal.move(view, { kind: "enter-password", summary: "Entered the store's password, which its owner gave us" });
  const since = Date.now();
  const entered = await keeper.except(
    ({ url }) => grant.inScope(url),
    async () => {
      await setValue(browser, field, password);
      await submitFormOf(browser, field);
      return (
        await watch(browser, PATIENCE.page(since), (now) => browser.loads.current() !== wanted || !asksForPassword(now))
      ).view;
    },
  );
  if (asksForPassword(entered)) return { kind: "way_in_refused", quote: "the storefront password" };
  if (wanted.firstMethod !== "GET" || isSamePage(entered.url, wanted.url)) return entered;
  await goTo(browser, wanted.url);
  return look(browser);
}

function asksForPassword(view: View): boolean {
  const hasField = view.elements.some((element) => inputType(element) === "password");
  const asksWho = ({ members }: PageForm): boolean =>
    members.length > 1 && members.some((field) => inputType(field) === "password");
  return hasField && !formsOf(view).some(asksWho) && isPasswordPage(parsePage(renderedHtml(view), view.url));
}

/** A `<meta>` refresh is a redirect, and is followed without its delay. */
async function followRefresh({ browser }: Shopper, view: View, load: PageLoad): Promise<View | null> {
  const refreshes =
    "refresh" in load.headers || view.elements.some((meta) => /^refresh$/i.test(meta.attribute("http-equiv")));
  const url = refreshes && refreshTarget({ ...load, body: await servedBody(load, view) }, view.url);
  if (!url || isSamePage(url, view.url)) return null;
  if (browser.loads.current() === load && !browser.loads.isLoading()) await goTo(browser, url);
  const { view: next, found } = await watch(
    browser,
    PATIENCE.page(load.startedAt),
    () => browser.loads.current() !== load,
  );
  return found ? next : null;
}

/** Gives a later view to deal with, or this load's wall, or null when it is as good as it will get. */
async function dealWith(
  shopper: Shopper,
  load: PageLoad,
  view: View,
  challengeEndsAt: number,
): Promise<View | Wall | null> {
  const { status, headers, failure } = load;
  const challenge = failure ? null : detectChallenge({ status, headers, body: await servedBody(load, view) });
  if (challenge) {
    return (
      (await outwaitChallenge(shopper, view, challengeEndsAt)) ?? {
        kind: "challenge",
        vendor: challenge.vendor,
        quote: challenge.marker,
      }
    );
  }
  if (asksForPassword(view)) return enterPassword(shopper, view, load);
  if (status === 401 && "www-authenticate" in headers && shopper.browser.access.wayIn.basic) {
    return { kind: "way_in_refused", quote: "the user name and password" };
  }
  const pauseMs = pauseBeforeRetry(shopper, load);
  if (pauseMs !== null) return tryAgain(shopper, load, pauseMs);
  const isHeldUp = load.state === "capped" && load.method === "GET" && load.heldUpBy.length > 0;
  return isHeldUp && !shopper.isOutOfTime() ? loadWithoutHungFiles(shopper, load) : followRefresh(shopper, view, load);
}

/** The page that the tab has come to, past any challenge that clears and any error that passes. */
export async function arrive(shopper: Shopper, arrived: View): Promise<Arrival> {
  const { loads } = shopper.browser;
  const challengeEndsAt = Date.now() + CHALLENGE_WAIT_MS;
  let view = arrived;
  for (let load = loads.current(), count = 0; load && !walls.has(load); load = loads.current(), count += 1) {
    const outcome = count < MOST_LOADS ? await dealWith(shopper, load, view, challengeEndsAt) : null;
    const isLaterView = outcome !== null && "elements" in outcome;
    if (isLaterView) view = outcome;
    walls.set((!isLaterView && outcome && loads.current()) || load, isLaterView ? null : outcome);
  }
  const load = loads.current();
  return { view, wall: (load && walls.get(load)) ?? null };
}
