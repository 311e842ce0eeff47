import { toneOf } from "@/lib/checks/judge/messages";
import type { Attempt, Goal, Wall } from "@/lib/run/attempt";
import type { Action, Traffic, Wait } from "../action";
import { look, watch } from "../browser/eyes";
import { stir } from "../browser/hands";
import type { PageLoad } from "../browser/page-loads";
import { appearedAt } from "../read/news";
import type { Shopper } from "../shopper";
import { excerpt } from "../view/controls";
import type { View } from "../view/view";
import { arrive, drawnChallenge } from "./arrive";
import { PATIENCE } from "./patience";
import type { Deed } from "./perform";

/** What came of an action. */
export interface Sequel {
  view: View;
  isMet: boolean;
  hasActed: boolean;
  sign: Attempt["sign"];
  wall: Wall | null;
}

const stirred = new WeakSet<PageLoad>();

/** Watches what follows one action. */
class Follower {
  sign: Attempt["sign"];
  private readonly before: View;

  constructor(
    private readonly shopper: Shopper,
    private readonly action: Action,
    private readonly deed: Deed,
  ) {
    this.before = shopper.view;
  }

  hasActed(view: View): boolean {
    const { loads, happenings, gate } = this.shopper.browser;
    const { at } = this.deed;
    return (
      (loads.all.at(-1)?.startedAt ?? 0) >= at ||
      gate.refusals.some((refusal) => refusal.at >= at && refusal.inOurTab) ||
      happenings.calls.some(
        (call) => call.at >= at && !call.isRoutine && call.type !== "script" && call.type !== "stylesheet",
      ) ||
      view.activities.some(
        ({ storage, socketSentAt }, place) => socketSentAt >= at || storage !== this.before.activities[place]?.storage,
      )
    );
  }

  /** The first one counts, as a message may be gone again by the time that the page is at rest. */
  noteSign(view: View): void {
    const { browser, hasLoadFailed } = this.shopper;
    const { at } = this.deed;
    if (this.sign || !this.action.signIn || hasLoadFailed) return;
    const alert = browser.happenings.alerts.find((each) => each.at >= at && toneOf(each.message) === "cheer");
    const shown = this.action.signIn(view);
    const sign = alert
      ? { words: `the page said “${excerpt(alert.message)}”`, at: alert.at }
      : shown && { ...shown, at: appearedAt(shown.element, view, at) };
    if (sign) this.sign = { words: sign.words, ms: Math.max(0, sign.at - at - browser.gate.heldMsSince(at)) };
  }

  private trafficAt(view: View, since: number): Traffic {
    const { loads, happenings } = this.shopper.browser;
    const { at, load } = this.deed;
    return {
      hasLoaded: loads.current() !== load,
      hasActed: this.hasActed(view),
      hasSign: this.sign !== undefined,
      hasSpoken:
        happenings.alerts.some((alert) => alert.at >= at) ||
        view.activities.some(({ invalidField }) => (invalidField?.at ?? 0) >= at),
      awaits: (ageMs, matters) => happenings.awaitsCall(since, ageMs, matters),
    };
  }

  /** Nothing more will come of an error page, or of a page that we stopped unsent. */
  private isCutOff(): boolean {
    const { browser, hasLoadFailed } = this.shopper;
    return hasLoadFailed || browser.gate.refusals.some(({ at, inOurTab }) => inOurTab && at >= this.deed.at);
  }

  async await({ patience, fromLoad, until }: Wait): Promise<{ view: View; isMet: boolean }> {
    const since = fromLoad ? this.shopper.openedAt : this.deed.at;
    const { view, found } = await watch(this.shopper.browser, PATIENCE[patience](since), (now) => {
      this.noteSign(now);
      return this.isCutOff() ? "cut off" : Boolean(until?.(now, this.trafficAt(now, since))) && "met";
    });
    return { view, isMet: found === "met" };
  }
}

/** Speed plug-ins hold every script of a page back until the pointer moves on it. */
async function stirOnce({ browser }: Shopper): Promise<boolean> {
  const load = browser.loads.current();
  if (!load || stirred.has(load) || browser.isLocked) return false;
  stirred.add(load);
  await stir(browser);
  return true;
}

/** Waits for what the action is meant to bring about, past any error that passes and any challenge that clears. */
export async function follow(shopper: Shopper, goal: Goal, action: Action, deed: Deed): Promise<Sequel> {
  const { browser } = shopper;
  const follower = new Follower(shopper, action, deed);
  const waits = deed.result === "done" ? (action.waits ?? []) : [];
  const isUntouched =
    waits.length === 0 && (action.kind === "look" || action.kind === "ask" || deed.result === "denied");
  let [view, isMet, wall] = [shopper.view, false, null as Wall | null];
  if (action.kind === "open" && deed.result === "done") shopper.openedAt = deed.at;
  for (let rounds = 0; rounds < 3; rounds += 1) {
    await browser.loads.untilSettled();
    await stirOnce(shopper);
    if (waits.length === 0 && !isUntouched) view = await look(browser);
    for (const wait of waits) ({ view, isMet } = await follower.await(wait));
    const arrival = await arrive(shopper, view);
    const isNewPage = arrival.view !== view;
    ({ view, wall } = arrival);
    if (wall || shopper.hasLoadFailed || !(((await stirOnce(shopper)) && !isMet) || isNewPage)) break;
  }
  const mayBeWalled =
    !wall &&
    !isMet &&
    deed.result === "done" &&
    waits.length > 0 &&
    (goal === "find" || (action.signIn && !follower.sign));
  if (mayBeWalled) ({ view, wall } = await drawnChallenge(shopper, view));
  if (!wall && deed.result === "done") follower.noteSign(view);
  const hasMoved = browser.loads.current() !== deed.load || view.url !== shopper.view.url;
  if (hasMoved && action.kind !== "look") shopper.openedAt = deed.at;
  return {
    view,
    isMet,
    wall,
    sign: wall ? undefined : follower.sign,
    hasActed: deed.result === "done" && follower.hasActed(view),
  };
}
