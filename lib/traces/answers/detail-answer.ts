import { inspectProduct } from "@/lib/extract/product";
import type { Finding } from "../findings";
import { type Passage, sentencesOf } from "../passages";
import type { Ask } from "../question";
import type { Sources } from "../sources";
import { namesMaterial } from "./measures";
import { needsOf } from "./needs";
import { CONTENTS, findingOf, searchPassages } from "./passage-search";
import { kindWords } from "./subject";

/** A banner or a footer speaks for every product on these, and on nothing else. */
const STORE_WIDE = /warrant|pay|gift wrap|instal/;

/** In words. */
const LONGEST_ROW = 6;
const LONGEST_LINE = 80;
const MOST_LINES = 8;

function loose(texts: readonly string[]): Passage[] {
  return texts.map((text) => ({ text, label: "", after: "", under: "", isOwn: true, isCaption: false }));
}

/** Any other fact: from the page's own words, then the product's name, then the description in its data. */
export function detailAnswer(ask: Ask, sources: Sources, own: ReadonlySet<string>, name: string | null): Finding[] {
  const { tokens } = ask;
  const whole = search(ask, sources, own, name);
  const or = tokens.lastIndexOf("or");
  if (whole.length > 0 || or < 1) return whole;
  // "Is it petrol or diesel?" is answered by either, but one word proves little outside a row of details.
  const sides = [tokens.slice(0, or), tokens.toSpliced(or - 1, 2)].map((side) =>
    search({ ...ask, tokens: side }, sources, own, name).filter(({ value }) => value.split(" ").length <= LONGEST_ROW),
  );
  const second = tokens[or + 2] === "i" ? search({ ...ask, tokens: tokens.slice(or + 1) }, sources, own, name) : [];
  return [...second, ...sides.flat()].slice(0, 1);
}

function search({ tokens, language }: Ask, sources: Sources, own: ReadonlySet<string>, name: string | null): Finding[] {
  const { product, url } = sources;
  // "Is it leather?" asks about leather, though the name may hold the word.
  const needs = needsOf(
    tokens,
    language,
    new Set([...own, ...kindWords(product)].filter((word) => !namesMaterial(word) || tokens.length > 5)),
  );
  // A bare "38" or "M" stands in many a line that is about something else.
  if (needs.senses.length + needs.freeOf.length === 0 && needs.words.every((word) => !/\p{L}{2}/u.test(word)))
    return [];
  const isStoreWide = needs.senses.some(({ asked }) => STORE_WIDE.test(asked[0] ?? ""));
  const places: [Finding["source"], Passage[]][] = [
    ["page", product.passages.filter(({ isOwn }) => isOwn)],
    ["page", loose(name ? [name] : [])],
    ["structured_data", loose(sentencesOf(inspectProduct(product.page).structured?.description ?? ""))],
    ["page", isStoreWide ? product.passages.filter(({ isOwn }) => !isOwn) : []],
  ];
  const [found] = places.flatMap(([source, passages]) =>
    searchPassages(passages, needs).map((passage) => ({ source, passage, passages })),
  );
  if (!found) return [];
  const { source, passage, passages } = found;
  // What is in the box is all of its list, and not the first line.
  const isList =
    CONTENTS.test(passage.under) && needs.words.length === 0 && needs.senses.every(({ measure }) => measure === "list");
  const lines = isList
    ? passages.filter(
        ({ under, isCaption, text }) => under === passage.under && !isCaption && text.length <= LONGEST_LINE,
      )
    : [];
  return (lines.includes(passage) ? lines.slice(0, MOST_LINES) : [passage]).map((line) =>
    findingOf(line, { source, url }),
  );
}
