import { LIMITS } from "@/lib/net/limits";
import type { Attempt, DeadEnd } from "@/lib/run/attempt";
import type { Action, Outcome, Plan, Scene, Wait } from "../action";
import { lineOf } from "../read/cart";
import {
  type Covering,
  closeControlsOf,
  findStayControl,
  holdsBlockedFrame,
  isRecognised,
  wholeOf,
} from "../read/covers";
import { isInKnownLanguage } from "../read/language";
import { fillsWindow, layersOf } from "../read/layers";
import { excerpt, findAgain } from "../view/controls";
import type { PageElement } from "../view/element";
import { hintsOf } from "../view/names";

export type Details = Omit<Action, "kind" | "control">;

export const REACTION: Wait[] = [{ patience: "reaction" }];
const MAX_CLEARINGS = 8;

export function look(waits: Wait[], more: Partial<Details> = {}): Action {
  return { kind: "look", purpose: "look", summary: "", waits, ...more };
}

/** Says that the proposer has nothing left. */
export function giveUp(scene: Scene, end: Partial<DeadEnd> = {}): Action {
  const dead_end = { untried: [], doubts: [], notice: null, is_language_known: isInKnownLanguage(scene.view), ...end };
  return look([], { notes: { dead_end } });
}

/** How long to leave a store alone before trying again what this attempt tried. */
export function pauseAfter({ requests }: Attempt): number {
  return Math.min(
    30_000,
    Math.max(LIMITS.secondTryPauseMs, ...requests.map(({ retry_after_ms = 0 }) => retry_after_ms)),
  );
}

function hide(scene: Scene, covering: Covering): Action {
  const what = covering.dialog.kind === "cookie" ? "a cookie dialog" : "a notice that lay over the page";
  const summary = `Hid ${what} in our own browser, without answering it`;
  return {
    kind: "hide",
    layers: wholeOf(scene.view, covering),
    purpose: "hide-cookie-dialog",
    summary,
    waits: REACTION,
  };
}

/** The first way of getting rid of what lies over a control that has not been tried yet. */
function nextClearing(scene: Scene, covering: Covering, tried: Set<string>): Action | null {
  const { view } = scene;
  const { dialog, backdrop } = covering;
  const { element, kind } = dialog;
  const isNew = (way: string): boolean =>
    !tried.has(`${way} ${element.key}`) && Boolean(tried.add(`${way} ${element.key}`));
  const closers = closeControlsOf(view, element);
  const stay = findStayControl(view, dialog);
  // Closing a notice that we cannot read might be taken for a yes, so one that can be closed is hidden instead.
  const mayBeConsent =
    kind === "cookie" ||
    holdsBlockedFrame(dialog) ||
    (!isRecognised(dialog) && closers.length > 0 && !isCartDialog(element));
  if (kind === "age") return null;
  const lastLoad = scene.attempts.findLastIndex(({ requests }) => requests.some((request) => request.kind === "page"));
  const hasHidden = scene.attempts.slice(lastLoad + 1).some(({ action }) => action === "hide");
  const leftOver =
    hasHidden && element.text === "" && !/\b(load\w*|spin\w*|busy|wait\w*|block ?ui)\b/.test(hintsOf(element))
      ? (backdrop ?? dialog)
      : null;
  if (leftOver && isNew("backdrop of a hidden dialog")) return hide(scene, { dialog: leftOver, backdrop: null });
  if (mayBeConsent) return isNew("hide") ? hide(scene, covering) : null;
  // Escape, or a click beside the dialog, might be taken for an answer to a cookie question elsewhere on the page.
  const cookieDialog = layersOf(view).find((layer) => layer.kind === "cookie");
  if (cookieDialog && isNew(cookieDialog.element.key)) return hide(scene, { dialog: cookieDialog, backdrop: null });
  const summary =
    element.text !== "" && isNew("noted")
      ? `Closed a panel that lay over the page (“${excerpt(element.text, 60)}”)`
      : "";
  const closing = { purpose: "close-overlay", summary, waits: REACTION } as const;
  const control = [...closers.slice(0, 2), ...(stay ? [stay] : [])].find(({ key }) => isNew(key));
  if (control) return { kind: "press", control, ...closing };
  if (isNew("escape")) return { kind: "key", key: "Escape", ...closing };
  const beside = backdrop?.element ?? element;
  if (beside.text === "" && fillsWindow(view, beside) && isNew("backdrop"))
    return { kind: "press", control: beside, ...closing };
  if (stay && isNew("hide")) return hide(scene, covering);
  return isNew("wait")
    ? look([{ patience: "page", fromLoad: true, until: (now) => !now.byKey(element.key)?.isVisible }])
    : null;
}

function isCartDialog(element: PageElement): boolean {
  return /\b(cart|basket|bag)\b/i.test(`${element.attribute("id")} ${element.attribute("class")}`);
}

/** Presses a control as a person would, closing or hiding whatever lies over it. */
export function* press(
  scene: Scene,
  control: PageElement,
  details: Details,
  kind: "press" | "aim" = "press",
): Plan<Outcome> {
  const tried = new Set<string>();
  let outcome = yield { kind, control, ...details };
  for (
    let clearings = 0;
    outcome.covering && !outcome.attempt.after.wall && clearings < MAX_CLEARINGS;
    clearings += 1
  ) {
    // The cart that we meant to open may have opened by itself meanwhile.
    const line = details.purpose === "read-cart" && scene.item && lineOf(scene.view, scene.item);
    if (line && outcome.covering.dialog.element.contains(line.element)) break;
    const clearing = nextClearing(scene, outcome.covering, tried);
    if (!clearing) break;
    const cleared = yield clearing;
    // A cookie dialog may lie over the close control of another.
    if (cleared.covering?.dialog.kind === "cookie") {
      yield hide(scene, cleared.covering);
      tried.clear();
    }
    outcome = yield { kind, control: findAgain(scene.view, control) ?? control, ...details, pauseMs: undefined };
  }
  return outcome;
}

/** Asks a model, where one is set, which of these controls to press. The rules have nothing left by then. */
export function* askModel(question: string, candidates: PageElement[]): Plan<PageElement | null> {
  return (yield { kind: "ask", question, candidates, purpose: "look", summary: "" }).advice;
}

/** A plan of one action. */
export function* only(action: Action): Plan<Outcome> {
  return yield action;
}
