import { elementById } from "./composed-tree";
import { nextFrame } from "./natives";

/** Sets a field as typing or choosing would. The prototype's setter is used, since React watches the element's. */
export function setValue(inDocument: string, id: number, value: string): boolean {
  const field = elementById(inDocument, id);
  if (!(field instanceof HTMLElement)) return false;
  field.focus({ preventScroll: true });
  // WooCommerce works out delivery again only for a field that has had a key event. This one names no key, so it presses none.
  if (field instanceof HTMLInputElement)
    field.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, composed: true, key: "Unidentified" }));
  Reflect.set(Object.getPrototypeOf(field), "value", value, field);
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return true;
}

/** For a password field that a theme keeps folded away. */
export function submitFormOf(inDocument: string, id: number): void {
  const field = elementById(inDocument, id);
  if (field instanceof HTMLInputElement) field.form?.requestSubmit();
}

/** Undoes what a dialog did to keep the page behind it from scrolling and from being pressed. */
function unlock(element: HTMLElement, isRoot: boolean): void {
  const style = getComputedStyle(element);
  const force = (name: string, value: string): void => element.style.setProperty(name, value, "important");
  const holdsPage = isRoot || (style.position === "fixed" && element.scrollHeight > innerHeight * 1.2);
  if (holdsPage && /hidden|clip/.test(style.overflowY)) {
    force("overflow", "visible");
    if (style.position === "fixed") force("position", "static");
  } else if (isRoot && style.position === "fixed") force("position", "static");
  if (style.pointerEvents === "none" && style.position !== "fixed") force("pointer-events", "auto");
}

/** Takes a dialog out of our own browser without running any of its handlers, and gives the page back. */
export function removeLayer(inDocument: string, id: number): void {
  const layer = elementById(inDocument, id);
  if (!(layer instanceof HTMLElement)) return;
  // A modal dialog keeps the page inert until it leaves the document; closing it would fire its events.
  if (layer.matches(":modal") || layer.querySelector(":modal")) layer.remove();
  else layer.style.setProperty("display", "none", "important");
  for (const element of document.querySelectorAll("[inert]")) {
    // A closed drawer is inert for a reason of its own.
    if (element.checkVisibility() && getComputedStyle(element).position !== "fixed") element.removeAttribute("inert");
  }
  for (const element of document.querySelectorAll<HTMLElement>("html, body, body > *")) {
    unlock(element, element.matches("html, body"));
  }
}

/** Passes down the page a window at a time, so that lazy lists load. False when the page fits the window. */
export async function scrollThrough(): Promise<boolean> {
  const height = document.documentElement.scrollHeight;
  for (let top = scrollY, steps = 0; top + innerHeight < height && steps < 25; steps += 1) {
    top += innerHeight * 0.9;
    scrollTo({ top, behavior: "instant" });
    await nextFrame();
    await nextFrame();
  }
  return height > innerHeight;
}
