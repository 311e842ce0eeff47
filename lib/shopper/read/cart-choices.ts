import { WORDS } from "@/lib/lexicon";
import type { PageElement } from "../view/element";
import { formOf, hintsOf, inputType, labelOf } from "../view/names";
import type { View } from "../view/view";
import { type OptionValue, pressedValues } from "../widgets/option-values";
import { selectValues } from "../widgets/select";
import { isRemover } from "./cart-lines";
import { formsOf, isInSideForm } from "./checkout-form";
import { captionOf, isQuantityField, isRequired, isTextField, listsOn, tickTarget } from "./fields";
import { isInQuestion } from "./layers";
import type { WantedItem } from "./wanted-item";

function unticked(view: View, type: "checkbox" | "radio"): PageElement[] {
  const isUnticked = (element: PageElement): boolean =>
    inputType(element) === type
      ? !element.state.checked
      : element.attribute("role") === type && element.attribute("aria-checked") !== "true";
  return view.elements.filter(
    (element) => isUnticked(element) && !isInQuestion(view, element) && element.region === "main",
  );
}

function captionAround(input: PageElement): string {
  const beside = input.parent && input.parent.text.length < 250 ? input.parent.text : "";
  return captionOf(input) && !beside ? captionOf(input) : `${captionOf(input)} ${beside}`;
}

/** A terms box that stands between the cart and the checkout. One about age, cookies or a newsletter is left alone. */
export function findTermsBox(view: View, item: WantedItem | null): PageElement | null {
  const box = unticked(view, "checkbox").find((input) => {
    if (item && isInSideForm(view, item, input)) return false;
    const caption = captionAround(input);
    if ([WORDS.age, WORDS.mailing].some((words) => words.within(caption))) return false;
    const isTerms = WORDS.terms.within(caption) || /\b(terms|agree|tos)\b/.test(hintsOf(input));
    return (isTerms || (isRequired(input) && !WORDS.cookie.within(caption))) && tickTarget(input) !== null;
  });
  return box ? tickTarget(box) : null;
}

/** The boxes without which a checkout's step will not go on, such as its terms. None about age or a newsletter is. */
export function findRequiredBoxes(view: View): PageElement[] {
  const isNeeded = (box: PageElement): boolean =>
    isRequired(box) && ![WORDS.age, WORDS.mailing, WORDS.register].some((words) => words.within(captionOf(box)));
  return unticked(view, "checkbox").flatMap((box) => (isNeeded(box) ? (tickTarget(box) ?? []) : []));
}

function isGuestChoice(input: PageElement): boolean {
  return WORDS.guest.within(captionOf(input)) || /^guest$/i.test(input.attribute("value"));
}

export function isTicked(input: PageElement): boolean {
  return input.state.checked === true || input.attribute("aria-checked") === "true";
}

function ticked(view: View, type: "checkbox" | "radio"): PageElement[] {
  const isOfType = (element: PageElement): boolean => inputType(element) === type || element.attribute("role") === type;
  return view.elements.filter((element) => isOfType(element) && isTicked(element) && tickTarget(element));
}

export function isGuestChosen(view: View): boolean {
  return ticked(view, "radio").some(isGuestChoice);
}

/** The next field after it is a password, which it may well switch off. */
export function standsAtPassword(view: View, box: PageElement): boolean {
  const next = view.elements.slice(box.index + 1).find((field) => isTextField(field) && field.isVisible);
  return (
    next !== undefined &&
    inputType(next) === "password" &&
    formOf(next) === formOf(box) &&
    !WORDS.terms.within(captionOf(box))
  );
}

/** Going on from here would only make an account. */
export function isAccountChosen(view: View): boolean {
  return !isGuestChosen(view) && ticked(view, "radio").some((radio) => WORDS.register.within(captionOf(radio)));
}

/** A ticked "create an account" box, or an unticked one that says "as a guest". */
export function findAccountBox(view: View): PageElement | null {
  const registers = (box: PageElement): boolean =>
    (WORDS.register.within(captionAround(box)) ||
      /\b(account|register)\b/.test(hintsOf(box)) ||
      standsAtPassword(view, box)) &&
    !WORDS.mailing.within(captionOf(box)) &&
    !isGuestChoice(box);
  const box = ticked(view, "checkbox").find(registers) ?? unticked(view, "checkbox").find(isGuestChoice);
  return box ? tickTarget(box) : null;
}

/** Boxes above a form's password that no word of ours explains. In any language, one may be "make no account". */
export function findBoxesAbovePassword(view: View): PageElement[] {
  const password = formsOf(view)
    .find(({ purpose }) => purpose === "account")
    ?.members.find((field) => inputType(field) === "password");
  const understood = [WORDS.mailing, WORDS.shipping, WORDS.terms, WORDS.age, WORDS.cookie, WORDS.topicPrivacy];
  const mayWaive = (box: PageElement): boolean =>
    password !== undefined &&
    box.index < password.index &&
    formOf(box) === formOf(password) &&
    !understood.some((words) => words.within(captionAround(box)));
  return unticked(view, "checkbox").flatMap((box) => (mayWaive(box) ? (tickTarget(box) ?? []) : []));
}

export function findGuestRadio(view: View): PageElement | null {
  const radio = isGuestChosen(view) ? undefined : unticked(view, "radio").find(isGuestChoice);
  return radio ? tickTarget(radio) : null;
}

/** A list or a set of radio buttons on a cart with nothing chosen yet, such as the way of delivery. */
export function findOpenChoice(
  view: View,
  item: WantedItem,
): { select: PageElement | null; value: OptionValue } | null {
  const selects = listsOn(view).filter(
    (list) => !isQuantityField(list) && !item.pageLists?.includes(list.attribute("name")),
  );
  const radios = view.elements.filter((element) => inputType(element) === "radio" && tickTarget(element));
  const names = new Set(radios.map((radio) => radio.attribute("name")));
  const groups = [
    ...[...names].map((name) => ({
      select: null,
      values: pressedValues(radios.filter((radio) => radio.attribute("name") === name)),
    })),
    ...selects.map((select) => ({ select, values: selectValues(select) })),
  ];
  for (const { select, values } of groups) {
    const isOffLimits = values.some(
      ({ element, label }) =>
        isInQuestion(view, element) ||
        isInSideForm(view, item, element) ||
        element.region !== "main" ||
        [WORDS.age, WORDS.cookie, WORDS.mailing].some((words) => words.within(label)),
    );
    const value = values.find(({ isAvailable, label }) => isAvailable && !WORDS.register.within(label));
    if (value && !isOffLimits && values.every(({ chosen }) => !chosen)) return { select, value };
  }
  return null;
}

/** Some carts check out only the lines that are ticked. Others remove those. */
export function findLineTick(view: View, line: PageElement): PageElement | null {
  const row = line.closest((box) => box.tag === "tr" || box.tag === "li") ?? line;
  const headings = row.closest(({ tag }) => tag === "table")?.descendants.filter(({ tag }) => tag === "th") ?? [];
  const mayRemove = (input: PageElement): boolean =>
    isRemover(input) || headings.some(({ text }) => WORDS.remove.within(text));
  const box = unticked(view, "checkbox").find(
    (input) => row.contains(input) && !labelOf(input)?.text && !mayRemove(input),
  );
  return box ? tickTarget(box) : null;
}
