import { sameAmount } from "@/lib/extract/amount";
import { closest, hintsOf, type PageElement } from "@/lib/extract/html/element";
import { type Page, sourceTextOf } from "@/lib/extract/page";
import { findPrices } from "@/lib/extract/price";
import { findShownPrice, rankOwnPrices } from "@/lib/extract/shown/shown-price";
import { WORDS } from "@/lib/lexicon";
import type { Finding } from "../findings";
import type { Passage } from "../passages";
import type { Sources } from "../sources";
import { holdsMeasure } from "./measures";
import { findingOf } from "./passage-search";
import { isChoice } from "./variants";

/** In characters. */
const BESIDE_PRICE = 60;
const STOCK_LINE =
  /^(?:only \d+ (?:\w+ )?left(?: in stock)?|\d+ (?:in stock|available)|(?:currently )?in stock)(?:[\W\d]|\b(?:online|now|only|sold|pieces|left|order soon|ready to ship)\b)*$/i;
const PROMPT = /^\W*(?:choose|select|please|pick)\b|^\W*$/i;
const SIZE = /^(?:\d?x*[sml]|\d{1,3}(?:[.,]5|[-/]\d{1,3})?(?: ?(?:m|months|years)\b.{0,12})?)$/i;
const COLOUR_LABEL = /^(?:(?:select|choose|available) (?:an? |your )?)?colou?rs?(?::.{0,24})?$/i;
const COLOUR_NAME = /^\p{L}{3,}(?:[ /-]\p{L}+){0,2}$/u;
const NO_COLOUR = /\b(?:sizes?|select|choose|add|buy|quantity|guide|more|view|clear|share|details|description)\b/i;

/** The higher price that stands struck through, or marked "was", beside the product's own. */
export function formerPrice({ product: { page, passages }, url }: Sources): Finding[] {
  const now = findShownPrice(page);
  if (!now) return [];
  const former = rankOwnPrices(page).find(
    ({ role, amount, element }) =>
      role === "former" &&
      Number(amount) > Number(now.amount) &&
      Math.abs(element.start - now.element.start) <= BESIDE_PRICE,
  );
  if (!former) return [];
  const saving = (Number(former.amount) - Number(now.amount)).toFixed(2);
  const said = passages.find(
    ({ isOwn, text }) =>
      isOwn && /\bsav(?:e|ing)\b/i.test(text) && findPrices(text).some(({ amount }) => sameAmount(amount, saving)),
  );
  return [
    { value: former.text, note: `The price before; now ${now.text}`, source: "page", url },
    ...(said ? [findingOf(said, { source: "page", url })] : []),
  ];
}

/** The first line that says only that there is stock, or how much. */
export function stockLine({ product, url }: Sources): Finding[] {
  const line = product.passages.find(({ isOwn, isCaption, text }) => isOwn && !isCaption && STOCK_LINE.test(text));
  return line ? [{ value: (line.written ?? line).text, source: "page", url }] : [];
}

function namesOf(page: Page, group: PageElement): string {
  const label = page.elements.find(({ tag, attributes }) => tag === "label" && attributes.for === group.attributes.id);
  const legend = group.children.find(({ tag }) => tag === "legend") ?? (group.attributes.id ? label : undefined);
  return `${hintsOf(group)} ${group.attributes["aria-label"] ?? ""} ${legend ? sourceTextOf(page, legend) : ""}`;
}

/** Choices are also drawn as a row of plain buttons or links, after the word for them. */
function rowOfChoices(passages: readonly Passage[], kind: "sizes" | "colours"): string[] {
  const isChoiceOf = ({ isCaption, text }: Passage): boolean =>
    isCaption && (kind === "sizes" ? SIZE.test(text) : COLOUR_NAME.test(text) && !NO_COLOUR.test(text));
  const rows = passages.flatMap(({ isOwn, text }, place) => {
    if (!isOwn || !WORDS[kind].within(text) || (kind === "colours" && !COLOUR_LABEL.test(text))) return [];
    const rest = passages.slice(place + 1);
    const end = rest.findIndex((passage) => !isChoiceOf(passage));
    return [rest.slice(0, end < 0 ? undefined : end)];
  });
  const isRow = (row: Passage[]): boolean =>
    kind === "sizes"
      ? row.length >= 3
      : 2 * row.filter(({ text }) => holdsMeasure(text, "colour")).length >= Math.max(row.length, 2);
  return (rows.find(isRow) ?? []).map((each) => (each.written ?? each).text);
}

/** The sizes or colours in the page's own controls, for when no browser has read them. */
export function listedChoices({ product: { page, passages }, url }: Sources, kind: "sizes" | "colours"): Finding[] {
  const isGroup = (outer: PageElement): boolean => WORDS[kind].within(namesOf(page, outer));
  const choices = page.elements.flatMap((element) => {
    const group = isChoice(page, element) && closest(element.parent, isGroup, 3);
    return group ? [{ group, label: sourceTextOf(page, element) }] : [];
  });
  const inControl = choices.filter(({ group }) => group === choices[0]?.group).map(({ label }) => label);
  const inRow = rowOfChoices(passages, kind);
  const values = [...new Set((inControl.length > 1 ? inControl : inRow).filter((label) => !PROMPT.test(label)))];
  return values.length > 1 ? [{ value: values.join(", "), source: "page", url, isList: true }] : [];
}
