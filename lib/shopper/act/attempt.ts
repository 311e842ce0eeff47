import type { Attempt, Goal, PageRecord, Wall } from "@/lib/run/attempt";
import type { Action } from "../action";
import type { Call } from "../browser/happenings";
import { timestamp } from "../journal";
import { isIdentified } from "../permits/known";
import type { Permit } from "../permits/situation";
import { topicOf } from "../permits/topics";
import { isAtCheckout } from "../read/checkout";
import { findSignIn } from "../read/checkout-form";
import { describeCover } from "../read/covers";
import { findAgeGate } from "../read/layers";
import { findMessages, findOrderConfirmation } from "../read/news";
import { productOn } from "../read/product-page";
import type { Shopper } from "../shopper";
import { excerpt } from "../view/controls";
import { accessibleName, inputBehind, roleOf } from "../view/names";
import type { View } from "../view/view";
import type { Sequel } from "./follow";
import { limitsOn, readingsOf } from "./page-record";
import type { Deed } from "./perform";

export interface Turn {
  goal: Goal;
  action: Action;
  permit: Permit | null;
  before: View;
  deed: Deed;
  sequel: Sequel;
}

function pageRecord({ item }: Shopper, { goal, action }: Turn, view: View): PageRecord {
  if (goal === "find" || !item) return { url: view.url, asks_sign_in: findSignIn(view) !== null };
  const needsReadings = goal !== "add" || action.purpose === "add" || action.purpose === "read-cart";
  return { url: view.url, ...(needsReadings && readingsOf(view, item)) };
}

/** A product's page can be read behind an age gate, which then stops the add. */
function ageGateOn(view: View, goal: Goal): Wall | undefined {
  const gate = findAgeGate(view);
  return gate && !(goal === "find" && productOn(view)) ? { kind: "age_gate", quote: excerpt(gate.text) } : undefined;
}

function controlRecord(shopper: Shopper, { action, deed, before }: Turn): Attempt["control"] {
  if (!("control" in action)) return null;
  const { control, purpose } = action;
  const meant = roleOf(control) ? control : (inputBehind(control) ?? control);
  const cleared = shopper.attempts
    .slice(-6)
    .findLast(({ result, summary }) => result === "covered" && summary === action.summary)?.cover;
  const { phase, item, departures } = shopper;
  return {
    name: excerpt(accessibleName(meant)),
    role: roleOf(meant),
    box: deed.box ?? null,
    covered_by: cleared ? (cleared.quote ? `“${excerpt(cleared.quote, 80)}”` : "a layer with no text") : null,
    is_identified: isIdentified({ view: before, phase, item, departures }, control, purpose),
  };
}

/** What an answer of 400 to 499 says in words. */
function wordsIn({ body }: Call): string[] {
  const inJson = [
    ...body.matchAll(/"(?:message|description|error|errors|detail|msg|title)"\s*:\s*\[?\s*"((?:\\.|[^"\\]){4,240})"/g),
  ];
  if (inJson.length > 0)
    return inJson.map(([, words = ""]) =>
      words.replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16))),
    );
  return /^[^<{[]{4,240}$/.test(body) ? [body] : [];
}

function messagesAfter({ browser, item, hasLoadFailed }: Shopper, { action, before, deed, sequel }: Turn): string[] {
  if (
    deed.result !== "done" ||
    !/^(add|checkout|continue-as-guest|raise-quantity)$/.test(action.purpose) ||
    !("control" in action) ||
    action.kind === "aim"
  )
    return [];
  const { alerts, calls } = browser.happenings;
  const refused = calls.filter(
    ({ at, status, method, url, sent }) =>
      at >= deed.at &&
      method !== "GET" &&
      [400, 409, 422].includes(status ?? 0) &&
      topicOf({ url, method, body: sent }) !== "aside",
  );
  const shown = findMessages(before, sequel.view, item?.names ?? []);
  const onErrorPage = hasLoadFailed && shown.length === 0 && sequel.view.text.length < 240 ? [sequel.view.text] : [];
  const said = [
    ...alerts.filter(({ at }) => at >= deed.at).map(({ message }) => message),
    ...shown,
    ...onErrorPage,
    ...refused.flatMap(wordsIn),
  ];
  return [...new Set(said.map((message) => excerpt(message, 240)).filter(Boolean))].slice(0, 8);
}

export function attemptOf(shopper: Shopper, turn: Turn): Attempt {
  const { goal, action, permit, before, deed, sequel } = turn;
  const { view } = sequel;
  const since = (noted: { at: number; message: string } | null): string[] =>
    noted && noted.at >= deed.at ? [noted.message] : [];
  // A page that we browse to may speak of orders; one that answers a purchase must not.
  const mayHaveOrdered =
    !shopper.isLicensed && (goal !== "find" || (action.kind === "press" && browserPosted(shopper, deed.at)));
  return {
    goal,
    at: timestamp(),
    by: action.by ?? "rules",
    action: action.kind,
    purpose: action.purpose,
    summary: action.summary,
    control: controlRecord(shopper, turn),
    permit: permit?.level ?? "sealed",
    permit_reason: permit?.reason,
    result: deed.result,
    cover: deed.covering && describeCover(view, deed.covering),
    before: pageRecord(shopper, turn, before),
    after: {
      ...pageRecord(shopper, turn, view),
      wall: sequel.wall ?? ageGateOn(view, goal),
      ...limitsOn(shopper.browser, view),
    },
    requests: [],
    messages: messagesAfter(shopper, turn),
    invalid_field: view.activities.flatMap(({ invalidField }) => since(invalidField))[0],
    handler_error: view.activities.flatMap(({ handlerError }) => since(handlerError))[0],
    has_acted: sequel.hasActed,
    sign: sequel.sign,
    order_seen:
      (mayHaveOrdered && !(shopper.item && isAtCheckout(view, shopper.item)) && findOrderConfirmation(before, view)) ||
      undefined,
    is_guess: (action.kind === "open" && action.ifThere) || undefined,
    ...action.notes,
  };
}

function browserPosted({ browser }: Shopper, since: number): boolean {
  return browser.loads.all.some(
    ({ startedAt, firstMethod, state }) => startedAt >= since && firstMethod !== "GET" && state !== "dropped",
  );
}
