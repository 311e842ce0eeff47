import type { PhraseMatcher } from "@/lib/extract/phrases";
import { controlsIn, isHeading, regionOf, says } from "./controls";
import type { PageElement } from "./element";
import { type FieldKind, isRequired, kindOf } from "./fields";
import { layersOf } from "./layers";
import { addressParts, linkUrl } from "./names";
import type { View } from "./view";
import { WORDS } from "./words";

/** `unknown` may be a checkout in words that we cannot read. */
export type FormPurpose = "checkout" | "sign-in" | "other" | "unknown";

interface FormFacts {
  fields: PageElement[];
  has(kind: FieldKind): boolean;
  /** Its headings and its buttons mention these words. */
  mentions(words: PhraseMatcher): boolean;
  hasButton(words: PhraseMatcher): boolean;
  /** A button goes on with a purchase. */
  goesOn: boolean;
  asksForDelivery: boolean;
}

const CONTACT_KINDS: FieldKind[] = ["email", "phone", "name", "street"];

/** Its own headings, or the last one before it. */
function headingsOf(view: View, holder: PageElement): PageElement[] {
  const isShownHeading = (element: PageElement): boolean =>
    (isHeading(element) || element.tag === "legend") && element.isVisible;
  const own = holder.descendants.filter(isShownHeading);
  return own.length > 0 ? own : view.elements.slice(0, holder.index).filter(isShownHeading).slice(-1);
}

function factsOf(view: View, holder: PageElement, fields: PageElement[]): FormFacts {
  const kinds = new Set(fields.map(kindOf));
  const buttons = controlsIn(view, holder).filter((control) => !linkUrl(control));
  const headings = headingsOf(view, holder);
  const has = (kind: FieldKind): boolean => kinds.has(kind);
  const hasButton = (words: PhraseMatcher): boolean => buttons.some((button) => says(button, words));
  return {
    fields,
    has,
    hasButton,
    mentions: (words) => hasButton(words) || headings.some((heading) => words.within(heading.text)),
    goesOn: [WORDS.onward, WORDS.checkout, WORDS.placeOrder, WORDS.guest].some(hasButton),
    asksForDelivery: has("card") || (has("street") && (has("name") || has("place") || has("email") || has("phone"))),
  };
}

/** A guest form may offer a password for those who want an account. */
function purposeWithPassword(form: FormFacts): FormPurpose {
  const needsPassword = form.fields.some((field) => kindOf(field) === "password" && isRequired(field));
  const registers = form.mentions(WORDS.register) && !form.goesOn;
  if (form.asksForDelivery) {
    const hasSignInBeside = form.hasButton(WORDS.signIn) && form.goesOn;
    return hasSignInBeside || !(needsPassword || registers) ? "checkout" : "sign-in";
  }
  const isOptional = !needsPassword && form.fields.some(isRequired);
  return isOptional && form.has("name") && form.goesOn && !form.hasButton(WORDS.signIn) ? "checkout" : "sign-in";
}

/** A name or an e-mail address alone is a checkout's first step only where the page says so. */
function purposeOfContactForm(view: View, form: FormFacts): FormPurpose {
  const contacts = CONTACT_KINDS.filter(form.has).length;
  if (contacts === 0) return form.fields.filter((field) => kindOf(field) === "other").length >= 3 ? "unknown" : "other";
  const isAboutAccount = form.mentions(WORDS.signIn) || form.mentions(WORDS.register);
  if (isAboutAccount && !form.mentions(WORDS.guest)) return "sign-in";
  if (contacts === 1 && form.has("name") && !form.has("place")) return form.goesOn ? "unknown" : "other";
  if (form.goesOn) return "checkout";
  if (form.fields.some((field) => field.tag === "textarea")) return "other";
  if (form.mentions(WORDS.checkout) || form.mentions(WORDS.guest) || form.has("place")) return "checkout";
  const isAtCheckout = view.addresses.flatMap(addressParts).some((part) => WORDS.checkout.equals(part));
  // In any language, several required fields beside a way to reach the buyer are a request for their details.
  if (form.fields.length >= 3 && form.fields.filter(isRequired).length >= 2) return "checkout";
  if (contacts === 1) return "other";
  return isAtCheckout ? "checkout" : "unknown";
}

export function purposeOf(view: View, holder: PageElement, fields: PageElement[]): FormPurpose {
  const form = factsOf(view, holder, fields);
  if (form.has("password")) return purposeWithPassword(form);
  const isMailing = form.mentions(WORDS.mailing) && !form.hasButton(WORDS.placeOrder);
  if (form.asksForDelivery) return isMailing && !form.goesOn ? "other" : "checkout";
  const isPromotion = !form.goesOn && layersOf(view).some((layer) => layer.element.contains(holder));
  if (isMailing || isPromotion || regionOf(holder) !== "main") return "other";
  return purposeOfContactForm(view, form);
}
