import { isOnwardPress } from "@/lib/checks/judge/checkout-form";
import { PROCESSOR_LIST_VERSION, processorFor } from "@/lib/net/processors";
import type { Attempt } from "@/lib/run/attempt";
import { usedControlSchema } from "@/lib/run/controls";
import type { Action, Outcome } from "../action";
import { lock } from "../browser/guarded-browser";
import { NavigationRefused, type Refusal } from "../browser/navigation-gate";
import { timestamp } from "../journal";
import { departureFrom, isPastCart } from "../permits/past-cart";
import { readCart } from "../read/cart";
import { isCartPage } from "../read/cart-place";
import { onwardKindOf } from "../read/checkout-controls";
import { findModal } from "../read/layers";
import { productOn } from "../read/product-page";
import type { Shopper } from "../shopper";
import { attemptOf, type Turn } from "./attempt";

/** A refused navigation toward a payment processor, on an add or checkout click. The list grants nothing at any other. */
function handoffAmong({ browser }: Shopper, refusals: Refusal[], action: Action): Refusal | undefined {
  if (action.kind !== "press" || !/^(add|checkout|continue-as-guest)$/.test(action.purpose)) return undefined;
  const frame = browser.documents.get(action.control.document)?.frame;
  const isOfControl = ({ inOurTab, url }: Refusal): boolean =>
    inOurTab ||
    browser.happenings.calls.some((call) => call.url === url && call.frame === frame && call.type === "document");
  return refusals.find((refusal) => processorFor(refusal.url) && isOfControl(refusal));
}

/** Notes a handoff, and throws where our tab was about to leave the store in any other way. */
function noteLeaving(shopper: Shopper, { action, deed }: Turn, attempt: Attempt): void {
  const { browser } = shopper;
  const leaving = browser.gate.refusals
    .slice(browser.refusalsSeen)
    .filter(({ failure }) => failure.kind === "out_of_scope");
  browser.refusalsSeen = browser.gate.refusals.length;
  const handoff = handoffAmong(
    shopper,
    leaving.filter(({ at }) => at >= deed.at),
    action,
  );
  const left = leaving.find(({ inOurTab }) => inOurTab);
  // A guess that would leave, such as a banner's, was only a wrong guess.
  if (!handoff && left && !browser.isLocked && attempt.control?.is_identified !== false)
    throw new NavigationRefused(left);
  if (!handoff) return;
  const host = new URL(handoff.url).hostname;
  attempt.handoff = { host, list_version: PROCESSOR_LIST_VERSION };
  attempt.sign = {
    words: `the store handed off to ${host}`,
    ms: Math.max(0, handoff.at - deed.at - browser.gate.heldMsSince(deed.at)),
  };
}

/** Any press in a cart that is not known to stay there may lead on from it. A product's page, opened anew, begins again. */
function noteDeparture({ item, departures }: Shopper, { action, before, sequel }: Turn, attempt: Attempt): void {
  if (action.kind === "open" && productOn(sequel.view)) departures.length = 0;
  if (action.kind !== "press" || !item || isPastCart(before, item, action.control, departures)) return;
  // A dialog that lies over a cart, and is not the cart, is only in the way.
  const [modal, line] = [findModal(before), readCart(before, item)?.lines[0]];
  if (
    departures.length === 0 &&
    line &&
    modal?.contains(action.control) &&
    !modal.contains(line.element) &&
    !attempt.has_acted
  )
    return;
  const kind = onwardKindOf(action.control);
  const leavesCart =
    kind !== null &&
    (kind === "checkout" || isCartPage(before) || (kind !== "unknown" && readCart(before, item) !== null));
  if (isOnwardPress(attempt) || leavesCart) departures.push(departureFrom(before, item, action.control));
}

/** Writes a turn down: as an attempt for the judge, and as a move of the journey for the owner. */
export async function record(shopper: Shopper, turn: Turn): Promise<Outcome> {
  const { action, permit, before, deed, sequel } = turn;
  const { browser, journal } = shopper;
  const attempt = attemptOf(shopper, turn);
  const isDone = deed.result === "done";
  shopper.attempts.push(attempt);
  if (permit && isDone) shopper.requests.begin(attempt, deed.at);
  shopper.requests.refresh(sequel.view);
  if (isDone) noteDeparture(shopper, turn, attempt);
  if (isDone && action.purpose !== "look" && action.summary !== "") {
    const summary = action.by === "model" ? `${action.summary}, on a model's advice` : action.summary;
    journal.move(before, {
      kind: action.purpose,
      summary,
      control: usedControlSchema.nullable().parse(attempt.control),
      screenshot: deed.screenshot ?? null,
      at: timestamp(deed.at),
    });
  }
  noteLeaving(shopper, turn, attempt);
  if (attempt.handoff || attempt.order_seen) {
    shopper.isOver = true;
    lock(browser);
  }
  if (action.keepsPage) await journal.visit(sequel.view);
  const hasLoaded = browser.loads.current() !== deed.load;
  return {
    attempt,
    before,
    view: sequel.view,
    isMet: sequel.isMet,
    hasLoaded,
    covering: deed.covering ?? null,
    advice: deed.advice ?? null,
  };
}
