import { WORDS } from "@/lib/lexicon";
import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import { controlsIn, isHeading, says } from "../view/controls";
import { identifierWords, type PageElement } from "../view/element";
import { hintsOf, linkUrl } from "../view/names";
import type { View } from "../view/view";
import { captionOf, type FieldKind, isRequired, kindOf } from "./fields";
import { layersOf } from "./layers";

/** `unknown` may be a checkout in words that we cannot read. `account` is a checkout that demands a password. */
export type FormPurpose = "checkout" | "account" | "enquiry" | "sign-in" | "other" | "unknown";

interface FormFacts {
  fields: PageElement[];
  has(kind: FieldKind): boolean;
  /** Its headings and its buttons mention these words. */
  mentions(words: PhraseMatcher): boolean;
  hasButton(words: PhraseMatcher): boolean;
  /** A button goes on with a purchase. */
  goesOn: boolean;
  hasAnyButton: boolean;
  asksForDelivery: boolean;
}

const CONTACT_KINDS: FieldKind[] = ["email", "phone", "name", "street"];

/** Its own headings, or the last one before it. */
export function headingsOf(view: View, holder: PageElement): PageElement[] {
  const isShownHeading = (element: PageElement): boolean =>
    (isHeading(element) || element.tag === "legend") && element.isVisible;
  const own = holder.descendants.filter(isShownHeading);
  const before = own.length > 0 ? undefined : view.elements.slice(0, holder.index).findLast(isShownHeading);
  return before ? [before] : own;
}

function factsOf(view: View, holder: PageElement, fields: PageElement[]): FormFacts {
  const kinds = new Set(fields.map(kindOf));
  const pressable = controlsIn(view, holder).filter((control) => !linkUrl(control));
  // "Sign in instead" beside a real button is a link, also when a script drives it.
  const buttons = pressable.some(({ tag }) => tag !== "a") ? pressable.filter(({ tag }) => tag !== "a") : pressable;
  const headings = headingsOf(view, holder);
  const has = (kind: FieldKind): boolean => kinds.has(kind);
  const hasButton = (words: PhraseMatcher): boolean => buttons.some((button) => says(button, words));
  return {
    fields,
    has,
    hasButton,
    mentions: (words) => hasButton(words) || headings.some((heading) => words.within(heading.text)),
    hasAnyButton: buttons.length > 0,
    goesOn: [WORDS.onward, WORDS.checkout, WORDS.placeOrder, WORDS.guest].some(hasButton),
    asksForDelivery: has("card") || (has("street") && (has("name") || has("place") || has("email") || has("phone"))),
  };
}

/** A guest form may offer a password for those who want an account. */
function purposeWithPassword(form: FormFacts): FormPurpose {
  const needsPassword = form.fields.some((field) => kindOf(field) === "password" && isRequired(field));
  const registers = form.mentions(WORDS.register) && !form.goesOn;
  // A loyalty card's number and its PIN are a sign-in too.
  if (form.hasButton(WORDS.signIn) && !form.goesOn && !form.has("street")) return "sign-in";
  if (form.asksForDelivery) {
    const hasSignInBeside = form.hasButton(WORDS.signIn) && form.goesOn;
    if (hasSignInBeside || !(needsPassword || registers)) return "checkout";
    return registers ? "sign-in" : "account";
  }
  const isOptional = !needsPassword && form.fields.some(isRequired);
  return isOptional && form.has("name") && form.goesOn && !form.hasButton(WORDS.signIn) ? "checkout" : "sign-in";
}

/** A name or an e-mail address alone is a checkout's first step only where the page says so. */
function purposeOfContactForm(form: FormFacts): FormPurpose {
  const contacts = CONTACT_KINDS.filter(form.has).length;
  if (contacts === 0) return form.fields.filter((field) => kindOf(field) === "other").length >= 3 ? "unknown" : "other";
  if (form.fields.every((field) => WORDS.optional.within(captionOf(field)))) return "other";
  const isAboutAccount = form.mentions(WORDS.signIn) || form.mentions(WORDS.register);
  if (isAboutAccount && !form.mentions(WORDS.guest)) return "sign-in";
  if (contacts === 1 && form.has("name") && !form.has("place")) return form.goesOn ? "unknown" : "other";
  if (form.goesOn) return "checkout";
  if (form.fields.some((field) => field.tag === "textarea") && !form.has("place")) return "unknown";
  if (form.mentions(WORDS.guest) || form.has("place")) return "checkout";
  // In any language, several fields with a way to reach the buyer among them are a request for their details.
  if (form.fields.length >= 3 && (contacts > 1 || form.fields.filter(isRequired).length > 1)) return "checkout";
  // One field under a button that does not go on is a reminder or a newsletter, wherever it stands.
  if (form.mentions(WORDS.checkout) && (contacts > 1 || !form.hasAnyButton)) return "checkout";
  return contacts > 1 ? "unknown" : "other";
}

/** "Unlock 15% off" also has a button that says Continue. A cart's drawer may show a rate of tax, but has a total too. */
function offersDiscount(form: FormFacts, { text }: PageElement): boolean {
  const isOfPurchase = [WORDS.checkout, WORDS.guest, WORDS.total].some((words) => words.within(text));
  return form.fields.length <= 2 && !isOfPurchase && (/\d ?%|% ?\d/.test(text) || WORDS.mailing.within(text));
}

/** Its words may be the store's own, such as "Count me in", while its markup or its address names a mailing list. */
export function isMarkedAsMailing(holder: PageElement): boolean {
  const marks = `${hintsOf(holder)} ${identifierWords(holder.attribute("action"))}`;
  return holder.tag === "form" && (WORDS.mailing.within(marks) || /\b(mc embedded|list manage|klaviyo)\b/.test(marks));
}

export function purposeOf(view: View, holder: PageElement, fields: PageElement[]): FormPurpose {
  const form = factsOf(view, holder, fields);
  if (form.has("password")) return purposeWithPassword(form);
  const findsOldOrder = fields.some((field) => WORDS.fieldOrderNumber.within(captionOf(field))) && !form.has("street");
  if (findsOldOrder) return "other";
  const isEnquiry = form.hasButton(WORDS.enquiry) || (form.mentions(WORDS.enquiry) && !form.goesOn);
  if (isEnquiry && holder.region === "main" && fields.length > 1 && !form.hasButton(WORDS.placeOrder)) return "enquiry";
  const isMailing =
    (form.mentions(WORDS.mailing) && !form.hasButton(WORDS.placeOrder)) ||
    (!form.goesOn && !form.asksForDelivery && isMarkedAsMailing(holder));
  if (form.asksForDelivery) return isMailing && !form.goesOn ? "other" : "checkout";
  const layer = layersOf(view).findLast(({ element }) => element.contains(holder))?.element;
  const isPromotion = layer !== undefined && (!form.goesOn || offersDiscount(form, layer));
  if (isMailing || isPromotion || holder.region !== "main") return "other";
  return purposeOfContactForm(form);
}
