import { closest, hintsOf, isHeading, type PageElement } from "@/lib/extract/html/element";
import { elementAt, linesBetween } from "@/lib/extract/html/search";
import { oneLine, type Page, parsePage } from "@/lib/extract/page";
import { readLayout } from "@/lib/extract/shown/layout";

/** A sentence of the store's, or a line that has none. */
export interface Passage {
  text: string;
  /** The line before it, which may be its label; empty for a later sentence of a line. */
  after: string;
  /** The heading that it stands under. */
  under: string;
  /** In the page's own content, and not in its header, menus or footer. */
  isOwn: boolean;
  /** A heading, or the words of a link or a button: it names a subject and says nothing of it. */
  isCaption: boolean;
}

/** A page with its tabs and accordions opened, since a shopper can open them. */
export interface ReadPage {
  page: Page;
  /** The whole of its text, a line for each block. */
  text: string;
  passages: Passage[];
}

const LONGEST_PASSAGE = 320;
const FOLDS = /<details|tabpanel|accordion|collaps|tab-(?:pane|content)/i;
const HIDING = / (?:data-rendered-hidden|hidden(?:="[^"]*")?)(?=[ >])/g;
const SENTENCE_END = /(?<=[\p{Ll}\d)]{2}[.!?])\s+(?=\p{Lu})|(?<=[。！？])|\s[|•·]\s/u;
const REVIEWS = /\b(?:reviews?|comments?|testimonials?)\b/;

function isFold(element: PageElement): boolean {
  const { tag, attributes } = element;
  return (
    tag === "details" ||
    attributes.role === "tabpanel" ||
    /\b(?:accordion|collaps|tab (?:pane|content))/.test(hintsOf(element))
  );
}

function isCaption(first: PageElement, last: PageElement): boolean {
  const control = closest(first, ({ tag }) => /^(?:a|button|summary|label|option|dt|th|legend)$/.test(tag), 4);
  return (
    closest(first, isHeading, 2) !== null ||
    (control !== null && last.index <= control.lastIndex && last.index >= control.index)
  );
}

export function readPage(html: string, url: string): ReadPage {
  const page = parsePage(html, url);
  // Taking attributes away leaves every element in its place, so the two trees share their indexes.
  const opened = FOLDS.test(html) ? parsePage(html.replace(HIDING, ""), url) : page;
  const layout = readLayout(page);
  const lines: string[] = [];
  const passages: Passage[] = [];
  let under = "";
  for (const { text, start, element: shown } of linesBetween(opened, 0, opened.text.length)) {
    const element = page.elements[shown.index] ?? shown;
    if (element.hidden && !closest(element, isFold)) continue;
    const last = elementAt(opened, start + text.length - 1) ?? shown;
    const line = { after: lines.at(-1) ?? "", under, isOwn: layout.isOwn(element), isCaption: isCaption(shown, last) };
    lines.push(text);
    if (closest(element, (outer) => isHeading(outer) || outer.tag === "summary", 2)) under = text;
    const isOthers = layout.isAside(element) || closest(element, (outer) => REVIEWS.test(hintsOf(outer)), 4);
    if (isOthers || element.struck || element.region === "overlay") continue;
    text.split(SENTENCE_END).forEach((sentence, place) => {
      const passage = { ...line, text: oneLine(sentence), after: place === 0 ? line.after : "" };
      if (passage.text !== "" && passage.text.length <= LONGEST_PASSAGE) passages.push(passage);
    });
  }
  return { page, text: lines.join("\n"), passages };
}
