import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import type { PageElement } from "./element";
import { classWords, isInputButton, wordingsOf } from "./names";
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
  return visibleControls(view).filter((control) => container.contains(control));
}

export function isDisabled(control: PageElement): boolean {
  if (control.state.disabled || control.attribute("aria-disabled") === "true" || control.has("disabled")) return true;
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

/** The page's own header, menu or footer, as against its content. */
export function regionOf(element: PageElement): "header" | "nav" | "main" | "footer" {
  const isContent = (at: PageElement): boolean =>
    /^(main|article|dialog|aside)$/.test(at.tag) || at.attribute("role") === "main";
  let region: "header" | "nav" | "main" | "footer" = "main";
  for (const ancestor of element.lineage) {
    const kind = `${ancestor.tag} ${ancestor.attribute("role")}`;
    if (isContent(ancestor)) return region === "nav" ? "nav" : "main";
    if (/^footer |contentinfo/.test(kind)) region = "footer";
    else if (/^nav |navigation/.test(kind)) region = "nav";
    else if (/^header |banner/.test(kind) && region !== "nav") region = "header";
  }
  return region;
}

/** For a message or a report: one line, cut short. */
export function quote(text: string, limit = 140): string {
  const letters = [...text.slice(0, limit * 2)];
  return letters.length > limit ? `${letters.slice(0, limit - 1).join("")}…` : letters.join("");
}
