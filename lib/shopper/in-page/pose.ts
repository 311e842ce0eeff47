import { composedChildren, composedContains, elementById } from "./composed-tree";
import { muffle, unmuffle } from "./muffle";
import { nextFrame, startTimer } from "./natives";
import { findRepeats } from "./repeats";

const TALLEST_HEADER = 220;
const MAX_FRAMES = 20;

let held: { effects: Animation[]; scroll: { left: number; top: number }; width: number } | null = null;

/** An animation changes no attribute and fires no handler of the store's, and cancelling it undoes it. */
function override(element: Element, style: Keyframe, pseudoElement?: string): void {
  held?.effects.push(element.animate([style, style], { fill: "forwards", pseudoElement }));
}

function liesOverPage(element: Element, style: CSSStyleDeclaration): boolean {
  if (element.matches("dialog[open], :popover-open, [role=dialog], [role=alertdialog]")) return true;
  if (style.position !== "fixed" || Number(style.zIndex) < 0) return false;
  const { top, bottom, width } = element.getBoundingClientRect();
  const isHeader = top < TALLEST_HEADER / 2 && bottom < TALLEST_HEADER && width > innerWidth / 2;
  const isSideMenu = width < innerWidth / 4 && element.querySelector("nav") !== null;
  return !isHeader && !isSideMenu;
}

function clear(element: Element, kept: Element[], questions: Element[], repeats: ReadonlySet<Element>): void {
  const style = getComputedStyle(element);
  if (style.display === "none") return;
  if (style.contentVisibility === "auto") override(element, { contentVisibility: "visible" });
  const isInTheWay = questions.includes(element) || liesOverPage(element, style);
  if (isInTheWay && !kept.some((inner) => composedContains(element, inner))) {
    override(element, { opacity: 0 });
    if (element.matches(":modal, :popover-open")) override(element, { opacity: 0 }, "::backdrop");
  }
  for (const child of composedChildren(element))
    if (child instanceof Element && !repeats.has(child)) clear(child, kept, questions, repeats);
}

/**
 * Readies the page for its photograph: at the top, with whatever lies over it made transparent and left unanswered.
 * A layer that holds one of `keptIds` is the page itself. Returns the device pixel ratio.
 */
export function pose(inDocument: string, keptIds: number[], questionIds: number[]): number {
  const elements = (ids: number[]): Element[] => ids.flatMap((id) => elementById(inDocument, id) ?? []);
  held ??= { effects: [], scroll: { left: scrollX, top: scrollY }, width: innerWidth };
  muffle();
  scrollTo({ left: 0, top: 0, behavior: "instant" });
  const [kept, questions, repeats] = [elements(keptIds), elements(questionIds), findRepeats()];
  for (const child of document.body?.children ?? []) if (!repeats.has(child)) clear(child, kept, questions, repeats);
  return devicePixelRatio;
}

export async function endPose(): Promise<void> {
  if (!held) return;
  const { effects, scroll, width } = held;
  held = null;
  for (const effect of effects) effect.cancel();
  for (let frames = 0; innerWidth !== width && frames < MAX_FRAMES; frames += 1) await nextFrame();
  scrollTo({ ...scroll, behavior: "instant" });
  // The events of all this are sent with the next frame, and observers report at its end.
  await nextFrame();
  await new Promise((resolve) => startTimer(resolve));
  unmuffle();
}
