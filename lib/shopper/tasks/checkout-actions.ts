import { messageOf } from "@/lib/checks/judge/messages";
import { isProved, restraintIn, unreachedIn } from "@/lib/checks/judge/obstacles";
import { errorIn, isRefusal, ownFailureIn } from "@/lib/checks/judge/requests";
import { pathOf } from "@/lib/checks/wording";
import { foldWords } from "@/lib/lexicon/phrases";
import type { Attempt } from "@/lib/run/attempt";
import type { Plan } from "../action";
import { look, only, pauseAfter, press, REACTION } from "../propose/press";
import { findRequiredBoxes } from "../read/cart-choices";
import { findSignIn, formsOf } from "../read/checkout-form";
import {
  type ControlMeaning,
  findStopPoint,
  isInSignIn,
  isRadio,
  meaningOf,
  pressables,
  shownFields,
} from "../read/checkout-steps";
import { captionOf, tickTarget } from "../read/fields";
import { excerpt, findAgain, inWords, isDisabled } from "../view/controls";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import { selectValues } from "../widgets/select";
import { detailFor } from "./test-details";
import { endedAt, Refused, type Trip, throwIfStopped } from "./trip";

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
    throw new Refused(`“${excerpt(captionOf(field), 60)}” is no contact or delivery field, so nothing goes into it.`);
  if (field.tag !== "select") {
    if (!Object.values(details).includes(text)) throw new Refused("Only the test details may be typed.");
    return text;
  }
  const option = selectValues(field).find(({ label }) => foldWords(label) === foldWords(text));
  if (!option) throw new Refused(`“${excerpt(captionOf(field), 60)}” offers no such choice.`);
  return option.element.state.value ?? "";
}

/** A store works out delivery a moment after the address has stopped changing. */
function* type(trip: Trip, typing: { field: PageElement; value: string }[]): Plan {
  for (const [place, { field, value }] of typing.entries()) {
    const waits =
      place === typing.length - 1
        ? [{ patience: "deferred" } as const, { patience: "page" } as const]
        : field.tag === "select"
          ? REACTION
          : [];
    yield { kind: "set", control: findAgain(trip.view, field) ?? field, value, purpose: "look", summary: "", waits };
  }
}

/** No key is ever pressed in a checkout, so Enter cannot send a form. */
export async function fillFields(trip: Trip, entries: readonly Entry[]): Promise<string> {
  const fields = shownFields(trip.view);
  const typing = entries.map(({ ref, text }) => {
    const field = fields.find(({ index }) => index === ref);
    if (!field) throw new Refused(`There is no field ${ref} on the page.`);
    return { field, value: permittedValue(trip, field, text) };
  });
  trip.hasGivenDetails = true;
  const { attempts } = await trip.pursue("details", type(trip, typing));
  const held = restraintIn(
    attempts.filter(({ requests }) => requests.some(({ is_held, kind }) => is_held && kind === "page")),
  );
  if (held) throw endedAt(held);
  return `Filled in ${excerpt(typing.map(({ field }) => captionOf(field) || "a field").join(", "), 200)} with test details.`;
}

/** After a step forward. A store may turn down our made-up details, and is not at fault for that. */
function throwIfStuck(trip: Trip, before: View, presses: readonly Attempt[]): void {
  const { view } = trip;
  const last = presses.at(-1);
  const held = restraintIn(presses) ?? unreachedIn(last, "the button");
  if (held) throw endedAt(held);
  if (!last || findStopPoint(view)) return;
  const failed = ownFailureIn(last);
  if (failed?.kind === "page" && isRefusal(failed))
    throw trip.ended("our_limit", "The store did not accept our test details.");
  throwIfStopped({ step: "forward", attempts: [...presses] });
  const hasWayOn = formsOf(view).some(({ purpose }) => purpose === "checkout");
  if (findSignIn(view) && !findSignIn(before) && !hasWayOn) {
    throw endedAt({
      kind: "sign_in",
      url: view.url,
      detail: `Midway through the checkout, the store asks for a sign-in at ${pathOf(view.url)}.`,
    });
  }
}

/** A step that meets an error is taken a second time, where its page still stands or comes back by going back. */
function* goForward(trip: Trip, control: PageElement, summary: string): Plan<Attempt[]> {
  const details = {
    purpose: "checkout",
    summary,
    waits: [{ patience: "markup" }, { patience: "page" }],
  } satisfies Parameters<typeof press>[2];
  for (const box of findRequiredBoxes(trip.view)) {
    yield* press(trip.shopper, box, { purpose: "accept-terms", summary: "Ticked a required box", waits: REACTION });
  }
  const { attempt, before } = yield* press(trip.shopper, control, details);
  const error = errorIn([attempt]);
  if (!error || isProved(error)) return [attempt];
  const entered = shownFields(before).filter(({ state }) => state.value);
  if (trip.shopper.hasLoadFailed) {
    yield { kind: "open", url: before.url, purpose: "look", summary: "", waits: [{ patience: "page" }] };
    yield* type(
      trip,
      entered.flatMap((old) =>
        shownFields(trip.view)
          .filter((field) => captionOf(field) === captionOf(old))
          .map((field) => ({ field, value: old.state.value ?? "" })),
      ),
    );
  }
  const again = findAgain(trip.view, control);
  return again
    ? [attempt, (yield* press(trip.shopper, again, { ...details, pauseMs: pauseAfter(attempt) })).attempt]
    : [attempt];
}

async function stepForward(trip: Trip, control: PageElement): Promise<string> {
  const before = trip.view;
  const summary = `Pressed ${inWords(control, "the button")}.`;
  const presses = (await trip.pursue("details", goForward(trip, control, summary))).result ?? [];
  trip.throwIfHandedOff();
  throwIfStuck(trip, before, presses);
  const last = presses.at(-1);
  const complaint =
    last && trip.view.url === before.url && messageOf(last, ["complaint", "request", "sold_out", "minimum"]);
  return complaint ? `${summary} The store answered “${excerpt(complaint)}”.` : summary;
}

/** Judges the control on a fresh look, since a page can turn "Continue" into "Pay" while a driver thinks. */
export async function pressControl(trip: Trip, ref: number, isPastStop = false): Promise<string> {
  const seen = pressables(trip.view).find(({ index }) => index === ref);
  if (!seen) throw new Refused(`There is no control ${ref} on the page.`);
  await trip.pursue("details", only(look([{ patience: "reaction", until: () => true }])));
  const control = findAgain(trip.view, seen);
  if (!control || (!isPastStop && findStopPoint(trip.view)))
    throw new Refused("The page has changed, or is the last one that a task may see.");
  const meaning = meaningOf(trip.view, control);
  const label = inWords(control, "a control with no name");
  if (meaning === "unknown")
    throw trip.ended("our_limit", `We do not know ${label} as a step forward, so we did not press it.`);
  if (meaning !== "forward" && meaning !== "delivery")
    throw new Refused(`We did not press ${label}. ${REFUSALS[meaning]}`);
  if (isDisabled(control)) throw new Refused(`${label} is disabled.`);
  if (!isRadio(control)) return stepForward(trip, control);
  const summary = `Chose ${label}.`;
  await trip.pursue(
    "details",
    press(trip.shopper, tickTarget(control) ?? control, { purpose: "choose-option", summary, waits: REACTION }),
  );
  return summary;
}
