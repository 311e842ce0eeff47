import { closest, commonAncestor, contains, hintsOf, isHeading, type PageElement } from "@/lib/extract/html/element";
import { elementAt, type Line, linesBetween } from "@/lib/extract/html/search";
import { oneLine, type Page, parsePage } from "@/lib/extract/page";
import { readLayout } from "@/lib/extract/shown/layout";

/** A sentence of the store's, or a line that has none. */
export interface Passage {
  text: string;
  /** The line before it, which may be its label; empty for a later sentence of a line. */
  after: string;
  /** What names it: the first cell of its row, its term, the question that it answers. Empty where nothing does. */
  label: string;
  /** The heading that it stands under. */
  under: string;
  /** In the page's own content, and not in its header, menus or footer. */
  isOwn: boolean;
  /** A heading, or the words of a link or a button: it names a subject and says nothing of it. */
  isCaption: boolean;
  /** The store's own words, where these are a gloss of them. */
  written?: Passage;
}

/** A page with its tabs and accordions opened, since a shopper can open them. */
export interface ReadPage {
  page: Page;
  /** The whole of its text, a line for each block. */
  text: string;
  passages: Passage[];
  /** Set where the passages have been put into English. */
  gloss?: (text: string) => string;
}

const LONGEST_PASSAGE = 400;
const LONGEST_LABEL = 40;
const MOST_CELLS = 3;
const TAB_ROW = 4;
const YES_OR_NO = /^(?:yes|no|ja|nein|oui|non|sí|sì|sim|não|tak|nie|ano|áno|ne|да|нет|[✓✔✗✘])$/i;
/** "Seed capacity" over "0.9 l" is a row, whatever its markup. */
const BARE_NAME =
  /^(?:\p{L}+ ){0,2}(?:capacity|weight|height|width|depth|length|size|diameter|volume|dimensions|time|life)$/iu;
const BARE_MEASURE = /^\d[\d.,]* ?[\p{L}"].{0,30}$/u;
const FOLDS = /<details|tabpanel|accordion|collaps|tab-(?:pane|content)/i;
const HIDING = / (?:data-rendered-hidden|hidden(?:="[^"]*")?)(?=[ >])/g;
const SENTENCE_END =
  /(?<=[\p{Ll}\d)]{2}[.!?])\s+(?=\p{Lu})|(?<=\p{Ll}{3}[.!?])(?=\p{Lu}\p{Ll}+ )|(?<=\p{Ll}{5}(?<!approx)\.)\s+(?=\d)|(?<=[。！？])|\s[|•·]\s/u;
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

/** Words that stand in no page, such as a name or a line of structured data. */
export function loosePassage(text: string): Passage {
  return { text, label: "", after: "", under: "", isOwn: true, isCaption: false };
}

export function sentencesOf(line: string): string[] {
  // A list that was typed with dashes comes as one line.
  const items = line.split(" - ").length > 3 ? line.replace(/^- /, "").split(" - ") : [line];
  return items
    .flatMap((item) => item.split(SENTENCE_END))
    .map(oneLine)
    .filter((text) => text !== "" && text.length <= LONGEST_PASSAGE);
}

/** Whether a line names the next one. `title` is the product's own heading, which names the whole page. */
function labels(line: Line, next: Line, title: string | undefined): boolean {
  const { text, element } = line;
  if (
    text === title ||
    text.length > (text.endsWith("?") ? 3 * LONGEST_LABEL : LONGEST_LABEL) ||
    /[.!]$|:\s*\S/.test(text)
  )
    return false;
  // A row with many values compares products or sizes.
  const row = closest(element, ({ tag }) => tag === "tr", 3);
  if (row && row.children.length > MOST_CELLS && !/[:：]$/.test(text)) return false;
  if (
    /[:：?]$/.test(text) ||
    YES_OR_NO.test(next.text) ||
    closest(element, (outer) => isHeading(outer) || /^(?:th|dt|summary)$/.test(outer.tag), 2)
  )
    return true;
  if (BARE_NAME.test(text) && !element.link && BARE_MEASURE.test(next.text)) return true;
  const pair = commonAncestor(element, next.element);
  if (pair.tag === "tr" && pair.start >= line.start - 1) return true;
  const isAlone = pair.start >= line.start - 1 && pair.end <= next.start + next.text.length + 1;
  return isAlone && !/^[uo]l$/.test(pair.tag) && !element.link;
}

/** Customers' words, which are not the store's. */
function isReview(element: PageElement, title: PageElement | undefined): boolean {
  return closest(element, (outer) => REVIEWS.test(hintsOf(outer)) && !(title && contains(outer, title)), 10) !== null;
}

export function readPage(html: string, url: string, mostChildren?: number): ReadPage {
  const page = parsePage(html, url, mostChildren);
  // Taking attributes away leaves every element in its place, so the two trees share their indexes.
  const opened = FOLDS.test(html) ? parsePage(html.replace(HIDING, ""), url, mostChildren) : page;
  const layout = readLayout(page);
  const lines: string[] = [];
  const passages: Passage[] = [];
  let under = "";
  let titles = 0;
  let before: Line | null = null;
  for (const { text, start, element: shown } of linesBetween(opened, 0, opened.text.length)) {
    const element = page.elements[shown.index] ?? shown;
    if (element.hidden && !closest(element, isFold)) continue;
    const last = elementAt(opened, start + text.length - 1) ?? shown;
    const isTitle = closest(element, (outer) => isHeading(outer) || outer.tag === "summary", 2) !== null;
    // The last of a row of tabs is no heading for the first tab's text.
    if (!isTitle && titles >= TAB_ROW) [under, before] = ["", null];
    titles = isTitle ? titles + 1 : 0;
    const line = { after: before?.text ?? "", under, isOwn: layout.isOwn(element), isCaption: isCaption(shown, last) };
    const own = { text, start, element: shown };
    const label = before && labels(before, own, layout.heading?.text) ? before.text : "";
    // In a row of details, a value may be a link: the brand, the author.
    if (label && !isTitle && shown.link && closest(shown, ({ tag }) => tag === "td" || tag === "dd", 3))
      line.isCaption = false;
    // "Wifi" above "No" says nothing by itself.
    const named = passages.at(-1);
    if (named && named.text === label && !/\d/.test(label)) named.isCaption = true;
    before = own;
    lines.push(text);
    if (isTitle) under = text;
    if (
      layout.isAside(element) ||
      isReview(element, layout.heading?.element) ||
      element.struck ||
      element.region === "overlay"
    )
      continue;
    sentencesOf(text).forEach((sentence, place) => {
      passages.push({ ...line, text: sentence, ...(place === 0 ? { label } : { label: "", after: "" }) });
    });
  }
  return { page, text: lines.join("\n"), passages };
}
