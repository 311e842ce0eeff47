import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { tickTarget } from "../read/fields";
import { isDisabled, says } from "../view/controls";
import type { PageElement } from "../view/element";
import { accessibleName, classWords, inputType } from "../view/names";

export interface OptionValue {
  label: string;
  /** What to click; for a select, its `<option>`. */
  element: PageElement;
  isAvailable: boolean;
  /** `looks` is a guess from its border or fill. */
  chosen: "marked" | "looks" | null;
}

const UNAVAILABLE_CLASS = /\b(unavailable|not ?available|sold ?out|out of stock|oos|crossed|no stock)\b/;
const CHOSEN_CLASS = /\b(selected|active|checked|current|chosen)\b/;
const CHOSEN_ATTRIBUTES = [
  "aria-checked",
  "aria-pressed",
  "aria-selected",
  "aria-current",
  "data-selected",
  "data-state",
  "data-checked",
];

/** One thing to choose, such as a size. */
export interface OptionGroup {
  /** A `dropdown` shows its values only once it is opened. */
  kind: "select" | "radios" | "buttons" | "dropdown";
  name: string;
  element: PageElement;
  values: OptionValue[];
  /** It may be no option at all, so it is left alone until an add has failed without it. */
  isDoubtful: boolean;
}

export function groupName(group: PageElement): string {
  const legend = group.closest((at) => at.tag === "fieldset")?.children.find((child) => child.tag === "legend");
  return (group.attribute("aria-label") || legend?.text || captionOfRow(group)).replace(/[:：].*/, "");
}

function captionOfRow(group: PageElement): string {
  const row = group.lineage.slice(0, 3).find((at) => at.parent && at.parent.children[0] !== at);
  const before = row?.parent?.children[row.parent.children.indexOf(row) - 1]?.text ?? "";
  return before.length <= 40 && /\p{L}/u.test(before) && !/\d[.,]\d/.test(before) && findPrices(before).length === 0
    ? before
    : "";
}

/** The value with any wrapper that holds nothing else, as state is often written on that. */
function withWrapper(control: PageElement): PageElement[] {
  return control.parent?.children.length === 1 ? [control, control.parent] : [control];
}

function isDimmed(target: PageElement): boolean {
  return withWrapper(target).some((part) => part.state.dimmed);
}

function isAvailable(control: PageElement, target: PageElement): boolean {
  const parts = [control, ...withWrapper(target)];
  if (
    parts.some(
      (part) =>
        isDisabled(part) ||
        (part.has("data-disabled") && part.attribute("data-disabled") !== "false") ||
        part.has("data-combobox-disabled") ||
        UNAVAILABLE_CLASS.test(classWords(part)),
    )
  )
    return false;
  const isCrossedOut = target.subtree.some(
    (inner) => inner.state.struck && inner.text === target.text && inner.text !== "",
  );
  const saysSo = [WORDS.soldOut, WORDS.notifyMe].some((words) => says(target, words) || says(control, words));
  return !isCrossedOut && !saysSo;
}

function isMarked(control: PageElement): boolean {
  if (inputType(control) === "radio") return control.state.checked === true;
  return withWrapper(control).some(
    (part) =>
      CHOSEN_CLASS.test(classWords(part)) ||
      CHOSEN_ATTRIBUTES.some((name) => /^(true|checked|on|active)$/.test(part.attribute(name))),
  );
}

/** Radio buttons, swatches or list items. */
export function pressedValues(controls: readonly PageElement[]): OptionValue[] {
  const values = controls.map((control): OptionValue => {
    const element = inputType(control) === "radio" ? (tickTarget(control) ?? control) : control;
    return {
      label: element.text || accessibleName(control) || control.attribute("value") || control.attribute("data-value"),
      element,
      isAvailable: isAvailable(control, element),
      chosen: isMarked(control) ? "marked" : null,
    };
  });
  // Dimming marks a sold-out value, unless every value is dimmed until it is chosen.
  if (values.some(({ isAvailable, element }) => isAvailable && !isDimmed(element))) {
    for (const value of values) value.isAvailable &&= !isDimmed(value.element);
  }
  if (values.some((value) => value.chosen) || controls.some((control) => inputType(control) === "radio")) return values;
  const available = values.filter((value) => value.isAvailable);
  const alike = (value: OptionValue): number =>
    available.filter((other) => other.element.state.appearance === value.element.state.appearance).length;
  const odd = available.length > 1 ? available.filter((value) => alike(value) === 1) : [];
  // Of two that differ either may be the chosen one; more than that are simply of different colours.
  if (odd[0] && odd.length <= 2) odd[0].chosen = "looks";
  return values;
}
