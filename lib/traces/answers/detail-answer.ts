import { inspectProduct } from "@/lib/extract/product";
import type { Finding } from "../findings";
import { type Passage, sentencesOf } from "../passages";
import type { Ask } from "../question";
import type { Sources } from "../sources";
import { namesMaterial } from "./measures";
import { needsOf } from "./needs";
import { findingOf, searchPassages } from "./passage-search";
import { kindWords } from "./subject";

/** A banner or a footer speaks for every product on these, and on nothing else. */
const STORE_WIDE = /warrant|pay|gift wrap|instal/;

function loose(texts: readonly string[]): Passage[] {
  return texts.map((text) => ({ text, label: "", after: "", under: "", isOwn: true, isCaption: false }));
}

/** Any other fact: from the page's own words, then the product's name, then the description in its data. */
export function detailAnswer(ask: Ask, sources: Sources, own: ReadonlySet<string>, name: string | null): Finding[] {
  return readingsOf(ask.tokens)
    .flatMap((tokens) => search({ ...ask, tokens }, sources, own, name))
    .slice(0, 1);
}

/** "Is it petrol or diesel?" is answered by either. */
function readingsOf(tokens: string[]): string[][] {
  const or = tokens.indexOf("or");
  return or < 1 ? [tokens] : [tokens.slice(0, or), tokens.toSpliced(or - 1, 2)];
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
  return places
    .flatMap(([source, passages]) =>
      searchPassages(passages, needs).map((passage) => findingOf(passage, { source, url })),
    )
    .slice(0, 1);
}
