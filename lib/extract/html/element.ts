/** `overlay` is a dialog or drawer. */
export type Region = "header" | "nav" | "main" | "footer" | "overlay";

export interface Span {
  start: number;
  end: number;
}

export interface PageElement {
  tag: string;
  attributes: Readonly<Record<string, string>>;
  parent: PageElement | null;
  children: PageElement[];
  /** Its place in the page's list of elements, and that of its last descendant. */
  index: number;
  lastIndex: number;
  /** Its part of the page's visible text. */
  start: number;
  end: number;
  /** Its part of the page's whole text, which includes what is hidden. */
  source: Span;
  /** These four are inherited from its ancestors. */
  hidden: boolean;
  struck: boolean;
  region: Region;
  link: PageElement | null;
}

export function contains(outer: PageElement, inner: PageElement): boolean {
  return outer.index <= inner.index && inner.index <= outer.lastIndex;
}

/** The element itself or its nearest ancestor that passes the test, looking at most `levels` up. */
export function closest(
  from: PageElement | null,
  test: (element: PageElement) => boolean,
  levels = Infinity,
): PageElement | null {
  for (let element = from, level = 0; element && level <= levels; element = element.parent, level++) {
    if (test(element)) return element;
  }
  return null;
}

export function commonAncestor(a: PageElement, b: PageElement): PageElement {
  return closest(a, (element) => contains(element, b)) ?? a;
}

export function isHeading({ tag, attributes }: PageElement): boolean {
  return /^h[1-6]$/.test(tag) || attributes.role === "heading" || "data-rendered-title" in attributes;
}

export function isImage({ tag, attributes }: PageElement): boolean {
  return (
    tag === "img" ||
    tag === "picture" ||
    attributes.role === "img" ||
    /background(?:-image)?:\s*url/.test(attributes.style ?? "")
  );
}

export function isHomeLink({ tag, attributes }: PageElement): boolean {
  return tag === "a" && /^(?:(?:https?:\/\/[^/]+)?\/|#\/)$/.test(attributes.href ?? "");
}

/** The names that a theme gave it, as lower-case words. They are hints, never needed. */
export function hintsOf({ attributes }: PageElement): string {
  const { id, class: className, name, itemprop } = attributes;
  const testId =
    attributes["data-testid"] ??
    attributes["data-test"] ??
    attributes["data-cy"] ??
    attributes["data-hook"] ??
    attributes["data-action"];
  if (!(id || className || name || itemprop || testId)) return "";
  return [id, name, itemprop, testId, className]
    .join(" ")
    .slice(0, 400)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^A-Za-z]+/g, " ")
    .toLowerCase();
}
