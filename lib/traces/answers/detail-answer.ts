import { inspectProduct } from "@/lib/extract/product";
import type { Finding } from "../findings";
import { loosePassage, type Passage, sentencesOf } from "../passages";
import type { Ask } from "../question";
import type { Sources } from "../sources";
import { glossIn, glossPassage } from "./in-english";
import { holdsMeasure, namesMaterial } from "./measures";
import { type Needs, needsOf } from "./needs";
import { findingOf, firstTwo, searchPassages } from "./passage-search";
import { CONTENTS } from "./reading";
import { stem, tokensOf, without } from "./tokens";

/** In words. */
const LONGEST_ROW = 6;
const LONGEST_PHRASE = 4;
const LONGEST_LINE = 80;
const MOST_LINES = 8;
const PLAIN_HEADING = /^(?:(?:what.s )?in the box|(?:box|package) contents|package includes)\W*$/i;
const BULLET = /^(?:[-•*]|\d+ ?[x×]) /;

/** One word proves little outside a row of details. */
export function isBrief(text: string, isLabelled = false): boolean {
  return text.split(" ").length <= (isLabelled ? LONGEST_ROW : LONGEST_PHRASE);
}

/** Any other fact: from the page's own words, then the product's name, then the description in its data. */
export function detailAnswer(ask: Ask, sources: Sources, own: ReadonlySet<string>, name: string | null): Finding[] {
  const { tokens, language } = ask;
  const called = [...own];
  // "Is it leather?" asks about leather, though the name may hold the word.
  const needsIn = (words: string[]): Needs =>
    needsOf(words, language, new Set(called.filter((word) => !namesMaterial(word) || words.length > 5)));
  const answer = (words: string[]): Finding[] => search(needsIn(words), sources, name);
  const whole = answer(tokens);
  if (whole.length > 0) return whole;
  const needs = needsIn(tokens);
  const { senses, words } = needs;
  const literal = senses.length > 0 ? literalNeeds(ask, needs) : null;
  const asWritten = literal ? search(literal, sources, name) : [];
  if (asWritten.length > 0) return asWritten;
  const [{ otherwise = [], inName = false, measure = "" } = {}] =
    senses.length === 1 && words.every((word) => called.includes(word)) ? senses : [];
  const found = otherwise.flatMap((question) => answer(tokensOf(question)).slice(0, 1));
  const pieces = [...new Map(found.map((each) => [`${each.value} ${each.note}`, each])).values()];
  // One side is not the size of a thing.
  if (pieces.length >= Math.min(2, otherwise.length || 1) || found.length > 2) return pieces;
  const named = measure === "colour" ? /(?:,| [-–]) ([^,]{3,24})$/.exec(name ?? "")?.[1] : name;
  if (inName && name && !tokens.includes("many") && holdsMeasure(glossIn(sources.product, named ?? ""), measure))
    return [{ value: name, source: "page", url: sources.url }];
  const or = tokens.lastIndexOf("or");
  if (or < 1) return [];
  // "Is it petrol or diesel?" is answered by either.
  const sides = [tokens.slice(0, or), tokens.toSpliced(or - 1, 2)].flatMap((side) =>
    answer(side).filter(
      ({ value, note }) => isBrief(value, note !== undefined || value.includes(":")) && !/^(?:yes|no)$/i.test(value),
    ),
  );
  return [...(tokens[or + 2] === "i" ? answer(tokens.slice(or + 1)) : []), ...sides].slice(0, 1);
}

/** "Power reserve" and "fabric softener" are things of their own, and ask of no power or fabric. */
function literalNeeds({ tokens, language }: Ask, needs: Needs): Needs | null {
  const [first = "", second = "", third] = without(tokens, language.filler);
  if (tokens[0] === "how" || third || tokens[tokens.indexOf(first) + 1] !== second) return null;
  const pair: [string, string] = [stem(first), stem(second)];
  return pair.some((word) => needs.words.includes(word)) ? { ...needs, senses: [], words: pair, pairs: [pair] } : null;
}

/** "In the box" is often a plain line, and no heading. The lines after it are its list all the same. */
function underContents(passages: readonly Passage[]): Passage[] {
  let [under, left] = ["", 0];
  return passages.map((passage) => {
    const opens = PLAIN_HEADING.test(passage.text);
    const isListed = !opens && left > 0 && !passage.isCaption;
    [under, left] = opens ? [passage.text, MOST_LINES] : [under, isListed ? left - 1 : 0];
    return isListed ? { ...passage, under } : passage;
  });
}

/** What is in the box is all of its list, and not the first line. */
function wholeList(first: Passage, passages: readonly Passage[]): Passage[] {
  const isUnder = CONTENTS.test(first.under);
  if (!isUnder && !BULLET.test(first.text)) return [first];
  const rest = passages.slice(passages.indexOf(first));
  const end = rest.findIndex(({ under, text }) => (isUnder ? under !== first.under : !BULLET.test(text)));
  return rest
    .slice(0, end < 0 ? undefined : end)
    .filter(
      (line) => line === first || (!line.isCaption && /\p{L}/u.test(line.text) && line.text.length <= LONGEST_LINE),
    )
    .slice(0, MOST_LINES);
}

function search(needs: Needs, { product, url }: Sources, name: string | null): Finding[] {
  const { senses, words, freeOf } = needs;
  if (words.length + freeOf.length === 0 && senses.every(({ needsObject }) => needsObject)) return [];
  // A bare "38" or "M" stands in many a line that is about something else.
  if (senses.length + freeOf.length === 0 && words.every((word) => !/\p{L}{2}/u.test(word))) return [];
  const loose = (text: string): Passage => glossPassage(loosePassage(text), product.gloss);
  const places: [Finding["source"], Passage[]][] = [
    ["page", [...underContents(product.passages.filter(({ isOwn }) => isOwn)), ...(name ? [loose(name)] : [])]],
    ["structured_data", sentencesOf(inspectProduct(product.page).structured?.description ?? "").map(loose)],
    ["page", senses.some(({ storeWide }) => storeWide) ? product.passages.filter(({ isOwn }) => !isOwn) : []],
  ];
  for (const [source, passages] of places) {
    // A figure in a link is as likely to stand in a menu.
    const matches = searchPassages(
      passages.filter(({ isCaption, text }) => !isCaption || text.includes(": ")),
      needs,
    );
    const [best] = matches;
    if (!best) continue;
    const isList = words.length === 0 && senses.length > 0 && senses.every(({ measure }) => measure === "list");
    // A second value from far down the page may be another product's.
    const isNext = (passage: Passage): boolean =>
      !senses.some(({ measure }) => measure) ||
      Math.abs(passages.indexOf(passage) - passages.indexOf(best.passage)) <= 2;
    const equals = matches.flatMap(({ rank, passage }) => (rank <= best.rank + 1 && isNext(passage) ? [passage] : []));
    const quoted = isList ? wholeList(best.passage, passages) : firstTwo(equals);
    return quoted.map((passage) => findingOf(passage, { source, url }));
  }
  return [];
}
