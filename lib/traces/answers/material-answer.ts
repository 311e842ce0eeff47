import { WORDS } from "@/lib/lexicon";
import { TERMS } from "@/lib/lexicon/questions";
import type { Finding, FoundFact } from "../findings";
import type { Passage } from "../passages";
import type { Sources } from "../sources";
import { namesMaterial } from "./measures";
import { findingOf, firstTwo, isStatement } from "./passage-search";
import { around, read } from "./reading";
import { BESIDE, isPlain, SHORT_LINE } from "./sense-places";
import { holdsAny, placesOf, stem, tokensOf } from "./tokens";

const IMITATION = /\b(?:faux|imitation|artificial|vegan leather)\b|\b\w+[ -](?:look|effect)\b/i;
const SHARE = /(\d{1,3} ?%(?: [\p{L}-]+){1,3})/gu;
const LONGEST_VALUE = 20;
const OF_PART = 2.5;
const MOST_PARTS = 4;

function isUnderMaterials({ under, after }: Passage): boolean {
  return [under, after].some((line) => line.length <= LONGEST_VALUE && WORDS.materialLabels.within(line));
}

/** How surely a passage says what the product is made of; 0 where it does not. "Leather seats" is a mere mention. */
function sureness(passage: Passage, own: ReadonlySet<string>): number {
  const reading = read(passage);
  const { tokens, head, value, labelLength } = reading;
  const isOther = (word: string): boolean =>
    !isPlain(word) && !own.has(stem(word)) && !WORDS.materialLabels.within(word);
  const [isNamed, length] = [namesMaterial(value), tokens.length - labelLength];
  const isOfPart = head.some((word) => isOther(word) && !TERMS.mainParts.includes(word));
  if (holdsAny(tokens, TERMS.packaging)) return 0;
  if (WORDS.materialLabels.within(head.join(" ")) && length <= LONGEST_VALUE && !WORDS.materialLabels.equals(value))
    if (isNamed || (length <= BESIDE && head.length <= 2 && !/^\d/.test(value))) return isOfPart ? OF_PART : 5;
  if (!isNamed) return 0;
  const hasShare = [...value.matchAll(SHARE)].some(([share]) => namesMaterial(share) && !/free/i.test(share));
  if (hasShare && !isOfPart) return length <= SHORT_LINE ? 4.5 : 3;
  const saysSo = TERMS.madeOf
    .flatMap((phrase) => placesOf(tokens, phrase))
    .some(({ at, length: span }) => {
      const subject = tokens.slice(Math.max(labelLength, at - BESIDE), at).findLast((word) => !isPlain(word)) ?? "";
      return !isOther(subject) && namesMaterial(around(reading, at + span + BESIDE, BESIDE));
    });
  if (saysSo) return 4;
  const words = tokens.slice(labelLength).filter((word) => !isPlain(word));
  const isRow = length <= SHORT_LINE && WORDS.materialLabels.within(tokens.slice(0, 2).join(" "));
  const isUnderLabel = length <= SHORT_LINE && isUnderMaterials(passage) && !isOfPart;
  if (isRow || isUnderLabel || (labelLength === 0 && words.every(namesMaterial))) return 2;
  // "Handmade stoneware", or "a ceramic mug" where the product is a mug.
  const isItsOwn = (word: string, at: number): boolean =>
    WORDS.materials.equals(word) &&
    !isOfPart &&
    (at === tokens.length - 1
      ? length <= 2 && !tokens.every((each) => own.has(stem(each)))
      : own.has(stem(tokens[at + 1] ?? "")) && !namesMaterial(tokens[at + 1] ?? ""));
  return Number(tokens.some(isItsOwn) && !IMITATION.test(value) && !passage.isCaption);
}

/** What the product as a whole is made of. */
export function materialAnswer(
  { product, url }: Sources,
  facts: readonly FoundFact[],
  own: ReadonlySet<string>,
  least = 1,
): Finding[] {
  const scored = product.passages
    // A short heading under "Materials" is the value itself.
    .filter((each) => each.isOwn && isStatement({ ...each, isCaption: each.isCaption && !isUnderMaterials(each) }))
    .map((passage) => ({ passage, score: sureness(passage, own) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score);
  const equals = scored.filter(({ score }) => score >= (scored[0]?.score ?? 0) - 0.5).map(({ passage }) => passage);
  return equals.length > 0
    ? (scored[0]?.score === OF_PART ? equals.slice(0, MOST_PARTS) : firstTwo(equals)).map((passage) =>
        findingOf(passage, { source: "page", url }),
      )
    : facts.filter(({ name, source }) => name === "material" && source !== "page");
}

/** "Is it leather?" is answered by what it is made of, also where that is something else. */
export function isItMadeOf(
  words: readonly string[],
  sources: Sources,
  facts: readonly FoundFact[],
  own: ReadonlySet<string>,
): Finding[] {
  const stated = materialAnswer(sources, facts, own, 4);
  const naming = stated.filter(({ value }) => tokensOf(value).some((token) => words.includes(stem(token))));
  const imitation = facts.filter(({ name, value }) => name === "name" && IMITATION.test(value));
  return naming.length > 0 ? naming : [...imitation, ...stated].slice(0, 2);
}
