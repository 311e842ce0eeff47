import { shorten } from "@/lib/checks/wording";
import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import type { PageElement } from "./element";
import { accessibleName, classWords, isInputButton, wordingsOf } from "./names";
import type { View } from "./view";

const PRESSABLE_ROLES = /^(button|link|menuitem|menuitemradio|tab|option|radio|combobox|checkbox|switch)$/;
const NEVER_PRESSABLE = /^(html|body|main|form|header|footer|nav|select|option|input|textarea|iframe|dialog)$/;

export function isNativeControl(element: PageElement): boolean {
  if (element.tag === "button" || element.tag === "summary" || isInputButton(element)) return true;
  return (element.tag === "a" && element.has("href")) || PRESSABLE_ROLES.test(element.attribute("role"));
}

/** A plain element that was made to act as a control. */
export function isImprovisedControl(element: PageElement): boolean {
  if (NEVER_PRESSABLE.test(element.tag) || element.box.width * element.box.height > 400_000) return false;
  return Boolean(element.state.pointer || element.state.listens) || element.attribute("tabindex") === "0";
}

function findControls(view: View): PageElement[] {
  const natives = view.elements.filter(isNativeControl);
  const improvised = view.elements.filter((element) => {
    if (isNativeControl(element) || !isImprovisedControl(element) || element.closest(isNativeControl)) return false;
    // One that holds controls of its own is listening on their behalf.
    return !element.descendants.some((inner) => isNativeControl(inner) || inner.state.listens || inner.state.pointer);
  });
  return [...natives, ...improvised].sort((a, b) => a.index - b.index);
}

/** Everything that can be pressed, seen or not, in document order. */
export function allControls(view: View): PageElement[] {
  return view.derive(findControls);
}

function findVisibleControls(view: View): PageElement[] {
  return allControls(view).filter((control) => control.isVisible);
}

export function visibleControls(view: View): PageElement[] {
  return view.derive(findVisibleControls);
}

export function controlsIn(view: View, container: PageElement): PageElement[] {
  return container.among(visibleControls(view));
}

export function isDisabled(control: PageElement): boolean {
  // On what is no form control, a framework may write `disabled="false"`.
  const isMarked = control.has("disabled") && control.attribute("disabled") !== "false";
  if (control.state.disabled || control.attribute("aria-disabled") === "true" || isMarked) return true;
  return /\bdisabled\b/.test(classWords(control));
}

export function says(control: PageElement, words: PhraseMatcher): boolean {
  return wordingsOf(control).some((wording) => words.within(wording));
}

export function saysOnly(control: PageElement, words: PhraseMatcher): boolean {
  return wordingsOf(control).some((wording) => words.equals(wording));
}

function findPassages(view: View): PageElement[] {
  const passages = view.elements.filter((element) => element.isShown && element.ownText !== "" && element.text !== "");
  return passages.filter((element) => element.tag !== "option");
}

/** The elements that hold shown text of their own. */
export function passagesOf(view: View): PageElement[] {
  return view.derive(findPassages);
}

export function isHeading(element: PageElement): boolean {
  return /^h[1-6]$/.test(element.tag) || element.attribute("role") === "heading";
}

/** For a message or a report: one line, cut short. */
export function excerpt(text: string, limit = 140): string {
  return shorten(text, limit);
}

export function nameOf(control: PageElement): string {
  return excerpt(control.text || accessibleName(control), 60);
}

/** For a sentence: “Add to cart”, or what stands in for a control with no name. */
export function inWords(control: PageElement, fallback: string): string {
  return nameOf(control) ? `“${nameOf(control)}”` : fallback;
}

/** The same control in a later view, also when a script has drawn the page afresh. */
export function findAgain(view: View, control: PageElement): PageElement | null {
  const isTwin = (other: PageElement): boolean =>
    other.tag === control.tag &&
    other.isVisible &&
    other.text === control.text &&
    ["href", "aria-label", "name", "value"].every((name) => other.attribute(name) === control.attribute(name));
  const distance = (other: PageElement): number => Math.abs(other.index - control.index);
  return view.byKey(control.key) ?? view.elements.filter(isTwin).sort((a, b) => distance(a) - distance(b))[0] ?? null;
}
