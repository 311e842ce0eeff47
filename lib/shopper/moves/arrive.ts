import { detectChallenge } from "@/lib/extract/challenge";
import { parsePage } from "@/lib/extract/page";
import { isPasswordPage } from "@/lib/extract/page-kind";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { look, watch } from "../browser/eyes";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { goTo, setValue, submitFormOf } from "../browser/hands";
import type { PageLoad } from "../browser/page-loads";
import { servedBody } from "../journal";
import { challengeObstacle, failureObstacle, statusObstacle } from "../obstacles";
import { PATIENCE, pauseBeforeSecondTry, type Shopper, Stopped } from "../shopper";
import { quote } from "../view/controls";
import { findAgeGate } from "../view/layers";
import { inputType } from "../view/names";
import { productOn } from "../view/product-page";
import { renderedHtml } from "../view/rendered-html";
import type { View } from "../view/view";

const CHALLENGE_WAIT_MS = 10_000;
const SECOND_TRY_FAILURES = /^(timeout|reset|bad_response|refused)$/;
/** Each load is judged once: null when it was fine. */
const verdicts = new WeakMap<PageLoad, Obstacle | null>();

/** A challenge gets some time to clear by itself. We never solve one. */
async function outwaitChallenge(shopper: Shopper, load: PageLoad, endsAt: number): Promise<View | null> {
  const { browser } = shopper;
  const limitMs = Math.max(0, endsAt - Date.now());
  const patience = { since: load.startedAt, limitMs, timerMs: CHALLENGE_WAIT_MS, quietMs: [limitMs, limitMs] } as const;
  const isMarked = (view: View): boolean => detectChallenge({ body: renderedHtml(view) }) !== null;
  const wasMarked = isMarked(await look(browser));
  browser.access.progress(shopper.journal.step, "Waiting for a bot check to clear by itself");
  const { view, found } = await watch(
    browser,
    patience,
    (now) => browser.loads.current() !== load || (wasMarked && !isMarked(now)),
  );
  return found ? view : null;
}

async function tryAgain(shopper: Shopper, load: PageLoad): Promise<View> {
  const { browser } = shopper;
  await pauseBeforeSecondTry(shopper);
  await goTo(browser, load.finalUrl);
  const view = await look(browser);
  Object.assign(browser.loads.current() ?? {}, { attempts: 2 });
  return view;
}

async function enterPassword(shopper: Shopper, view: View): Promise<View | null> {
  const { browser, journal } = shopper;
  const { wayIn, grant } = browser.access;
  const field = view.elements.find((element) => inputType(element) === "password");
  const isInTheClear = grant.url.startsWith("https:") && view.url.startsWith("http:");
  const wasTried = journal.log.moves.some((move) => move.kind === "enter-password");
  if (!wayIn.storefrontPassword || !field || isInTheClear || wasTried) return null;
  journal.move(view, { kind: "enter-password", summary: "Entered the store's password, which its owner gave us" });
  const [since, load] = [Date.now(), browser.loads.current()];
  await setValue(browser, field, wayIn.storefrontPassword);
  await submitFormOf(browser, field);
  return (await watch(browser, PATIENCE.page(since), () => browser.loads.current() !== load)).view;
}

function asksForPassword(view: View): boolean {
  const hasField = view.elements.some((element) => inputType(element) === "password");
  return hasField && isPasswordPage(parsePage(renderedHtml(view), view.url));
}

/** Gives either a later view to judge, or this load's obstacle, or null when it is fine. */
async function judgeLoad(
  shopper: Shopper,
  load: PageLoad,
  view: View,
  challengeEndsAt: number,
): Promise<View | Obstacle | null> {
  const { status, headers, failure, finalUrl: url } = load;
  const mayRepeat = load.attempts === 1 && load.method === "GET";
  if (failure) {
    return mayRepeat && SECOND_TRY_FAILURES.test(failure.kind)
      ? tryAgain(shopper, load)
      : failureObstacle(url, failure);
  }
  const challenge = detectChallenge({ status, headers, body: await servedBody(load, view) });
  if (challenge) return (await outwaitChallenge(shopper, load, challengeEndsAt)) ?? challengeObstacle(url, challenge);
  if (asksForPassword(view)) {
    const detail = `A password page stands at ${new URL(url).pathname}.`;
    return (await enterPassword(shopper, view)) ?? { kind: "password_page", url, detail };
  }
  if (status === null || status < 400) return null;
  return status >= 500 && mayRepeat ? tryAgain(shopper, load) : statusObstacle(url, status);
}

/** The tab shows an error, or nothing at all. */
export function hasLoadFailed({ loads }: GuardedBrowser): boolean {
  const load = loads.current();
  return load !== null && (load.failure !== null || (load.status ?? 0) >= 400);
}

export function throwAtAgeGate(view: View): void {
  const gate = findAgeGate(view);
  if (!gate) return;
  const detail = `An age gate shuts the way (“${quote(gate.text)}”). We never answer an age question.`;
  throw new Stopped({ kind: "age_gate", url: view.url, detail });
}

/** The page that the tab has come to, past any challenge that clears and any error that passes. Throws at a wall. */
export async function arrive(shopper: Shopper, arrived?: View): Promise<View> {
  const { loads } = shopper.browser;
  const challengeEndsAt = Date.now() + CHALLENGE_WAIT_MS;
  let view = arrived ?? (await look(shopper.browser));
  for (let load = loads.current(); load && !verdicts.has(load); load = loads.current()) {
    const outcome = await judgeLoad(shopper, load, view, challengeEndsAt);
    const isLaterView = outcome !== null && "elements" in outcome;
    if (isLaterView) view = outcome;
    verdicts.set(load, isLaterView ? null : outcome);
  }
  const load = loads.current();
  const obstacle = load && verdicts.get(load);
  if (obstacle) throw new Stopped(obstacle);
  // A product's page can be read behind an age gate, which then stops the add.
  if (findAgeGate(view) && !productOn(view)) throwAtAgeGate(view);
  return view;
}

export async function open(shopper: Shopper, url: string): Promise<View> {
  await goTo(shopper.browser, url);
  return arrive(shopper);
}
