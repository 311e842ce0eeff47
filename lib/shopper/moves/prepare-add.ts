import { foldWords } from "@/lib/lexicon/phrases";
import { isOutOfTime, type Shopper, Stopped } from "../shopper";
import { type AddControl, findAddControls } from "../view/add-controls";
import { says } from "../view/controls";
import type { PageElement } from "../view/element";
import { targetUrl } from "../view/names";
import { findOptionGroups } from "../view/option-groups";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { throwAtAgeGate } from "./arrive";
import { type Choice, chooseOptions } from "./choose-options";
import { fillRequiredFields } from "./fill-required";
import { whyNoAddControl } from "./no-add-control";
import type { OptionPlan } from "./option-plan";
import { awaitReadiness } from "./readiness";

const MAX_COMBINATIONS = 16;
/** When the item's own control is unavailable, one that scores this much less is no way round it. */
const FAR_WEAKER = 12;

export interface PreparedAdd {
  view: View;
  /** The likeliest first. */
  controls: [AddControl, ...AddControl[]];
  choices: Choice[];
}

function isAvailable({ isDisabled, isSoldOut }: AddControl): boolean {
  return !isDisabled && !isSoldOut;
}

/** Controls that only might buy are tried when nothing on the page says that it does, or that it cannot. */
export function usableControls(view: View, item: WantedItem, isOpen: (url: string | null) => boolean): AddControl[] {
  const controls = findAddControls(view, item);
  const options = findOptionGroups(view, item).flatMap((group) => (group.isDoubtful ? [] : [group, ...group.values]));
  const sure = controls.filter((control) => control.isSure);
  const guesses = controls.filter((control) => !options.some(({ element }) => element === control.element));
  const pool = sure.length > 0 || guesses.some((control) => control.isSoldOut) ? sure : guesses;
  const leastScore = pool[0] && !isAvailable(pool[0]) ? pool[0].score - FAR_WEAKER : -Infinity;
  return pool.filter(
    (control) => isAvailable(control) && control.score >= leastScore && isOpen(targetUrl(control.element)),
  );
}

/** A control that could buy, and took on other words at a choice, now offers something else, such as a reminder. */
function hasTurned(before: View, { element }: AddControl, item: WantedItem): boolean {
  const earlier = findAddControls(before, item).find((control) => control.element.key === element.key);
  if (!earlier || !isAvailable(earlier) || says(earlier.element, WORDS.choose)) return false;
  const words = (control: PageElement): string => foldWords(control.text).replace(/[\d ]/g, "");
  const stillBuys = [WORDS.addToCart, WORDS.buyNow, WORDS.addAlone].some((buying) => says(element, buying));
  return !stillBuys && !words(element).includes(words(earlier.element));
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
    if (best && !hasTurned(start.view, best, item)) return { view, controls: [best, ...others], choices };
    if (!plan.insists) {
      plan.insists = true;
      const isSoldOut = findAddControls(view, item).some((control) => control.isSoldOut);
      view = await awaitReadiness(shopper, item, since, !isSoldOut);
    } else if (isOutOfTime(shopper) || !plan.advance(choices)) break;
  }
  throw new Stopped(whyNoAddControl(shopper.browser, { view, item, since }, choices.length > 0));
}
