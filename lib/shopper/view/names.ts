import { oneLine } from "@/lib/extract/page";
import { withoutSessionIds } from "@/lib/extract/session-ids";
import { hashRoute, resolveUrl } from "@/lib/extract/url";
import { identifierWords, oncePerElement, type PageElement } from "./element";

const FIELD_TAGS = new Set(["input", "select", "textarea"]);
const BUTTON_TYPES = new Set(["submit", "button", "image", "reset"]);
const NAMING_ATTRIBUTES = /^(id|name|class|onclick|data-[\w-]+|[\w-]*[:@-]click[\w.-]*)$/;

export function inputType(element: PageElement): string {
  return element.tag === "input" ? element.attribute("type").toLowerCase() || "text" : "";
}

export function isInputButton(element: PageElement): boolean {
  return BUTTON_TYPES.has(inputType(element));
}

/** Text as a screen reader has it: with words that are hidden from sight only, and the names of pictures. */
export function spokenText(element: PageElement): string {
  if (element.state.glyph) return "";
  const parts = element.content.map((part) => {
    if (typeof part === "string") return part;
    const isLeftOut = part.state.sight === "absent" && element.state.sight !== "absent" && part.tag !== "title";
    if (isLeftOut || part.state.glyph || FIELD_TAGS.has(part.tag) || part.attribute("aria-hidden") === "true")
      return "";
    return ` ${part.attribute("aria-label") || part.attribute("alt") || spokenText(part)} `;
  });
  return oneLine(parts.join(""));
}

export function labelOf(field: PageElement): PageElement | null {
  const id = field.attribute("id");
  const wrapping = field.closest((ancestor) => ancestor.tag === "label");
  if (wrapping || id === "") return wrapping;
  for (const ancestor of field.lineage.slice(1, 6)) {
    const label = ancestor.descendants.find((other) => other.tag === "label" && other.attribute("for") === id);
    if (label) return label;
  }
  return null;
}

export const accessibleName = oncePerElement((element): string => {
  const labelledBy = element.attribute("aria-labelledby").split(" ").filter(Boolean);
  const referenced = labelledBy.flatMap((id) => element.referenced(id) ?? []).map(spokenText);
  const given = oneLine(referenced.join(" ")) || oneLine(element.attribute("aria-label"));
  if (given) return given;
  if (isInputButton(element))
    return element.attribute("alt") || element.attribute("value") || element.attribute("title");
  const labelled = FIELD_TAGS.has(element.tag) ? labelOf(element) : element;
  return (labelled && spokenText(labelled)) || element.attribute("title") || element.attribute("placeholder");
});

/** What a person or a screen reader would call it. Some libraries space out a label of two Chinese characters. */
export const wordingsOf = oncePerElement((element): string[] => {
  const host = element.parent?.tag.includes("-") ? element.parent.attribute("aria-label") : "";
  const wordings = [element.text, accessibleName(element), element.attribute("title"), host];
  return [
    ...new Set(
      wordings.map((wording) => wording.slice(0, 200).replace(/^(\p{Script=Han}) (\p{Script=Han})$/u, "$1$2")),
    ),
  ].filter(Boolean);
});

/** Class names without utility variants such as `disabled:opacity-50`, which say nothing of its state. */
export function classWords(element: PageElement): string {
  const names = element.attribute("class").split(/\s+/);
  return identifierWords(names.filter((name) => !/[:[]/.test(name)).join(" "));
}

function glyphOf(icon: PageElement): string {
  return icon.state.glyph ? icon.content.join("") : "";
}

/** What its developer called it and its icon. A hint, never a need. */
export const hintsOf = oncePerElement((element): string => {
  const own = Object.entries(element.state.attributes)
    .filter(([name]) => name !== "class" && NAMING_ATTRIBUTES.test(name))
    .map(([name, value]) => `${name.startsWith("data-") ? name : ""} ${value.slice(0, 60)}`);
  const icons = element.descendants.slice(0, 8).map((icon) => {
    const file = icon.attribute("href") || icon.attribute("xlink:href") || icon.attribute("src");
    return `${classWords(icon)} ${glyphOf(icon)} ${icon.attribute("data-icon")} ${icon.attribute("data-testid")} ${file.startsWith("data:") ? "" : file.split("/").at(-1)}`;
  });
  const picture = inputType(element) === "image" ? element.attribute("src") : "";
  return `${classWords(element)} ${identifierWords([...own, glyphOf(element), ...icons, picture].join(" "))}`;
});

/** The input that a label, or a wrapper with nothing else in it, stands for. */
export function inputBehind(element: PageElement): PageElement | null {
  const named = element.tag === "label" && element.has("for") ? element.referenced(element.attribute("for")) : null;
  return named ?? element.descendants.find((inner) => /^(radio|checkbox)$/.test(inputType(inner))) ?? null;
}

export function roleOf(element: PageElement): string | null {
  const type = inputType(element);
  if (element.attribute("role")) return element.attribute("role");
  if (element.tag === "button" || element.tag === "summary" || isInputButton(element)) return "button";
  if (element.tag === "a") return element.has("href") ? "link" : null;
  if (element.tag === "select") return "combobox";
  if (type === "radio" || type === "checkbox") return type;
  if (type === "number") return "spinbutton";
  return FIELD_TAGS.has(element.tag) ? "textbox" : null;
}

export function formOf(element: PageElement): PageElement | null {
  if (element.attribute("form")) return element.referenced(element.attribute("form"));
  return element.closest((ancestor) => ancestor.tag === "form");
}

/** Its form, unless that is one which wraps the whole page. */
export function ownFormOf(element: PageElement): PageElement | null {
  const form = formOf(element);
  const isPageRegion = (inner: PageElement): boolean =>
    /^(header|footer|nav)$/.test(inner.tag) && inner.box.width > 900;
  return form && !form.descendants.some(isPageRegion) ? form : null;
}

export function isSubmit(element: PageElement): boolean {
  const type = element.attribute("type").toLowerCase();
  // A toggle inside a custom element is in a tree of its own, from which no button sends a form.
  if (element.has("aria-pressed") && element.lineage.slice(1, 4).some(({ tag }) => tag.includes("-"))) return false;
  if (element.tag === "button") return type !== "button" && type !== "reset" && formOf(element) !== null;
  return element.tag === "input" && (type === "submit" || type === "image");
}

/** Where a link leads. A hash counts only as a route. */
export const linkUrl = oncePerElement((element): string | null => {
  const href = element.tag === "a" || element.tag === "area" ? element.attribute("href").trim() : "";
  const url = href === "" ? null : resolveUrl(withoutSessionIds(href), element.baseUrl);
  return url && href.startsWith("#") && hashRoute(new URL(url)) === "" ? null : url;
});

/** Where using it would navigate or submit to; null for a control that a script drives. */
export function targetUrl(element: PageElement): string | null {
  const form = isSubmit(element) ? formOf(element) : null;
  if (!form) return linkUrl(element);
  const action = element.attribute("formaction") || form.attribute("action");
  return action ? resolveUrl(withoutSessionIds(action), element.baseUrl) : null;
}

/** The words of an address's path, query and hash, part by part. */
export function addressParts(url: string | null): string[] {
  const parsed = url === null ? null : URL.parse(url);
  if (!parsed) return [];
  const parts = `${parsed.pathname}${parsed.search}${parsed.hash}`.split(/[/?&=#]/);
  return parts
    .map((part) => new URLSearchParams(`part=${part}`).get("part") ?? "")
    .map((part) => identifierWords(part.replace(/\.(html?|php|aspx?|jsp|cfm|cgi|pl|do|js|json)$/i, "")))
    .filter(Boolean);
}
