import { closest, hintsOf, isHeading, type PageElement } from "@/lib/extract/html/element";
import { descendantsOf, oncePerPage, oneLine, type Page, sourceTextOf, textOf } from "@/lib/extract/page";
import { WORDS } from "@/lib/lexicon";
import { readLayout } from "./layout";

export interface BuyControl {
  element: PageElement;
  label: string;
  /** `add` and `buy` are told by their words, `implied` by a form's target or a theme's names. */
  kind: "add" | "buy" | "implied" | "sold-out";
  disabled: boolean;
  form: PageElement | null;
}

const LONGEST_LABEL = 120;
const ADD_HINT =
  /\b(?:add ?(?:to)? ?(?:cart|bag|basket)|(?:cart|basket|bag) add|atc|buy (?:button|btn|now)|(?:btn|button) (?:buy|cart)|snipcart add item|product form submit)\b/;
const ADD_TARGET =
  /(?:cart|basket|bag|line-item)s?[/._-]?(?:php\?action=)?add|add[_-]?(?:to)?[_-]?(?:cart|basket|bag)|\/add(?:[/?.]|$)/i;
/** Quantity steppers, carousel arrows, close buttons and hearts. */
export const SIDE_CONTROL = /^[-+−–×x<>‹›♡♥❤☆★?]$|quantity|qty|increase|decrease|plus|minus/i;

export function isControl({ tag, attributes }: PageElement): boolean {
  if (tag === "input") return /^(?:submit|button|image)$/i.test(attributes.type ?? "");
  return (
    tag === "button" ||
    tag === "a" ||
    attributes.role === "button" ||
    "onclick" in attributes ||
    "data-rendered-control" in attributes ||
    tag.endsWith("-button")
  );
}

/** What it says, or else what a screen reader would call it. */
export function labelOf(page: Page, element: PageElement): string {
  const { value, alt, title } = element.attributes;
  const text = element.hidden ? sourceTextOf(page, element) : textOf(page, element);
  if (/\p{L}/u.test(text)) return text;
  const named = [element, ...descendantsOf(page, element, 6)].map(
    ({ attributes }) => attributes["aria-label"] || attributes.alt,
  );
  const written = element.tag === "input" ? (alt ?? value) : undefined;
  return oneLine([written, ...named, title, text || sourceTextOf(page, element)].find(Boolean) ?? "");
}

export function submits({ tag, attributes }: PageElement): boolean {
  const type = attributes.type?.toLowerCase();
  return tag === "button"
    ? type !== "button" && type !== "reset"
    : tag === "input" && (type === "submit" || type === "image");
}

const formsById = oncePerPage(
  (page) => new Map(page.elements.filter(({ tag }) => tag === "form").map((form) => [form.attributes.id, form])),
);

export function formOf(page: Page, element: PageElement): PageElement | null {
  const { form } = element.attributes;
  return (form ? formsById(page).get(form) : null) ?? closest(element, ({ tag }) => tag === "form");
}

/** The controls that buy the page's own product, nearest to its heading first. */
export const findBuyControls = oncePerPage((page): BuyControl[] => {
  const layout = readLayout(page);
  const controls: BuyControl[] = [];
  for (const element of page.elements) {
    const last = controls.at(-1)?.element;
    if ((last && element.index <= last.lastIndex) || element.end - element.start > LONGEST_LABEL) continue;
    const control = isControl(element) ? element : null;
    if (!control && (element.children.length > 0 || element.end === element.start)) continue;
    if (!layout.isOwn(element) || (element.hidden && (page.rendered || !control))) continue;
    const label = labelOf(page, element);
    const form = control && formOf(page, control);
    const kind = control ? kindOf(control, label, form) : kindOfText(page, element, label);
    if (kind) controls.push({ element, label, kind, form, disabled: isDisabled(element) });
  }
  return withoutLookalikes(controls).sort((a, b) => layout.distanceTo(a.element) - layout.distanceTo(b.element));
});

/** Themes reuse an add button's class on its neighbours, and keep spare buttons hidden. */
function withoutLookalikes(controls: BuyControl[]): BuyControl[] {
  const shown = controls.filter(({ element }) => !element.hidden);
  const usable = shown.length > 0 ? shown : controls.filter(({ kind }) => kind !== "sold-out");
  if (!usable.some(({ kind }) => kind === "add")) return usable;
  return usable.filter(({ kind, form, element }) => kind !== "implied" || (form !== null && submits(element)));
}

function kindOf(element: PageElement, label: string, form: PageElement | null): BuyControl["kind"] | null {
  const name = `${label} | ${element.attributes["aria-label"] ?? ""}`;
  if (WORDS.addToCart.within(name)) return "add";
  if (WORDS.wishlist.within(label) || /wish|favou?rite|compare/.test(hintsOf(element))) return null;
  // "Pre-order (15)" is a filter.
  if (/\(\d+\)$/.test(label)) return null;
  const isLink = element.tag === "a" && /^[^#j]|^#[!/]/.test(element.attributes.href ?? "");
  if (!isLink && (WORDS.soldOut.equals(label) || WORDS.notifyMe.within(label))) return "sold-out";
  const target =
    element.attributes.formaction ?? element.attributes.href ?? (submits(element) ? form?.attributes.action : "");
  const implied =
    ADD_HINT.test(hintsOf(element)) || (ADD_TARGET.test(target?.slice(0, 500) ?? "") && !SIDE_CONTROL.test(label));
  if (WORDS.buyNow.equals(label) || (!isLink && label.length < 40 && WORDS.buyNow.within(label))) return "buy";
  return implied ? "implied" : null;
}

/** Served HTML does not show which elements a script listens to, so words alone can make a control. */
function kindOfText(page: Page, element: PageElement, label: string): BuyControl["kind"] | null {
  if (label.length > 40 || element.link || isHeading(element)) return null;
  if (WORDS.addToCart.equals(label)) return "add";
  return !page.rendered && WORDS.buyNow.equals(label) ? "buy" : null;
}

export function isDisabled(element: PageElement): boolean {
  const { attributes } = element;
  return (
    "disabled" in attributes ||
    attributes["aria-disabled"] === "true" ||
    /(?:^|\s)(?:is-)?disabled(?:\s|$)/.test(attributes.class ?? "")
  );
}
