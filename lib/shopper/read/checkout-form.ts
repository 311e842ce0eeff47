import { WORDS } from "@/lib/lexicon";
import { controlsIn, isHeading, isNativeControl, passagesOf, says } from "../view/controls";
import type { PageElement } from "../view/element";
import { formOf, isInputButton, linkUrl, ownFormOf } from "../view/names";
import type { View } from "../view/view";
import { captionOf, faceOfField, isPersonal, isTextField, kindOf } from "./fields";
import { type FormPurpose, isMarkedAsMailing, purposeOf } from "./form-purpose";
import { isInQuestion } from "./layers";
import { pricesIn, type WantedItem } from "./wanted-item";

/** Fields that belong together, with what they are for. */
export interface PageForm {
  element: PageElement;
  purpose: FormPurpose;
  /** The fields' captions. */
  fields: string[];
  members: PageElement[];
  /** The same for the same form on another page. */
  signature: string;
  /** It asks for a password, or for contact or delivery details. */
  isPersonal: boolean;
}

/** Libraries listen on a field's label and frame, and put small buttons inside it. */
function isPartOfField(control: PageElement): boolean {
  const isFrame = (box: PageElement): boolean => box.box.height <= 90 && box.descendants.some(isTextField);
  return (
    control.closest(({ tag }) => tag === "label") !== null ||
    control.descendants.some(isTextField) ||
    (!isNativeControl(control) && control.lineage.slice(1, 4).some(isFrame))
  );
}

/** Without a form of their own, fields belong to the nearest box that has a button too. */
function holderOf(view: View, field: PageElement): PageElement {
  const hasButton = (box: PageElement): boolean =>
    controlsIn(view, box).some(
      (control) => !linkUrl(control) && !isPartOfField(control) && (control.text !== "" || isInputButton(control)),
    );
  const isRegion = (box: PageElement): boolean => /^(main|body|footer|header)$/.test(box.tag);
  return ownFormOf(field) ?? field.closest((box) => hasButton(box) || isRegion(box)) ?? field;
}

function findForms(view: View): PageForm[] {
  const groups = new Map<PageElement, PageElement[]>();
  for (const field of view.elements) {
    if (!isTextField(field) || !faceOfField(field) || isInQuestion(view, field)) continue;
    const holder = holderOf(view, field);
    groups.set(holder, [...(groups.get(holder) ?? []), field]);
  }
  return [...groups].map(([element, members]) => {
    const fields = members.map((field) => (captionOf(field) || kindOf(field)).slice(0, 60));
    // A pop-up and a checkout's first step may both be "Email" and "Continue".
    const buttons = controlsIn(view, element).map((control) => control.text);
    const signature = [...fields, ...buttons, element.floatingAncestor !== null].join();
    return {
      element,
      purpose: purposeOf(view, element, members),
      fields,
      members,
      signature,
      isPersonal: members.some(isPersonal),
    };
  });
}

export function formsOf(view: View): PageForm[] {
  return view.derive(findForms);
}

/** Leaves out what the item's own page had too: a form that stands on every page is no step of a purchase. */
export function newFormsOf(view: View, item: WantedItem): PageForm[] {
  return formsOf(view).filter((form) => !item.pageForms.includes(form.signature));
}

/** It belongs to a form beside the purchase, such as a newsletter's, whose fields and boxes no cart waits for. */
export function isInSideForm(view: View, item: WantedItem, part: PageElement): boolean {
  const form = formsOf(view).find(({ element }) => element === formOf(part));
  if (!form?.isPersonal || pricesIn(form.element).length > 0) return false;
  if (controlsIn(view, form.element).some((control) => says(control, WORDS.checkout) || says(control, WORDS.orderWord)))
    return false;
  const isForMail =
    form.purpose === "other" && (WORDS.mailing.within(form.element.text) || isMarkedAsMailing(form.element));
  return isForMail || item.pageForms.includes(form.signature);
}

/** A form that asks for contact, delivery or payment details. An address with "checkout" in it proves nothing. */
export function findCheckoutForm(view: View, item: WantedItem): PageForm | null {
  const forms = newFormsOf(view, item);
  return (
    forms.find(({ purpose }) => purpose === "checkout") ?? forms.find(({ purpose }) => purpose === "account") ?? null
  );
}

/** A sign-in form in the page's content, or a heading that demands one. */
export function findSignIn(view: View, item?: WantedItem): PageElement | null {
  const isInContent = (element: PageElement): boolean => element.region === "main";
  const signIns = formsOf(view).filter(({ purpose, element }) => purpose === "sign-in" && isInContent(element));
  if (signIns.length > 0) return signIns.find((form) => !item?.pageForms.includes(form.signature))?.element ?? null;
  return (
    passagesOf(view).find((text) => isHeading(text) && isInContent(text) && WORDS.signIn.within(text.text)) ?? null
  );
}
