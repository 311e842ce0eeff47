import { controlsIn, isHeading, passagesOf, regionOf, says } from "./controls";
import type { PageElement } from "./element";
import { captionOf, type FieldKind, isRequired, isTextField, kindOf } from "./fields";
import { isInQuestion, layersOf } from "./layers";
import { addressParts, formOf, linkUrl } from "./names";
import type { View } from "./view";
import { WORDS } from "./words";

/** Fields that belong together, with what they are for. */
export interface PageForm {
  element: PageElement;
  purpose: "checkout" | "sign-in" | "other" | "unknown";
  /** The fields' captions. */
  fields: string[];
}

/** Without a `<form>`, or in one that wraps the page, fields belong to the nearest box that has a button too. */
function holderOf(view: View, field: PageElement): PageElement {
  const form = formOf(field);
  if (form && !form.descendants.some((inner) => /^(header|footer|nav)$/.test(inner.tag))) return form;
  const hasButton = (box: PageElement): boolean =>
    controlsIn(view, box).some((control) => !linkUrl(control) && control.text !== "");
  return field.closest((box) => hasButton(box) || /^(main|body|footer|header)$/.test(box.tag)) ?? field;
}

/** Its own headings, or the last one before it. */
function headingsOf(view: View, holder: PageElement): string {
  const isShownHeading = (element: PageElement): boolean =>
    (isHeading(element) || element.tag === "legend") && element.isVisible;
  const own = holder.descendants.filter(isShownHeading);
  const before = view.elements.slice(0, holder.index).findLast(isShownHeading);
  return (own.length > 0 ? own : before ? [before] : []).map((heading) => heading.text).join(" | ");
}

function purposeOf(view: View, holder: PageElement, fields: PageElement[]): PageForm["purpose"] {
  const kinds = new Set<FieldKind>(fields.map(kindOf));
  const buttons = controlsIn(view, holder).filter((control) => !linkUrl(control));
  const headings = headingsOf(view, holder);
  const labels = `${headings} | ${buttons.map((button) => button.text || button.attribute("value")).join(" | ")}`;
  const goesOn = buttons.some((button) =>
    [WORDS.onward, WORDS.checkout, WORDS.placeOrder, WORDS.guest].some((words) => says(button, words)),
  );
  const asksForDelivery =
    kinds.has("card") ||
    (kinds.has("street") && ["name", "place", "email", "phone"].some((kind) => kinds.has(kind as FieldKind)));
  if (kinds.has("password")) {
    const needsAccount =
      fields.some((field) => kindOf(field) === "password" && isRequired(field)) ||
      (WORDS.register.within(labels) && !goesOn);
    const hasSignInBeside = buttons.some((button) => says(button, WORDS.signIn)) && goesOn;
    return asksForDelivery && (!needsAccount || hasSignInBeside) ? "checkout" : "sign-in";
  }
  const isMailing = WORDS.mailing.within(labels) && !buttons.some((button) => says(button, WORDS.placeOrder));
  if (asksForDelivery) return isMailing && !goesOn ? "other" : "checkout";
  const isPromotion = layersOf(view).some((layer) => layer.element.contains(holder)) && !goesOn;
  if (isMailing || isPromotion || regionOf(holder) !== "main") return "other";
  const contacts = ["email", "phone", "name", "street"].filter((kind) => kinds.has(kind as FieldKind));
  if (contacts.length === 0)
    return fields.filter((field) => kindOf(field) === "other").length >= 3 ? "unknown" : "other";
  if ((WORDS.signIn.within(labels) || WORDS.register.within(labels)) && !WORDS.guest.within(labels)) return "sign-in";
  if (contacts.length === 1 && kinds.has("name")) return kinds.has("place") ? "checkout" : "other";
  if (goesOn || WORDS.checkout.within(headings)) return "checkout";
  const isAtCheckout = view.addresses.some((address) =>
    addressParts(address).some((part) => WORDS.checkout.equals(part)),
  );
  return isAtCheckout && contacts.length > 1 ? "checkout" : contacts.length > 1 ? "unknown" : "other";
}

function findForms(view: View): PageForm[] {
  const groups = new Map<PageElement, PageElement[]>();
  for (const field of view.elements) {
    if (!field.isVisible || !isTextField(field) || isInQuestion(view, field)) continue;
    const holder = holderOf(view, field);
    groups.set(holder, [...(groups.get(holder) ?? []), field]);
  }
  return [...groups].map(([element, fields]) => ({
    element,
    purpose: purposeOf(view, element, fields),
    fields: fields.map((field) => (captionOf(field) || kindOf(field)).slice(0, 60)),
  }));
}

export function formsOf(view: View): PageForm[] {
  return view.derive(findForms);
}

/** A form that asks for contact, delivery or payment details. An address with "checkout" in it proves nothing. */
export function findCheckoutForm(view: View): PageForm | null {
  return formsOf(view).find((form) => form.purpose === "checkout") ?? null;
}

/** A sign-in form in the page's content, or the words that demand one. */
export function findSignIn(view: View): PageElement | null {
  const form = formsOf(view).find(({ purpose, element }) => purpose === "sign-in" && regionOf(element) === "main");
  const demand = passagesOf(view).find(
    (passage) => isHeading(passage) && regionOf(passage) === "main" && WORDS.signIn.within(passage.text),
  );
  return form?.element ?? demand ?? null;
}
