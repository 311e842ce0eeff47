import { foldWords } from "@/lib/lexicon/phrases";
import { look, settle } from "../browser/eyes";
import { setValue } from "../browser/hands";
import { arrive } from "../moves/arrive";
import { expectingHandoff } from "../moves/handoff";
import { findAgain, labelOf, press } from "../moves/press";
import { isWall, pathOf, troubleBehind } from "../obstacles";
import { PATIENCE, Stopped } from "../shopper";
import { findSignIn, formsOf } from "../view/checkout-form";
import { isDisabled, quote } from "../view/controls";
import type { PageElement } from "../view/element";
import { captionOf, tickTarget } from "../view/fields";
import { findComplaint } from "../view/news";
import { selectValues } from "../view/option-values";
import {
  type ControlMeaning,
  findStopPoint,
  isInSignIn,
  isRadio,
  meaningOf,
  pressables,
  shownFields,
} from "./checkout-rules";
import { detailFor } from "./test-details";
import { Refused, type Trip } from "./trip";

export interface Entry {
  ref: number;
  text: string;
}

const REFUSALS: Record<Exclude<ControlMeaning, "forward" | "delivery" | "unknown">, string> = {
  orders: "It may place an order.",
  pays: "It is a way to pay.",
  signs_in: "It signs in or makes an account.",
  code: "It uses a code.",
  leaves: "It is no step forward in the checkout.",
};

/** What to set a field to. Throws for any field but a contact or delivery one, and for any text but the test details. */
function permittedValue({ view, details }: Trip, field: PageElement, text: string): string {
  const detail = isInSignIn(view, field) ? null : detailFor(field);
  if (!detail)
    throw new Refused(`“${quote(captionOf(field), 60)}” is no contact or delivery field, so nothing goes into it.`);
  if (field.tag !== "select") {
    if (!Object.values(details).includes(text)) throw new Refused("Only the test details may be typed.");
    return text;
  }
  const option = selectValues(field).find(({ label }) => foldWords(label) === foldWords(text));
  if (!option) throw new Refused(`“${quote(captionOf(field), 60)}” offers no such choice.`);
  return option.element.state.value ?? "";
}

/** No key is ever pressed in a checkout, so Enter cannot send a form. */
export async function fillFields(trip: Trip, entries: readonly Entry[]): Promise<string> {
  const { browser } = trip.shopper;
  const fields = shownFields(trip.view);
  const typing = entries.map(({ ref, text }) => {
    const field = fields.find(({ index }) => index === ref);
    if (!field) throw new Refused(`There is no field ${ref} on the page.`);
    return { field, value: permittedValue(trip, field, text) };
  });
  trip.since = Date.now();
  trip.hasGivenDetails = true;
  for (const { field, value } of typing) await setValue(browser, field, value);
  trip.view = await arrive(trip.shopper, await settle(browser, PATIENCE.reaction(trip.since)));
  return `Filled in ${quote(typing.map(({ field }) => captionOf(field) || "a field").join(", "), 200)} with test details.`;
}

/** After a step forward. A store may turn down our made-up details, and is not at fault for that. */
function throwIfStuck(trip: Trip, before: Trip["view"]): void {
  const { view, shopper, since } = trip;
  if (findStopPoint(view)) return;
  const trouble = troubleBehind(shopper.browser, view, since);
  if (trouble && (isWall(trouble) || (trouble.status ?? 0) >= 500)) throw new Stopped(trouble);
  const hasWayOn = formsOf(view).some(({ purpose }) => purpose === "checkout");
  if (findSignIn(view) && !findSignIn(before) && !hasWayOn) {
    throw new Stopped({
      kind: "sign_in",
      url: view.url,
      detail: `Midway through the checkout, the store asks for a sign-in at ${pathOf(view.url)}.`,
    });
  }
}

async function stepForward(trip: Trip, control: PageElement): Promise<string> {
  const { shopper, view: before } = trip;
  const summary = `Pressed ${labelOf(control, "the button")}.`;
  const at = await press(shopper, before, control, { kind: "checkout", summary });
  trip.since = at;
  const arriving = settle(shopper.browser, { ...PATIENCE.page(at), timerMs: 1500 }).then((view) =>
    arrive(shopper, view),
  );
  trip.view = await expectingHandoff(shopper, { control, at, on: "checkout" }, arriving).catch((error: unknown) => {
    const isOurDetails = error instanceof Stopped && /^(400|409|422)$/.test(String(error.obstacle.status));
    throw isOurDetails ? trip.ended("our_limit", "The store did not accept our test details.") : error;
  });
  throwIfStuck(trip, before);
  const complaint = trip.view.url === before.url && findComplaint(before, trip.view)?.text;
  return complaint ? `${summary} The store answered “${quote(complaint)}”.` : summary;
}

/** Judges the control on a fresh look, since a page can turn "Continue" into "Pay" while a driver thinks. */
export async function pressControl(trip: Trip, ref: number, isPastStop = false): Promise<string> {
  const { shopper } = trip;
  const seen = pressables(trip.view).find(({ index }) => index === ref);
  if (!seen) throw new Refused(`There is no control ${ref} on the page.`);
  trip.view = await look(shopper.browser);
  const control = findAgain(trip.view, seen);
  if (!control || (!isPastStop && findStopPoint(trip.view))) throw new Refused("The page has changed.");
  const meaning = meaningOf(trip.view, control);
  const label = labelOf(control, "a control with no name");
  if (meaning === "unknown") {
    throw trip.ended("our_limit", `We do not know ${label} as a step forward, so we did not press it.`);
  }
  if (meaning !== "forward" && meaning !== "delivery")
    throw new Refused(`We did not press ${label}. ${REFUSALS[meaning]}`);
  if (isDisabled(control)) throw new Refused(`${label} is disabled.`);
  if (!isRadio(control)) return stepForward(trip, control);
  const summary = `Chose ${label}.`;
  trip.since = await press(shopper, trip.view, tickTarget(control) ?? control, { kind: "choose-option", summary });
  trip.view = await arrive(shopper, await settle(shopper.browser, PATIENCE.reaction(trip.since)));
  return summary;
}
