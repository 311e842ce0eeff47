import type { SnapshotElement } from "../view/snapshot";

/** What an element's ancestors decide about whether it can be seen. */
export interface Surroundings {
  faded: boolean;
  /** Inside a box that is collapsed or has slid off the screen. */
  cutOff: boolean;
  inFloating: boolean;
  inScroller: boolean;
}

export const OPEN_PAGE: Surroundings = { faded: false, cutOff: false, inFloating: false, inScroller: false };

function isOutsideWindow(rect: DOMRect, vertically: boolean): boolean {
  if (rect.width === 0 || rect.height === 0) return false;
  if (rect.right <= 0 || rect.left >= innerWidth) return true;
  return vertically ? rect.bottom <= 0 || rect.top >= innerHeight : rect.bottom + scrollY <= 0;
}

function isCollapsed(style: CSSStyleDeclaration, rect: DOMRect): boolean {
  if ((rect.width > 1 && rect.height > 1) || style.display === "contents" || style.display === "inline") return false;
  return (style.overflowX !== "visible" && rect.width <= 1) || (style.overflowY !== "visible" && rect.height <= 1);
}

/** Themes keep sections transparent until they are scrolled to, so only what is in the window counts as faded. */
function isFaded(element: Element, style: CSSStyleDeclaration, rect: DOMRect, inFloating: boolean): boolean {
  if (Number(style.opacity) > 0.05) return false;
  if (element.getAnimations().some((animation) => animation.playState === "running")) return false;
  return inFloating || style.position === "absolute" || (rect.top < innerHeight * 0.75 && rect.bottom > 0);
}

export function judgeSight(
  element: Element,
  style: CSSStyleDeclaration,
  rect: DOMRect,
  around: Surroundings,
): { sight: SnapshotElement["sight"]; within: Surroundings } {
  const isRoot = element === document.documentElement || element === document.body;
  const floats = !isRoot && style.position === "fixed";
  const { overflowX, overflowY } = style;
  const inFloating = around.inFloating || floats;
  const inScroller = around.inScroller && !floats;
  const slidAway = !inScroller && isOutsideWindow(rect, inFloating);
  const within: Surroundings = {
    faded: around.faded || isFaded(element, style, rect, inFloating),
    cutOff: (around.cutOff && !floats) || (!isRoot && (slidAway || isCollapsed(style, rect))),
    inFloating,
    inScroller: inScroller || (!isRoot && /auto|scroll/.test(overflowX + overflowY)),
  };
  const unseen = within.faded || within.cutOff || style.visibility !== "visible";
  return { sight: unseen ? "unseen" : "shown", within };
}
