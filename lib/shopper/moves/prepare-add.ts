import { isOutOfTime, type Shopper, Stopped } from "../shopper";
import { type AddControl, findAddControls } from "../view/add-controls";
import { targetUrl } from "../view/names";
import { findOptionGroups } from "../view/option-groups";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { throwAtAgeGate } from "./arrive";
import { type Choice, chooseOptions, fillRequiredFields } from "./choose-options";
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
      const isSoldOut = findAddControls(view, item).some((control) => control.isSoldOut);
      view = await awaitReadiness(shopper, item, since, !isSoldOut);
    } else if (isOutOfTime(shopper) || !plan.advance(choices)) break;
  }
  throw new Stopped(whyNoAddControl(shopper.browser, { view, item, since }, choices.length > 0));
}
