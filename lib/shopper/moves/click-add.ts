import type { Confirmation, Obstacle } from "@/lib/run/walk-evidence";
import { watch } from "../browser/eyes";
import { obstacleOf, scriptErrorSince, troubleBehind } from "../obstacles";
import { CONFIRM_LIMIT_MS, PATIENCE, type Shopper } from "../shopper";
import type { AddControl } from "../view/add-controls";
import { findSignIn } from "../view/checkout-form";
import { quote } from "../view/controls";
import type { PageElement } from "../view/element";
import { findConfirmation, findFollowUp } from "../view/follow-up";
import { appearedAt, findAddSign, findComplaint, isCheerful, type Sign } from "../view/news";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { arrive, hasLoadFailed } from "./arrive";
import { expectingHandoff } from "./handoff";
import { labelOf, press } from "./press";

/** What followed one click on an add control, before the cart has been asked. */
export interface AddClick extends Confirmation {
  at: number;
  before: View;
  after: View;
  /** It sent nothing and stored nothing, so the cart is known to be as it was. */
  isInert: boolean;
  /** It sent or stored something, so the cart does not live in the page's memory alone. */
  outlastsPage: boolean;
  /** What the store did that would explain an empty cart. */
  trouble: Obstacle | null;
}

type TimedSign = Sign & { at: number };

const DEFERRED_SEND_MS = 3000;

function signOf(shopper: Shopper, before: View, after: View, item: WantedItem, since: number): TimedSign | null {
  const alert = shopper.browser.happenings.alerts.find(({ at, message }) => at >= since && isCheerful(message));
  if (alert) return { words: `the page said “${quote(alert.message)}”`, element: null, at: alert.at };
  const sign = findAddSign(before, after, item);
  return sign && { ...sign, at: appearedAt(sign.element, after, since) };
}

function complaintOf(shopper: Shopper, before: View, after: View, since: number): Obstacle | null {
  const alert = shopper.browser.happenings.alerts.find(({ at, message }) => at >= since && !isCheerful(message));
  const message = alert?.message ?? findComplaint(before, after)?.text;
  return message ? { kind: "store_message", url: after.url, detail: `The store answered “${quote(message)}”.` } : null;
}

function troubleAfter(shopper: Shopper, before: View, after: View, since: number): Obstacle | null {
  const { browser } = shopper;
  const signIn = findSignIn(before) ? null : findSignIn(after);
  if (signIn)
    return { kind: "sign_in", url: after.url, detail: "The store asked for a sign-in before it would add the item." };
  const behind = troubleBehind(browser, after, since);
  const storeFault = behind?.kind === "environment" && behind.status !== 429 ? null : behind;
  return storeFault ?? scriptErrorSince(browser, after, since) ?? complaintOf(shopper, before, after, since) ?? behind;
}

/**
 * Clicks once, answers what the control may ask in return, and watches for the first sign of success or failure.
 * `hasFailedBefore` says that the same click left the cart empty, so a dialog that it opens may be waiting for a yes.
 */
export async function clickAdd(
  shopper: Shopper,
  before: View,
  { element }: AddControl,
  item: WantedItem,
  hasFailedBefore = false,
): Promise<AddClick> {
  const click = await clickAndWatch(shopper, before, element, item);
  if (click.trouble) return click;
  const asked = click.isInert ? findFollowUp(before, click.after, item) : null;
  const followUp = asked ?? (hasFailedBefore ? findConfirmation(before, click.after) : null);
  if (!followUp) return click;
  const second = await clickAndWatch(shopper, click.after, followUp, item);
  return second.isInert && !asked ? { ...click, after: second.after } : second;
}

async function clickAndWatch(
  shopper: Shopper,
  before: View,
  control: PageElement,
  item: WantedItem,
): Promise<AddClick> {
  const { browser } = shopper;
  const { happenings, loads, gate } = browser;
  const loadsBefore = loads.all.length;
  const summary = `Clicked ${labelOf(control, "the add button")}`;
  const at = await press(shopper, before, control, { kind: "add", summary, isPictured: true });
  const hasActed = (view: View): boolean =>
    loads.all.length > loadsBefore ||
    happenings.calls.some((call) => call.at >= at && call.type !== "script") ||
    view.activities.some(
      ({ storage, channel }, place) => storage !== before.activities[place]?.storage || channel === "socket",
    );
  const hasEnded = (view: View): boolean =>
    hasLoadFailed(browser) ||
    (!happenings.awaitsCall(at, CONFIRM_LIMIT_MS) && complaintOf(shopper, before, view, at) !== null);
  const signIn = (view: View): TimedSign | null => signOf(shopper, before, view, item, at);

  const follow = async (): Promise<{ after: View; early: TimedSign | null }> => {
    const { view } = await watch(browser, PATIENCE.confirmation(at), (now) => signIn(now) ?? hasEnded(now));
    const early = signIn(view);
    if (!early || hasActed(view)) return { after: view, early };
    // A page may cheer first and send a moment later. Leaving for the cart now would lose the add.
    return {
      after: (await watch(browser, { ...PATIENCE.reaction(at), timerMs: DEFERRED_SEND_MS }, hasActed)).view,
      early,
    };
  };
  const followed = await expectingHandoff(shopper, { control, at, on: "add" }, follow());
  const arrival = await arrive(shopper, followed.after).catch(obstacleOf);
  const [after, wall] = "elements" in arrival ? [arrival, null] : [followed.after, arrival];
  const sign = wall ? null : (followed.early ?? signIn(after));
  return {
    at,
    before,
    after,
    confirm_ms: sign && Math.max(0, sign.at - at - gate.heldMsSince(at)),
    sign: sign?.words ?? null,
    isInert: sign === null && !hasActed(after),
    outlastsPage: hasActed(after),
    trouble: wall ?? troubleAfter(shopper, before, after, at),
  };
}
