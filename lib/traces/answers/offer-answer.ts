import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import type { Finding, FoundFact } from "../findings";
import type { Passage } from "../passages";
import type { Ask } from "../question";
import type { Sources } from "../sources";
import { cardPrice } from "./card-price";
import { listedChoices, stockLine } from "./page-offer";
import { findingOf, searchPassages } from "./passage-search";
import type { Subject } from "./subject";
import { stem, tokensOf } from "./tokens";
import type { KnownVariant } from "./variants";

const MOST_QUOTED = 4;
const LONGEST_OFFER = 100;
const MOST_OTHER_WORDS = 2;

/** "The Long" may be several variants, one for each colour. One quote does where they agree. */
function ofVariants(bySource: KnownVariant[][], told: (variant: KnownVariant) => Finding | null): Finding[] {
  const known =
    bySource.map((variants) => variants.map(told)).find((findings) => findings.every((finding) => finding !== null)) ??
    [];
  const agree = known.every(({ value }) => value === known[0]?.value);
  return agree ? known.slice(0, 1) : known.length <= MOST_QUOTED ? known : [];
}

/** A list of sizes says nothing of colours, and one of unnamed choices says nothing of either. */
function listsFor(lists: Finding[], clause: string): Finding[] {
  const [sizes, colours] = [WORDS.sizes.within(clause), WORDS.colours.within(clause)];
  if (sizes === colours) return lists;
  return lists.filter(({ note }) => (sizes ? WORDS.sizes : WORDS.colours).within(note ?? ""));
}

/** A line of the product's own that names the thing with its price: "Gift wrap: $4". */
function pricedOnPage({ product, url }: Sources, words: string[]): Finding[] {
  const offers = product.passages.filter(
    ({ isOwn, text }) => isOwn && text.length <= LONGEST_OFFER && findPrices(text).length === 1,
  );
  const isItsPrice = ({ label, text }: Passage): boolean => {
    const unit = /(?:\bper |\/ ?)(\p{L}+)$/u.exec(text)?.[1] ?? "";
    const before = tokensOf(
      `${findPrices(label).length > 0 ? "" : label} ${text.slice(0, findPrices(text)[0]?.index)} ${unit}`,
    ).map(stem);
    if (before.some((word) => /^(?:without|ex|excl|exclud)$/.test(word) && !words.includes(word))) return false;
    return before.length <= words.length + MOST_OTHER_WORDS && words.every((word) => before.includes(word));
  };
  return searchPassages(offers.filter(isItsPrice), { senses: [], words, freeOf: [], wantsValue: false })
    .slice(0, 1)
    .map(({ passage }) => findingOf(passage, { source: "page", url }));
}

/** "Does it come in black?" is told by a list of colours that has it. */
function listedColour(sources: Sources, words: readonly string[]): Finding[] {
  const isAsked = (colour: string): boolean => words.every((word) => tokensOf(colour).map(stem).includes(word));
  return listedChoices(sources, "colours").filter(({ value }) => value.split(", ").some(isAsked));
}

/** A buy button stands on many a page whose every size is sold out, so it does not say "in stock". */
function stockOf(known: readonly FoundFact[], sources: Sources, clause: string): Finding[] {
  const isGuess = ({ source, value, note }: FoundFact): boolean =>
    source === "page" && (note !== undefined || WORDS.addToCart.within(value) || WORDS.buyNow.within(value));
  const said = known.filter((fact) => !isGuess(fact));
  if (said.some(({ value }) => WORDS.soldOut.within(value))) return said;
  if (/\bhow (?:many|much)\b/i.test(clause)) return stockLine(sources).filter(({ value }) => /\d/.test(value));
  const spelling = (text: string): string => foldWords(text).replaceAll(" ", "");
  const asShown = (fact: FoundFact): Finding => {
    const line = sources.product.passages.find(({ isOwn, text }) => isOwn && spelling(text) === spelling(fact.value));
    return line && foldWords(line.text) !== line.text.toLowerCase()
      ? { ...fact, spellingsIn: () => [line.text] }
      : fact;
  };
  return said.length > 0 ? said.map(asShown) : stockLine(sources);
}

/** Price, stock and choices, each only of the thing that was asked about. */
export function offerAnswer(ask: Ask, subject: Subject, sources: Sources, facts: readonly FoundFact[]): Finding[] {
  const { topic, clause } = ask;
  if (subject.kind === "other") {
    if (topic !== "price") return topic === "variants" ? listedColour(sources, subject.words) : [];
    const own = pricedOnPage(sources, subject.words);
    return own.length > 0 ? own : cardPrice(ask, subject.words, sources);
  }
  if (subject.kind === "product") {
    const known = facts.filter((fact) => fact.name === topic);
    if (topic === "price") return known;
    if (topic === "availability") return stockOf(known, sources, clause);
    const lists = listsFor(known, clause);
    const [kind, other] = (["sizes", "colours"] as const).filter((each) => WORDS[each].within(clause));
    return lists.length > 0 || !kind || other ? lists : listedChoices(sources, kind);
  }
  if (topic === "price") return ofVariants(subject.bySource, ({ price }) => price);
  const stock = ofVariants(subject.bySource, (variant) => variant.stock);
  if (topic === "availability") return stock;
  return [...(subject.bySource.at(-1) ?? []).slice(0, 1).map(({ listed }) => listed), ...stock];
}
