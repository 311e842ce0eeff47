import { hintsOf } from "@/lib/extract/html/element";
import { textOf } from "@/lib/extract/page";
import { type QuestionWords, TERMS } from "@/lib/lexicon/questions";
import type { ReadPage } from "../passages";
import type { Ask } from "../question";
import type { Sources } from "../sources";
import { glossIn } from "./in-english";
import { phrasesFor, placesOf, stem, tokensOf, without } from "./tokens";
import { type KnownVariant, knownVariants } from "./variants";

/** What a question on price, stock or choices is about. `other` is another product, a service, or we cannot tell. */
export type Subject =
  { kind: "product" } | { kind: "variant"; bySource: KnownVariant[][] } | { kind: "other"; words: string[] };

const TOPIC_MEANINGS = [
  "asksPrice",
  "asksCharge",
  "asksStock",
  "asksVariants",
  "inStock",
  "soldOut",
  "sizes",
  "colours",
] as const;
const POINTED_AT =
  /\b[Tt]h(?:is|ese) (?:[\w-]+,? ){0,3}?(\p{L}+) (?:is|are|has|have|features?|comes?|will|offers?)\b/gu;
const FOR_IT = /\b(?:an?|some|the) .+ (?:for|to go with|to fit|to match) (?:it|them|this|these)$/;
const KINDS = TERMS.kinds.map((group) => group.map(stem));
const SIZE_MODIFIER = /^(?:x+|extra)$/;

function withSynonyms(stems: readonly string[]): string[] {
  return [...stems, ...KINDS.filter((group) => group.some((word) => stems.includes(word))).flat()];
}

/** The stems of the product's name, and of the noun that the question points at it with. */
export function ownWords({ topic, tokens, language }: Ask, name: string | null): Set<string> {
  const asked = language.senses.flatMap((sense) => sense.asked.flatMap((phrase) => placesOf(tokens, phrase)));
  const isAsked = (place: number): boolean => asked.some(({ at, length }) => at <= place && place < at + length);
  // "Is this organic cotton?" and "these large ones" point at no noun. "Is this jacket waterproof?" does.
  const isNoun = (token: string, place: number): boolean =>
    !/\d/.test(token) &&
    !isAsked(place) &&
    !/^(?:ones?|free)$/.test(tokens[place + 1] ?? "") &&
    (place !== 2 ||
      !/^(?:is|are)$/.test(tokens[0] ?? "") ||
      isAsked(place + 1) ||
      (topic !== "detail" && place < tokens.length - 1));
  const isPointed = (place: number): boolean => language.pointing.includes(tokens[place - 1] ?? "");
  // "How much is this night light?" ends on a name of two words.
  const endsName = (place: number): boolean =>
    topic === "price" &&
    place === tokens.length - 1 &&
    isPointed(place - 1) &&
    !language.filler.includes(tokens[place - 1] ?? "");
  const pointed = tokens.filter((token, place) => (isPointed(place) || endsName(place)) && isNoun(token, place));
  // In "Rack for kitchen island" and "Phone with case", what follows is another thing, unless the whole name is said.
  const [head = "", ...rest] = (name ?? "").split(/ (?:for|with|w\/|fits) /i);
  const isSaid = tokensOf(head).some((word) => !language.filler.includes(word) && tokens.includes(word));
  const variant = rest
    .join(" ")
    .split(/,| [-–|] /)
    .slice(1)
    .join(" ");
  const words = [...tokensOf(isSaid ? (name ?? "") : `${head} ${variant}`), ...pointed].map(stem);
  return new Set(withSynonyms(words));
}

/** What the page calls this kind of product where its name does not: in its trail, its title, or as "this jacket". */
export function kindWords(read: ReadPage): Set<string> {
  const { page, passages } = read;
  const trail = page.elements.find(
    (element) =>
      /\bbread ?crumb/.test(`${hintsOf(element)} ${element.attributes["aria-label"]?.toLowerCase()}`) &&
      element.end > element.start,
  );
  const crumbs = trail ? page.elements.slice(trail.index, trail.lastIndex + 1).filter(({ tag }) => tag === "a") : [];
  const names = crumbs
    .slice(1)
    .slice(-2)
    .map((crumb) => glossIn(read, textOf(page, crumb)))
    .filter((text) => !/[&,]| and /.test(text));
  const pointedAt = passages.flatMap(({ text, isOwn }) =>
    isOwn ? [...text.matchAll(POINTED_AT)].map(([, noun = ""]) => noun) : [],
  );
  // What comes "with" it or is "for" it is another thing.
  const title = [page.title, page.meta.get("description") ?? ""]
    .map((text) => glossIn(read, text).split(/ (?:with|for|and|includes?|&) |[.,] /i)[0])
    .join(" ");
  const words = [
    ...names.flatMap((text) => tokensOf(text).slice(read.gloss ? 0 : -1)),
    ...tokensOf(`${pointedAt.join(" ")} ${title}`),
  ];
  return new Set(withSynonyms([...words, ...(/\bISBN\b/.test(page.text) ? ["book"] : [])].map(stem)));
}

/** The one noun that the description keeps calling "the …" or "our …", where there is such a one. */
function chiefNoun({ passages }: ReadPage, { filler }: QuestionWords): string | null {
  const counts = new Map<string, number>();
  for (const { text } of passages.filter(({ isOwn }) => isOwn)) {
    for (const [, noun = ""] of text.toLowerCase().matchAll(/\b(?:the|this|these|our|your) (\p{L}{3,})\b/gu)) {
      if (!filler.includes(noun)) counts.set(stem(noun), (counts.get(stem(noun)) ?? 0) + 1);
    }
  }
  const [first, second] = [...counts].sort((a, b) => b[1] - a[1]);
  return first && first[1] >= 3 && first[1] > (second?.[1] ?? 0) ? first[0] : null;
}

function inSizeLetters(tokens: readonly string[], { sizeNames }: QuestionWords): string[] {
  let text = ` ${tokens.join(" ")} `;
  const spellings = sizeNames.flatMap(([letters = "", ...names]) =>
    names.map((name) => ({ letters, name: tokensOf(name).join(" ") })),
  );
  for (const { letters, name } of spellings.sort((a, b) => b.name.length - a.name.length))
    text = text.replaceAll(` ${name} `, ` ${letters} `);
  return text.trim().split(" ").filter(Boolean);
}

/** The variants whose label holds every word; of those, the ones whose value is just these words, if there are any. */
function matching(
  variants: readonly KnownVariant[],
  words: readonly string[],
  language: QuestionWords,
): KnownVariant[] {
  const partsOf = ({ label }: KnownVariant): string[][] =>
    label.split(/\s[-–—/|]\s|,\s|[()]/).map((part) => inSizeLetters(tokensOf(part), language).map(stem));
  const isAsked = (word: string): boolean => words.includes(word);
  const holding = variants.filter((variant) => {
    const named = partsOf(variant).filter((part) => part.some(isAsked));
    const isOtherSize =
      named.flat().some((word) => (SIZE_MODIFIER.test(word) || /^\d/.test(word)) && !isAsked(word)) &&
      !words.some((word) => /^\d/.test(word));
    return words.every((word) => named.flat().includes(word)) && !isOtherSize;
  });
  const exact = holding.filter((variant) =>
    partsOf(variant).every((part) => !part.some(isAsked) || part.every(isAsked)),
  );
  return exact.length > 0 ? exact : holding;
}

export function subjectOf(ask: Ask, sources: Sources, written: string | null): Subject {
  const { tokens, language } = ask;
  const name = written && glossIn(sources.product, written);
  const unnamed =
    name && placesOf(tokens, tokensOf(name).join(" ")).length > 0
      ? without(tokens, [tokensOf(name).join(" ")])
      : tokens;
  const isOnPage = (word: string): boolean =>
    sources.product.passages.some(({ isOwn, text }) => isOwn && text.toLowerCase().includes(word));
  const said = without(inSizeLetters(unnamed, language), [
    ...phrasesFor(...TOPIC_MEANINGS),
    ...language.asksStock,
    // A used one, or hers, is another offer.
    ...language.filler.filter((word) => !TERMS.otherOffers.includes(word)),
    // So is "a set of them", where the page speaks of no set.
    ...language.containers.filter((word) => !TERMS.multipacks.includes(word) || isOnPage(word)),
  ]);
  const words = said.map(stem);
  // "Seed for it" is another thing, though a seed feeder's name holds the word.
  if (words.length > 0 && FOR_IT.test(tokens.join(" "))) return { kind: "other", words };
  const known = knownVariants(sources).map((variants) =>
    variants.map((variant) => ({ ...variant, label: glossIn(sources.product, variant.label) })),
  );
  const inLabel = (variant: KnownVariant, word: string): boolean =>
    inSizeLetters(tokensOf(variant.label), language).map(stem).includes(word);
  const own = ownWords(ask, name);
  const tellsApart = (word: string): boolean =>
    known.some(
      (variants) =>
        variants.some((variant) => inLabel(variant, word)) &&
        (!own.has(word) || variants.some((variant) => !inLabel(variant, word))),
    );
  const ofVariant = words.filter(tellsApart);
  const strange = words.filter((word) => !ofVariant.includes(word) && !own.has(word));
  const isItsKind =
    strange.length === 1 &&
    words.length === ofVariant.length + 1 &&
    (kindWords(sources.product).has(strange[0] ?? "") || chiefNoun(sources.product, language) === strange[0]);
  // "The iMac without VAT" is still this product, at another of its prices.
  const isOfTax = strange.some((word) => /^(?:vat|tax|gst)$/.test(word));
  if (strange.length > 0 && !isItsKind) return { kind: "other", words: isOfTax ? [...ofVariant, ...strange] : words };
  if (ofVariant.length === 0) return { kind: "product" };
  return {
    kind: "variant",
    bySource: known
      .map((variants) => matching(variants, ofVariant, language))
      .filter((variants) => variants.length > 0),
  };
}
