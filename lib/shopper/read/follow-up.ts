import { WORDS } from "@/lib/lexicon";
import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import { controlsIn, isDisabled, nameOf, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { classWords, isSubmit, linkUrl } from "../view/names";
import type { View } from "../view/view";
import { pressedValues } from "../widgets/option-values";
import { choosingControls } from "../widgets/swatches";
import { findAddControls } from "./add-controls";
import { findSignIn } from "./checkout-form";
import { captionOf, isPersonal, isQuantityField, isTextField } from "./fields";
import { findModal, isInQuestion } from "./layers";
import type { WantedItem } from "./wanted-item";

const LONGEST_VALUE = 14;

/** What an add control asked before adding: a size to pick, which then adds, or an offer to decline. */
export function findFollowUp(before: View, after: View, item: WantedItem): PageElement | null {
  const shownBefore = new Set(visibleControls(before).map((control) => control.key));
  const isNew = (control: PageElement): boolean => !shownBefore.has(control.key) && !isInQuestion(after, control);
  const modal = findModal(after);
  // A size may be a button that sends the form under the option's name.
  const sending = visibleControls(after).filter(
    (control) => isNew(control) && isSubmit(control) && control.has("value"),
  );
  const isValue = (control: PageElement): boolean =>
    sending.length > 1 && sending.includes(control) && !says(control, WORDS.addToCart);
  const hasOwnAdd = findAddControls(after, item).some(
    ({ element, isSure }) => isSure && isNew(element) && !isValue(element),
  );
  const declines = (control: PageElement): boolean =>
    says(control, WORDS.skip) ||
    says(control, WORDS.guest) ||
    (says(control, WORDS.close) && control.text.includes(" "));
  const decline = visibleControls(after).find(
    (control) => isNew(control) && modal?.contains(control) && declines(control),
  );
  // "Yes, add the lid" beside "No, thanks" offers an extra, and is not the item's add.
  const addsOnlyItem = (control: PageElement): boolean => isNew(control) && says(control, WORDS.addToCart);
  if (decline && says(decline, WORDS.skip) && isSubmit(decline) && !visibleControls(after).some(addsOnlyItem))
    return modal?.descendants.some(isPersonal) ? null : decline;
  if (hasOwnAdd || modal?.descendants.some(isPersonal))
    return !hasOwnAdd && decline && !says(decline, WORDS.close) ? decline : null;
  const values = [...new Set([...choosingControls(after, item, isNew), ...sending.filter(isValue)])].filter(
    ({ text }) => text !== "" && text.length <= LONGEST_VALUE,
  );
  return (
    decline ?? (values.length > 1 ? pressedValues(values).find((value) => value.isAvailable)?.element : null) ?? null
  );
}

/** The button of a sheet of options that a choice in it has just enabled. */
export function findEnabledByChoice(before: View, after: View): PageElement | null {
  const wasDisabled = new Set(visibleControls(before).flatMap((control) => (isDisabled(control) ? [control.key] : [])));
  const enabled = visibleControls(after).filter(
    (control) =>
      wasDisabled.has(control.key) && !isDisabled(control) && control.tag === "button" && control.floatingAncestor,
  );
  return enabled.length === 1 ? (enabled[0] ?? null) : null;
}

/** The button of a dialog that looks like a cart, and yet adds the item only when it is left by that button. */
export function findConfirmation(before: View, after: View): PageElement | null {
  const modal = findModal(before) ? null : findModal(after);
  if (!modal || modal.descendants.some(isPersonal)) return null;
  const buttons = controlsIn(after, modal).filter((control) => !linkUrl(control) && !says(control, WORDS.placeOrder));
  const saying = (words: PhraseMatcher): PageElement | undefined => buttons.find((button) => says(button, words));
  return saying(WORDS.keepShopping) ?? saying(WORDS.onward) ?? saying(WORDS.checkout) ?? null;
}

/** A dialog or controls that an add control brought up in place of adding, and that may have been a question. */
export function findOpenQuestion(before: View, after: View): string | null {
  if (before.activities[0]?.document !== after.activities[0]?.document) return null;
  const shownBefore = new Set(before.elements.filter(({ isShown }) => isShown).map(({ key }) => key));
  const known = new Set(visibleControls(before).map(nameOf));
  const isNew = (element: PageElement): boolean => !shownBefore.has(element.key) && !isInQuestion(after, element);
  const understood = [
    WORDS.close,
    WORDS.signIn,
    WORDS.register,
    WORDS.keepShopping,
    WORDS.cart,
    WORDS.checkout,
    WORDS.mailing,
  ];
  const modal = findModal(after);
  const mayAsk = (control: PageElement): boolean =>
    isNew(control) &&
    !known.has(nameOf(control)) &&
    /\p{L}|\p{N}/u.test(nameOf(control)) &&
    !linkUrl(control) &&
    !findSignIn(after)?.contains(control) &&
    !understood.some((words) => says(control, words)) &&
    // An "OK" under a notice may be the way on.
    (!says(control, WORDS.answer) || (modal?.contains(control) === true && !modal.descendants.some(isPersonal)));
  const field = after.elements.find(
    (each) =>
      isNew(each) &&
      each.isVisible &&
      (each.tag === "select" || (isTextField(each) && !isPersonal(each) && !isQuantityField(each))),
  );
  const isFlagged = (element: PageElement): boolean =>
    element.attribute("aria-invalid") === "true" ||
    /\b(invalid|error|required|shake|missing)\b/.test(classWords(element));
  const flaggedBefore = new Set(before.elements.filter(isFlagged).map(({ key }) => key));
  const flagged = after.elements.find(
    (each) =>
      each.isVisible &&
      shownBefore.has(each.key) &&
      !flaggedBefore.has(each.key) &&
      isFlagged(each) &&
      (isTextField(each) || controlsIn(after, each).length > 1),
  );
  const asking = flagged ?? visibleControls(after).find(mayAsk);
  return asking ? nameOf(asking) : field && !before.text.includes(captionOf(field)) ? captionOf(field) : null;
}
