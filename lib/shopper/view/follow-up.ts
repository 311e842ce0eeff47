import { findAddControls } from "./add-controls";
import { says, visibleControls } from "./controls";
import type { PageElement } from "./element";
import { isPersonal } from "./fields";
import { findModal, isInQuestion } from "./layers";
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
