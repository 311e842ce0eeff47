import { pathOf } from "@/lib/checks/wording";
import { WORDS } from "@/lib/lexicon";
import type { DeadEnd, Notice } from "@/lib/run/attempt";
import { excerpt, nameOf, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { formOf, hintsOf, inputType } from "../view/names";
import type { View } from "../view/view";
import { lineOf } from "./cart";
import { isTicked, standsAtPassword } from "./cart-choices";
import { findNotice, readCheckout } from "./checkout";
import { findOnwardControls } from "./checkout-controls";
import { findSignIn, formsOf, isInSideForm } from "./checkout-form";
import { isInSignIn } from "./checkout-steps";
import { captionOf, isRequired, isTextField, tickTarget } from "./fields";
import { isInQuestion } from "./layers";
import { findMinimum } from "./minimum";
import { plainlyOrders } from "./order-signs";
import type { WantedItem } from "./wanted-item";

function doubtsAt(view: View, item: WantedItem, messages: readonly string[]): string[] {
  const line = lineOf(view, item);
  const minimum = line && findMinimum(view, line, messages);
  const checkout = readCheckout(view, item);
  const isInOtherForm = (field: PageElement): boolean =>
    isInSideForm(view, item, field) ||
    formsOf(view).some(
      ({ purpose, element, fields }) =>
        element.contains(field) && (purpose !== "other" || (fields.length === 1 && WORDS.mailing.within(element.text))),
    );
  const searches = (field: PageElement): boolean =>
    inputType(field) === "search" || /\bsearch\b/.test(`${hintsOf(field)} ${hintsOf(formOf(field) ?? field)}`);
  const blank = view.elements.find(
    (field) =>
      isTextField(field) &&
      field.isVisible &&
      field.region === "main" &&
      isRequired(field) &&
      !field.state.value &&
      !isInOtherForm(field) &&
      !searches(field) &&
      !WORDS.fieldCode.within(captionOf(field)),
  );
  const ordering =
    checkout.is === "present"
      ? undefined
      : visibleControls(view).find((control) => plainlyOrders(control) && !isInSignIn(view, control));
  const isUnread = (radio: PageElement): boolean =>
    inputType(radio) === "radio" &&
    !radio.state.checked &&
    tickTarget(radio) !== null &&
    radio.region === "main" &&
    !formsOf(view).some(({ element, fields }) => fields.length > 3 && element.contains(radio)) &&
    ![WORDS.signIn, WORDS.register, WORDS.guest].some((words) => words.within(captionOf(radio)));
  const mayWaivePassword = (box: PageElement): boolean =>
    inputType(box) === "checkbox" &&
    tickTarget(box) !== null &&
    standsAtPassword(view, box) &&
    ![WORDS.mailing, WORDS.shipping].some((words) => words.within(captionOf(box)));
  const choice =
    checkout.flaw?.kind === "password"
      ? view.elements.find(mayWaivePassword)
      : findSignIn(view, item) && !line && checkout.is === "absent"
        ? view.elements.find(isUnread)
        : undefined;
  const isOpen = (field: PageElement): boolean =>
    (field.attribute("role") === "combobox"
      ? field.isVisible
      : (inputType(field) === "checkbox" || field.attribute("role") === "checkbox") &&
        !isTicked(field) &&
        tickTarget(field) !== null) &&
    field.region === "main" &&
    !isInQuestion(view, field) &&
    !isInSideForm(view, item, field) &&
    !searches(field) &&
    ![WORDS.mailing, WORDS.notForBuying, WORDS.quantity].some((words) => words.within(captionOf(field)));
  const open =
    line && checkout.is === "absent" && findOnwardControls(view).some(({ kind }) => kind === "checkout")
      ? view.elements.find(isOpen)
      : undefined;
  return [
    ...(open ? [`The cart may wait for “${excerpt(captionOf(open), 80)}”, which we did not answer.`] : []),
    ...(choice ? [`We could not tell whether “${excerpt(captionOf(choice), 60)}” is a way to go on as a guest.`] : []),
    ...(ordering
      ? [`The only way on from ${pathOf(view.url)}, “${nameOf(ordering)}”, may place an order, so we did not take it.`]
      : []),
    ...(minimum ? [`We could not meet the store's minimum order (“${excerpt(minimum)}”).`] : []),
    ...(checkout.is === "unknown" || (checkout.is === "present" && !checkout.flaw)
      ? [`We could not tell whether the form at ${pathOf(view.url)} is this cart's checkout.`]
      : []),
    ...(blank ? [`The page asks for “${excerpt(captionOf(blank), 60)}” to be typed in, which we do not do.`] : []),
  ];
}

function noticeAt(view: View, item: WantedItem): Notice | null {
  const controls = visibleControls(view).filter(({ region }) => region === "main");
  const signIn = controls.find(
    (control) =>
      says(control, WORDS.signIn) &&
      (says(control, WORDS.checkout) ||
        findSignIn(view, item)?.contains(control) ||
        says(control, WORDS.orderWord) ||
        says(control, WORDS.onward)),
  );
  const enquiry = controls.find((control) => says(control, WORDS.enquiry));
  const disabled = findOnwardControls(view).find(
    ({ kind, isDisabled }) => (kind === "checkout" || kind === "onward") && isDisabled,
  )?.element;
  const closed = findNotice(view, WORDS.notForSale) ?? findNotice(view, WORDS.noPayment);
  const notices = [
    ["not_for_sale", closed],
    ["sign_in", signIn],
    ["disabled", disabled],
    ["enquiry", enquiry],
  ] as const;
  const [kind, element] = notices.find(([, found]) => found) ?? [];
  return kind && element ? { kind, quote: excerpt(element.text) || nameOf(element) } : null;
}

/** What a page on the way to the checkout says of why it leads no further, and why it may be we who fell short. */
export function readDeadEnd(
  view: View,
  item: WantedItem,
  messages: readonly string[],
): Pick<DeadEnd, "doubts" | "notice"> {
  return { doubts: doubtsAt(view, item, messages), notice: noticeAt(view, item) };
}
