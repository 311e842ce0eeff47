import { lastPressBeganAt } from "./input";
import { now } from "./natives";

const MOVES = /^(transform|translate|left|right|top|bottom|margin-\w+|width|height|max-height)$/;
const LONGEST_SLIDE_MS = 1000;

function finishSlide({ propertyName, target }: TransitionEvent): void {
  if (!MOVES.test(propertyName) || !(target instanceof Element) || now() - lastPressBeganAt() > LONGEST_SLIDE_MS)
    return;
  for (const slide of target.getAnimations()) {
    const isShort = Number(slide.effect?.getComputedTiming().endTime) <= LONGEST_SLIDE_MS;
    if (slide instanceof CSSTransition && isShort) slide.finish();
  }
}

/** We ask for reduced motion. A drawer that slides all the same after our press is put where it is going. */
export function skipSlides(): void {
  window.addEventListener("transitionrun", finishSlide, true);
}
