import { look, settle } from "../browser/eyes";
import { aim, click, pressKey, removeLayers, type Target } from "../browser/hands";
import { PATIENCE, type Shopper } from "../shopper";
import { quote } from "../view/controls";
import type { PageElement } from "../view/element";
import { closeControlsOf, fillsWindow, isRecognised, type Layer, layerAround, layersOf } from "../view/layers";
import type { View } from "../view/view";
import { throwAtAgeGate } from "./arrive";

const MAX_TRIES = 6;

/** A backdrop says nothing itself: the dialog that it belongs to stands next to it in the page. */
function dialogOver(view: View, cover: PageElement, covered: PageElement): { dialog: Layer; backdrop: Layer | null } {
  const touched = layerAround(view, cover, covered);
  if (touched.kind !== "backdrop" && !cover.contains(covered)) return { dialog: touched, backdrop: null };
  const dialogs = layersOf(view).filter(({ kind, element }) => kind !== "backdrop" && !element.contains(covered));
  const distance = ({ element }: Layer): number =>
    element.tag === "dialog"
      ? 0
      : Math.min(Math.abs(element.index - cover.end), Math.abs(element.end - cover.index) + 0.5);
  const nearest = dialogs.sort((a, b) => distance(a) - distance(b))[0];
  return { dialog: nearest ?? touched, backdrop: cover.contains(covered) ? null : touched };
}

function holdsBlockedFrame({ element }: Layer): boolean {
  return element.text === "" && element.subtree.some((inner) => inner.tag === "iframe" && inner.children.length === 0);
}

async function hideQuestion(shopper: Shopper, view: View, dialog: Layer, backdrop: Layer | null): Promise<void> {
  const isItsBackdrop = ({ kind, element }: Layer): boolean =>
    kind === "backdrop" &&
    fillsWindow(element) &&
    (element.parent === dialog.element.parent || element.contains(dialog.element));
  const backdrops = layersOf(view).filter((layer) => layer === backdrop || isItsBackdrop(layer));
  await removeLayers(
    shopper.browser,
    [dialog, ...backdrops].map((layer) => layer.element),
  );
  const what = dialog.kind === "cookie" ? "a cookie dialog" : "a notice that lay over the page";
  shopper.journal.move(view, {
    kind: "hide-cookie-dialog",
    summary: `Hid ${what} in our own browser, without answering it`,
  });
}

async function clickBackdrop({ browser }: Shopper, backdrop: PageElement): Promise<void> {
  const target = await aim(browser, backdrop);
  if (target?.coveredBy === null) await click(browser, target);
}

/** Tries the first way of closing the dialog that has not been tried yet. False when none is left. */
async function tryToClose(
  shopper: Shopper,
  view: View,
  { element }: Layer,
  cover: PageElement,
  tried: Set<string>,
): Promise<boolean> {
  const { browser, journal } = shopper;
  const isNew = (way: string): boolean => !tried.has(way) && Boolean(tried.add(way));
  const control = closeControlsOf(view, element)
    .slice(0, 2)
    .find(({ key }) => isNew(key));
  const target = control && (await aim(browser, control));
  if (target?.coveredBy === null) await click(browser, target);
  else if (isNew(`escape ${element.key}`)) await pressKey(browser, "Escape");
  else if (cover.text === "" && fillsWindow(cover) && isNew(`backdrop ${cover.key}`))
    await clickBackdrop(shopper, cover);
  else return false;
  if (isNew(`noted ${element.key}`) && element.text !== "") {
    journal.move(view, {
      kind: "close-overlay",
      summary: `Closed a panel that lay over the page (“${quote(element.text, 60)}”)`,
    });
  }
  return true;
}

export interface ClearedWay {
  /** Still covered when the cover could not be cleared; null when the control has gone. */
  target: Target | null;
  /** What had to be cleared, or could not be. */
  cover: Layer | null;
}

/** Aims at a control, closing or hiding whatever lies over it. */
export async function clearWayTo(shopper: Shopper, control: PageElement): Promise<ClearedWay> {
  const { browser } = shopper;
  const tried = new Set<string>();
  let cover: Layer | null = null;
  let target = await aim(browser, control);
  for (let tries = 0; target?.coveredBy && tries < MAX_TRIES; tries += 1) {
    const view = await look(browser);
    throwAtAgeGate(view);
    const [touched, covered] = [view.byKey(target.coveredBy), view.byKey(control.key)];
    let patience = PATIENCE.reaction(Date.now());
    if (touched && covered) {
      const { dialog, backdrop } = dialogOver(view, touched, covered);
      cover = dialog;
      const otherCookieDialog = layersOf(view).find((layer) => layer.kind === "cookie");
      if (dialog.kind === "age") break;
      // Closing a notice that we cannot read might be taken for a yes, so one that can be closed is hidden instead.
      const mayBeConsent = !isRecognised(dialog) && closeControlsOf(view, dialog.element).length > 0;
      if (dialog.kind === "cookie" || mayBeConsent || holdsBlockedFrame(dialog))
        await hideQuestion(shopper, view, dialog, backdrop);
      // Escape, or a click beside the dialog, might be taken for an answer to the cookie question.
      else if (otherCookieDialog) await hideQuestion(shopper, view, otherCookieDialog, null);
      else if (!(await tryToClose(shopper, view, dialog, touched, tried))) {
        if (tried.has("waiting")) break;
        tried.add("waiting");
        patience = PATIENCE.page(0);
      }
    }
    await settle(browser, patience);
    target = await aim(browser, control);
  }
  return { target, cover };
}
