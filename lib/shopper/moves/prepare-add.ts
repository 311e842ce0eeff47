import type { Obstacle } from "@/lib/run/walk-evidence";
import { settle, watch } from "../browser/eyes";
import { scrollThrough } from "../browser/hands";
import { blockedFrameOn, cannotTell, scriptErrorSince, troubleBehind } from "../obstacles";
import { isOutOfTime, PATIENCE, type Shopper, Stopped } from "../shopper";
import { type AddControl, findAddControls } from "../view/add-controls";
import { findSignIn } from "../view/checkout-form";
import { passagesOf, quote, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { formOf, isSubmit, linkUrl, targetUrl } from "../view/names";
import { buyingArea, findOptionGroups } from "../view/option-groups";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { throwAtAgeGate } from "./arrive";
import { type Choice, chooseOptions, fillRequiredFields } from "./choose-options";
import type { OptionPlan } from "./option-plan";
import { labelOf } from "./press";

const MAX_COMBINATIONS = 16;
const BUTTON_SIZED_FRAME = 3000;

export interface PreparedAdd {
  view: View;
  /** The likeliest first. */
  controls: [AddControl, ...AddControl[]];
  choices: Choice[];
}

function isUnavailable({ isDisabled, isSoldOut }: AddControl): boolean {
  return isDisabled || isSoldOut;
}

/** Whether a click would be heard: by the browser itself, or by a script. */
function isWired(control: PageElement): boolean {
  const form = isSubmit(control) ? formOf(control) : null;
  if (linkUrl(control) || form?.has("action") || /post/i.test(form?.attribute("method") ?? "")) return true;
  return control.closest((at) => at.state.listens === true) !== null;
}

/** Waits until the page can react. `isPatient` waits for all its scripts and timers, whatever it seems. */
export async function awaitReadiness(
  shopper: Shopper,
  item: WantedItem,
  since: number,
  isPatient: boolean,
): Promise<View> {
  const { browser } = shopper;
  const isReady = (view: View): boolean => {
    const best = findAddControls(view, item).find((control) => control.isSure);
    if (isPatient || !best || !isWired(best.element) || browser.happenings.awaitsCall(since, 4000)) return false;
    return !isUnavailable(best) || findOptionGroups(view, item).length > 0;
  };
  const patience = { ...PATIENCE.page(since), timerMs: 8000 };
  const { view, found } = await watch(browser, patience, isReady);
  if (found || findAddControls(view, item).some((control) => control.isSure)) return view;
  const scrolledAt = Date.now();
  return (await scrollThrough(browser)) ? settle(browser, PATIENCE.page(scrolledAt)) : view;
}

/** Controls that only might buy are tried when nothing on the page says that it does, or that it cannot. */
function usableControls(view: View, item: WantedItem, isOpen: (url: string | null) => boolean): AddControl[] {
  const controls = findAddControls(view, item);
  const sure = controls.filter((control) => control.isSure);
  const isOption = (control: AddControl): boolean =>
    findOptionGroups(view, item).some(
      (group) => !group.isDoubtful && [group, ...group.values].some(({ element }) => element === control.element),
    );
  const mayGuess = sure.length === 0 && !controls.some((control) => control.isSoldOut && !isOption(control));
  const pool = mayGuess ? controls.filter((control) => !isOption(control)) : sure;
  const best = pool[0];
  // When the item's own control is disabled, a far weaker one is no way round it.
  const near = pool.filter((control) => !best || !isUnavailable(best) || control.score >= best.score - 12);
  return near.filter((control) => !isUnavailable(control) && isOpen(targetUrl(control.element)));
}

function whyNoControl(shopper: Shopper, view: View, item: WantedItem, choices: Choice[], since: number): Obstacle {
  const { browser } = shopper;
  const { url } = view;
  const isInArea = buyingArea(view, item);
  const soldOut = passagesOf(view).find(
    (passage) => passage.text.length < 120 && WORDS.soldOut.within(passage.text) && isInArea(passage),
  );
  if (soldOut)
    return {
      kind: "sold_out",
      url,
      detail: `The page says “${quote(soldOut.text)}”, and offers no way to add the item.`,
    };
  const trouble =
    troubleBehind(browser, view, since) ??
    scriptErrorSince(browser, view, since) ??
    blockedFrameOn(browser, view, BUTTON_SIZED_FRAME);
  if (trouble) return trouble;
  const signIn =
    findSignIn(view) ?? visibleControls(view).find((control) => isInArea(control) && says(control, WORDS.signIn));
  if (signIn)
    return {
      kind: "sign_in",
      url,
      detail: `The page asks for a sign-in (“${quote(signIn.text, 80)}”) in place of a way to buy.`,
    };
  const disabled = findAddControls(view, item).find((control) => control.isSure);
  if (!disabled)
    return { kind: "no_control", url, detail: "We found no control on the product's page that adds it to a cart." };
  const label = labelOf(disabled.element, "The add control");
  const needsMore = view.elements.some(
    (field) => isInArea(field) && field.isVisible && (field.attribute("type") === "file" || field.tag === "canvas"),
  );
  if (needsMore) return cannotTell(url, `${label} waits for something that we cannot give, such as a file.`);
  return {
    kind: "no_control",
    url,
    detail: `${label} stayed disabled${choices.length > 0 ? " for every choice of options that we tried" : ""}.`,
  };
}

/** Chooses options until the item can be added. Throws when no combination allows it. */
export async function prepareAdd(
  shopper: Shopper,
  start: { view: View; item: WantedItem; since: number; isOpen(url: string | null): boolean },
  plan: OptionPlan,
): Promise<PreparedAdd> {
  const { item, since, isOpen } = start;
  let { view } = start;
  let choices: Choice[] = [];
  for (let tries = 0; tries < MAX_COMBINATIONS; tries += 1) {
    throwAtAgeGate(view);
    ({ view, choices } = await chooseOptions(shopper, view, item, plan.choose));
    view = await fillRequiredFields(shopper, view, item, plan.insists);
    const [best, ...others] = usableControls(view, item, isOpen);
    if (best) return { view, controls: [best, ...others], choices };
    if (!plan.insists) {
      plan.insists = true;
      view = await awaitReadiness(
        shopper,
        item,
        since,
        !findAddControls(view, item).some((control) => control.isSoldOut),
      );
    } else if (isOutOfTime(shopper) || !plan.advance(choices)) break;
  }
  throw new Stopped(whyNoControl(shopper, view, item, choices, since));
}
