import type { PageElement } from "./html/element";
import { focusOnQuickView } from "./html/quick-view";
import { buildTree, type Tree } from "./html/tree";
import { resolveUrl } from "./url";

export interface Page extends Tree {
  url: string;
  /** What relative addresses resolve against. */
  baseUrl: string;
  canonicalUrl: string | null;
  title: string;
  /** The first content of each `<meta>`, by its property or name in lower case. */
  meta: ReadonlyMap<string, string>;
}

const LONGEST_TEXT = 400;

/** `mostChildren` leaves out the tail of any longer list. */
export function parsePage(html: string, address: string | URL, mostChildren = Number.POSITIVE_INFINITY): Page {
  const url = String(address ?? "");
  if (typeof html !== "string") throw new TypeError("A page must be given as a string of HTML.");
  const tree = buildTree(html, mostChildren);
  focusOnQuickView(tree);
  const first = (test: (element: PageElement) => boolean): PageElement | undefined => tree.elements.find(test);
  const baseUrl = resolveUrl(first(({ tag }) => tag === "base")?.attributes.href, url) ?? url;
  const canonical = first(({ tag, attributes }) => tag === "link" && attributes.rel?.toLowerCase() === "canonical");
  const title = first(({ tag, parent }) => tag === "title" && parent?.tag !== "svg");
  return {
    ...tree,
    url,
    baseUrl,
    canonicalUrl: resolveUrl(canonical?.attributes.href, baseUrl),
    title: title ? sourceTextOf(tree, title) : "",
    meta: readMeta(tree),
  };
}

function readMeta({ elements }: Tree): Map<string, string> {
  const meta = new Map<string, string>();
  for (const { tag, attributes } of elements) {
    const content = tag === "meta" && attributes.content?.trim();
    if (!content) continue;
    for (const key of [attributes.property, attributes.name]) {
      if (key && !meta.has(key.toLowerCase())) meta.set(key.toLowerCase(), content);
    }
  }
  return meta;
}

/** The start of an element's visible text, on one line. */
export function textOf(page: Tree, { start, end }: PageElement): string {
  return oneLine(page.text.slice(start, Math.min(end, start + LONGEST_TEXT)));
}

/** The start of an element's text, hidden or not, on one line. */
export function sourceTextOf(page: Tree, { source }: PageElement): string {
  return oneLine(page.source.slice(source.start, Math.min(source.end, source.start + 5 * LONGEST_TEXT)));
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** The first descendants, which is all of them for a link, a button or a card. */
export function descendantsOf(page: Tree, { index, lastIndex }: PageElement, limit = 60): PageElement[] {
  return page.elements.slice(index + 1, Math.min(lastIndex, index + limit) + 1);
}

/** Lets readers share what is worked out from a page. */
export function oncePerPage<T extends object>(read: (page: Page) => T): (page: Page) => T {
  const results = new WeakMap<Page, T>();
  return (page) => {
    const result = results.get(page) ?? read(page);
    results.set(page, result);
    return result;
  };
}
