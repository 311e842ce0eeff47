import type { PageElement, Region } from "./element";

type Attributes = PageElement["attributes"];

const NEVER_SHOWN = new Set([
  "script",
  "style",
  "title",
  "noscript",
  "template",
  "desc",
  "textarea",
  "datalist",
  "iframe",
]);
const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|d-none|is-hidden|u-hidden|ng-hide|\w+-hidden)(?:\s|$)/;
const SCREEN_READER_CLASS = /visually-hidden|overflow-hidden|(?:sm|md|lg|xl|xs|mobile|print|small|medium)-hidden/;
const RESPONSIVE_CLASS = /\b(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)/;
const STRIKING_CLASS =
  /line-through|strike|crossed|(?:^|[\s_-])(?:old|was|compare(?:-at)?|list|before|previous|rrp|msrp)[_-]{0,2}price|price[_-]{0,2}(?:old|was|compare|before|rrp|standard|non-sale)(?![a-z])/i;

export function isHidden(tag: string, attributes: Attributes, rendered: boolean): boolean {
  if (tag === "template") return !("shadowrootmode" in attributes);
  if (NEVER_SHOWN.has(tag) && !(rendered && tag === "iframe")) return true;
  if (tag === "input" && attributes.type?.toLowerCase() === "hidden") return true;
  if (rendered) return "data-rendered-hidden" in attributes;
  // A page that waits for its scripts hides its body, and React streams content in hidden blocks.
  if (tag === "html" || tag === "body" || /^S:\w+$/.test(attributes.id ?? "")) return false;
  if ("hidden" in attributes || (tag === "dialog" && !("open" in attributes))) return true;
  if (/display\s*:\s*none|visibility\s*:\s*hidden/i.test(attributes.style ?? "")) return true;
  const names = attributes.class ?? "";
  return HIDING_CLASS.test(names) && !RESPONSIVE_CLASS.test(names) && !SCREEN_READER_CLASS.test(names);
}

export function isStruck(tag: string, attributes: Attributes, rendered: boolean): boolean {
  if (tag === "s" || tag === "del" || tag === "strike") return true;
  if (rendered) return "data-rendered-struck" in attributes;
  return "data-a-strike" in attributes || /line-through/i.test(attributes.style ?? "");
}

/** A class that says "former price". Unlike a line through the text, it says nothing of descendants. */
export function isNamedFormerPrice({ attributes }: PageElement): boolean {
  return STRIKING_CLASS.test(attributes.class ?? "");
}

export function regionOf(tag: string, attributes: Attributes, inherited: Region, inContent: boolean): Region {
  const { role } = attributes;
  if (inherited === "overlay" || tag === "dialog" || role === "dialog" || role === "alertdialog") return "overlay";
  if (tag === "main" || role === "main") return "main";
  if (inherited === "footer") return "footer";
  if (tag === "nav" || role === "navigation" || role === "menu") return "nav";
  // Inside the content, a header or footer belongs to a product or an article.
  if (inContent) return inherited;
  const named = /(?:^|\s)(?:site-|page-|main-)?(header|footer)(?:\s|$)/i.exec(attributes.id ?? "")?.[1]?.toLowerCase();
  if (tag === "header" || role === "banner" || named === "header") return "header";
  return tag === "footer" || role === "contentinfo" || named === "footer" ? "footer" : inherited;
}
