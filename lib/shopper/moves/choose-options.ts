import { settle, watch } from "../browser/eyes";
import { aim, pressKey, setValue } from "../browser/hands";
import { obstacleOf } from "../obstacles";
import { PATIENCE, type Shopper } from "../shopper";
import { quote } from "../view/controls";
import { accessibleName, roleOf } from "../view/names";
import { findOptionGroups, type OptionGroup } from "../view/option-groups";
import { type OptionValue, revealedValues } from "../view/option-values";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { press } from "./press";

/** What one group ended on: the value, its place among the available ones, and how many those were. */
export interface Choice {
  name: string;
  value: string;
  place: number;
  of: number;
  /** It seemed chosen already, or seemed no option, and so was not touched. */
  isAssumed: boolean;
}

/** Picks a value for the group at this place on the page, or leaves the group as it is with null. */
export type Chooser = (group: OptionGroup, available: OptionValue[], place: number) => OptionValue | null;

const MAX_GROUPS = 8;

async function pick(shopper: Shopper, view: View, group: OptionGroup, value: OptionValue): Promise<View> {
  const { browser, journal } = shopper;
  const summary = `Chose ${value.label ? `“${quote(value.label, 60)}”` : "an option"}${group.name ? ` for “${quote(group.name, 40)}”` : ""}`;
  let since = Date.now();
  if (group.kind === "select") {
    const control = {
      name: quote(accessibleName(group.element)),
      role: roleOf(group.element),
      box: null,
      covered_by: null,
    };
    await aim(browser, group.element);
    await setValue(browser, group.element, value.element.state.value ?? "");
    journal.move(view, { kind: "choose-option", summary, control });
  } else since = await press(shopper, view, value.element, { kind: "choose-option", summary });
  return settle(browser, PATIENCE.reaction(since));
}

async function openDropdown(
  shopper: Shopper,
  closed: View,
  group: OptionGroup,
): Promise<{ view: View; values: OptionValue[] }> {
  const summary = `Opened the list “${quote(group.element.text || group.name, 40)}”`;
  const since = await press(shopper, closed, group.element, { kind: "choose-option", summary });
  const { view } = await watch(
    shopper.browser,
    PATIENCE.reaction(since),
    (now) => revealedValues(closed, now).length > 1,
  );
  return { view, values: revealedValues(closed, view) };
}

/** Goes through the item's option groups in order, reading each afresh, since one choice may change the next. */
export async function chooseOptions(
  shopper: Shopper,
  start: View,
  item: WantedItem,
  choose: Chooser,
): Promise<{ view: View; choices: Choice[] }> {
  const choices: Choice[] = [];
  let view = start;
  for (let place = 0; place < MAX_GROUPS; place += 1) {
    const group = findOptionGroups(view, item)[place];
    if (!group) break;
    const choice: Choice = { name: group.name, value: "", place: -1, of: 0, isAssumed: false };
    choices.push(choice);
    try {
      const opened =
        group.kind === "dropdown" ? await openDropdown(shopper, view, group) : { view, values: group.values };
      const available = opened.values.filter((value) => value.isAvailable);
      const picked = choose(group, available, place);
      const value = picked ?? available.find((other) => other.chosen);
      Object.assign(choice, {
        value: value?.label ?? "",
        place: value ? available.indexOf(value) : -1,
        of: available.length,
        isAssumed: !picked && value?.chosen !== "marked" && available.length > 0,
      });
      if (picked) view = await pick(shopper, opened.view, group, picked);
      else if (group.kind === "dropdown") await pressKey(shopper.browser, "Escape");
    } catch (error) {
      // Whether the option mattered will show when the item is added.
      if (!/overlay|environment/.test(obstacleOf(error).kind)) throw error;
    }
  }
  return { view, choices };
}
