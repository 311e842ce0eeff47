import { closest, type PageElement } from "@/lib/extract/html/element";
import { type Page, sourceTextOf } from "@/lib/extract/page";

const NOT_TYPED_IN = /^(?:hidden|submit|button|image|reset|search|file)$/i;

/** The fields that a shopper sees in a page's own content. */
export function shownFields({ elements }: Page): PageElement[] {
  return elements.filter(({ tag, attributes, hidden, region }) => {
    const isField = /^(?:input|select|textarea)$/.test(tag) && !NOT_TYPED_IN.test(attributes.type ?? "");
    const isTrap = attributes["aria-hidden"] === "true" || attributes.tabindex === "-1";
    return isField && !hidden && !isTrap && (region === "main" || region === "overlay");
  });
}

/** The name that a label or an ARIA attribute gives a field. A placeholder is none: it goes when typing begins. */
export function labelText(page: Page, field: PageElement): string {
  const { id, title = "", "aria-label": spoken = "", "aria-labelledby": namedBy = "" } = field.attributes;
  const labels = page.elements.filter(
    ({ tag, attributes }) =>
      (tag === "label" && id && attributes.for === id) || (attributes.id && namedBy.split(" ").includes(attributes.id)),
  );
  const around = closest(field, ({ tag }) => tag === "label");
  const written = [...labels, ...(around ? [around] : [])].map((label) => sourceTextOf(page, label));
  return [spoken, ...written, title].map((name) => name.trim()).find(Boolean) ?? "";
}

/** What to call a field in a report. */
export function fieldName(page: Page, field: PageElement): string {
  const { placeholder, name, id } = field.attributes;
  return labelText(page, field) || placeholder || name || id || field.tag;
}
