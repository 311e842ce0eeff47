import { WORDS } from "@/lib/lexicon";
import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import { identifierWords, oncePerElement, type PageElement } from "../view/element";
import { accessibleName, classWords, inputType, isSubmit, labelOf } from "../view/names";
import type { View } from "../view/view";

export type FieldKind = "password" | "email" | "phone" | "card" | "name" | "street" | "place" | "quantity" | "other";

const TYPED_INPUTS = /^(text|email|tel|number|password|search|url|date)$/;
const BY_AUTOCOMPLETE: [RegExp, FieldKind][] = [
  [/\bemail\b/, "email"],
  [/\btel\b/, "phone"],
  [/\bcc-/, "card"],
  [/street-address|address-line/, "street"],
  [/postal-code|address-level/, "place"],
  [/\bname\b/, "name"],
];
/** In this order, since "e-mail address" is no street and "street name" is no person's name. */
const BY_WORDS: [PhraseMatcher, FieldKind][] = [
  [WORDS.fieldEmail, "email"],
  [WORDS.fieldPhone, "phone"],
  [WORDS.fieldCard, "card"],
  [WORDS.quantity, "quantity"],
  [WORDS.fieldPlace, "place"],
  [WORDS.fieldStreet, "street"],
  [WORDS.fieldName, "name"],
];

/** Something to type into. */
export function isTextField(element: PageElement): boolean {
  return element.tag === "textarea" || TYPED_INPUTS.test(inputType(element));
}

/** Its label, or failing that the few words written just before it. */
export function captionOf(field: PageElement): string {
  const name = accessibleName(field);
  if (name) return name;
  for (const wrapper of field.lineage.slice(0, 3)) {
    const before = wrapper.parent?.content.slice(0, wrapper.parent.content.indexOf(wrapper)) ?? [];
    const words = before.map((part) => (typeof part === "string" ? part.trim() : part.text)).findLast(Boolean);
    if (words) return words.length <= 60 ? words : "";
  }
  return "";
}

export const kindOf = oncePerElement(classifyField);

function classifyField(field: PageElement): FieldKind {
  const type = inputType(field);
  if (type === "password") return "password";
  if (type === "email") return "email";
  if (type === "search") return "other";
  if (field.attribute("role") === "spinbutton" && !/phone|tel|zip|post/i.test(captionOf(field))) return "quantity";
  const declared = BY_AUTOCOMPLETE.find(([pattern]) => pattern.test(field.attribute("autocomplete")));
  if (declared) return declared[1];
  for (const words of [captionOf(field), identifierWords(`${field.attribute("name")} ${field.attribute("id")}`)]) {
    const named = BY_WORDS.find(([matcher]) => matcher.within(words));
    if (named) return named[1];
  }
  // Themes use a telephone field for a quantity, to bring up the number pad.
  if (field.tag === "input" && /^\d{1,3}$/.test(field.state.value ?? "")) return "quantity";
  if (type === "tel") return "phone";
  return type === "number" ? "quantity" : "other";
}

export function isRequired(field: PageElement): boolean {
  if (field.has("required") || field.attribute("aria-required") === "true") return true;
  const isInRequiredRow = field.lineage.slice(1, 3).some((row) => /(^| )required$/.test(classWords(row)));
  return isInRequiredRow || /[*＊]/.test(labelOf(field)?.text ?? "");
}

/** Contact and delivery details, which the shopper never gives. */
export function isPersonal(field: PageElement): boolean {
  return isTextField(field) && field.isVisible && /^(password|email|phone|card|street)$/.test(kindOf(field));
}

export function isQuantityField(element: PageElement): boolean {
  if (!(isTextField(element) || element.tag === "select") || !element.isVisible) return false;
  // A list of amounts with a unit, such as 100 g and 250 g, is an option, whatever its label.
  const listsUnits = element.descendants.filter(
    (option) => /^\d+ ?\p{L}/u.test(option.ownText) && option.state.value !== option.ownText.split(/\D/)[0],
  );
  return listsUnits.length === 0 && kindOf(element) === "quantity";
}

export function listsOn(view: View): PageElement[] {
  return view.elements.filter((element) => element.tag === "select" && element.isVisible);
}

/** An arrow, a plus or a minus that stands directly beside a quantity. */
export function isStepper(control: PageElement): boolean {
  if (/[\p{L}\p{N}]/u.test(control.text) || control.box.width > 64) return false;
  const isBeside = (field: PageElement): boolean =>
    isQuantityField(field) &&
    Math.abs(field.box.y - control.box.y) < field.box.height &&
    control.box.x < field.box.x + field.box.width + 12 &&
    control.box.x + control.box.width > field.box.x - 12;
  return (
    !isSubmit(control) &&
    control.lineage.slice(1, 4).some((box) => box.end - box.index < 40 && box.descendants.some(isBeside))
  );
}

/** What to click to tick a box or a radio button that a theme has hidden behind its label. */
export function tickTarget(input: PageElement): PageElement | null {
  const label = labelOf(input);
  if (input.isVisible && !input.state.dimmed) return input;
  if (label?.isVisible) return label;
  return input.parent?.isVisible && input.state.sight !== "absent" ? input.parent : null;
}

/** Its caption or its markup mentions these words. */
export function isAbout(field: PageElement, words: PhraseMatcher): boolean {
  const names = ["autocomplete", "name", "id"].map((name) => identifierWords(field.attribute(name)));
  return [captionOf(field), ...names].some((wording) => words.within(wording));
}

/** The field, or the frame that stands for one which stays transparent until it is focused. Null when neither shows. */
export function faceOfField(field: PageElement): PageElement | null {
  if (field.isVisible) return field;
  const { x, y, width } = field.box;
  const frames = ({ isShown, box }: PageElement): boolean =>
    isShown &&
    box.height > 20 &&
    box.height <= 90 &&
    box.width < width + 120 &&
    x >= box.x &&
    y >= box.y &&
    y < box.y + box.height;
  return field.state.sight === "unseen" && width >= 40 ? (field.lineage.slice(1, 12).findLast(frames) ?? null) : null;
}
