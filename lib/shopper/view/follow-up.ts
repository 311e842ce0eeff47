import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import { findAddControls } from "./add-controls";
import { controlsIn, says, visibleControls } from "./controls";
import type { PageElement } from "./element";
import { isPersonal } from "./fields";
import { findModal, isInQuestion } from "./layers";
import { linkUrl } from "./names";
import { pressedValues } from "./option-values";
import { choosingControls } from "./pressed-groups";
import type { View } from "./view";
import type { WantedItem } from "./wanted-item";
import { WORDS } from "./words";

const LONGEST_VALUE = 14;

/** What an add control asked before adding: a size to pick, which then adds, or an offer to decline. */
export function findFollowUp(before: View, after: View, item: WantedItem): PageElement | null {
  const shownBefore = new Set(visibleControls(before).map((control) => control.key));
  const isNew = (control: PageElement): boolean => !shownBefore.has(control.key) && !isInQuestion(after, control);
  const modal = findModal(after);
  const hasOwnAdd = findAddControls(after, item).some(({ element, isSure }) => isSure && isNew(element));
  if (hasOwnAdd || modal?.descendants.some(isPersonal)) return null;
  const declines = (control: PageElement): boolean => says(control, WORDS.close) && control.text.includes(" ");
  const decline = visibleControls(after).find(
    (control) => isNew(control) && modal?.contains(control) && declines(control),
  );
  const values = choosingControls(after, item, isNew).filter(({ text }) => text !== "" && text.length <= LONGEST_VALUE);
  return (
    decline ?? (values.length > 1 ? pressedValues(values).find((value) => value.isAvailable)?.element : null) ?? null
  );
}

/** The button of a dialog that looks like a cart, and yet adds the item only when it is left by that button. */
export function findConfirmation(before: View, after: View): PageElement | null {
  const modal = findModal(before) ? null : findModal(after);
  if (!modal || modal.descendants.some(isPersonal)) return null;
  const buttons = controlsIn(after, modal).filter((control) => !linkUrl(control) && !says(control, WORDS.placeOrder));
  const saying = (words: PhraseMatcher): PageElement | undefined => buttons.find((button) => says(button, words));
  return saying(WORDS.keepShopping) ?? saying(WORDS.onward) ?? saying(WORDS.checkout) ?? null;
}
