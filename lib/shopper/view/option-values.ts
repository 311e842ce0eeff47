import { allControls, isDisabled, passagesOf, says } from "./controls";
import type { PageElement } from "./element";
import { tickTarget } from "./fields";
import { accessibleName, classWords, inputType } from "./names";
import type { View } from "./view";
import { WORDS } from "./words";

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
];

export function selectValues(select: PageElement): OptionValue[] {
  const options = select.descendants.filter((element) => element.tag === "option");
  const isPrompt = (option: PageElement, place: number): boolean =>
    option.state.value === "" ||
    (place === 0 && (WORDS.choose.within(option.ownText) || /^[-–—.…\s]*$|^--/.test(option.ownText)));
  return options
    .filter((option, place) => !isPrompt(option, place) && !option.has("hidden"))
    .map((element) => ({
      label: element.ownText,
      element,
      isAvailable: !element.state.disabled && !WORDS.soldOut.within(element.ownText),
      chosen: element.state.checked ? "marked" : null,
    }));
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
  if (parts.some((part) => isDisabled(part) || UNAVAILABLE_CLASS.test(classWords(part)))) return false;
  const isCrossedOut = target.subtree.some(
    (inner) => inner.state.struck && inner.text === target.text && inner.text !== "",
  );
  return !isCrossedOut && !says(target, WORDS.soldOut) && !says(control, WORDS.soldOut);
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

/** The values that opening a custom list box has brought into sight. */
export function revealedValues(closed: View, opened: View): OptionValue[] {
  const seenBefore = new Set(closed.elements.filter((element) => element.isVisible).map((element) => element.key));
  const isNew = (element: PageElement): boolean => element.isVisible && !seenBefore.has(element.key);
  const controls = allControls(opened).filter(isNew);
  const options = controls.filter((control) => /option|menuitem|radio/.test(control.attribute("role")));
  const listed = options.length > 0 ? options : controls.length > 1 ? controls : passagesOf(opened).filter(isNew);
  const isValue = (element: PageElement): boolean =>
    element.text.length <= 80 &&
    ![WORDS.close, WORDS.choose, WORDS.addToCart, WORDS.placeOrder].some((words) => says(element, words));
  return pressedValues(listed.filter(isValue));
}
