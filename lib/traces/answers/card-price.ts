import type { PageElement } from "@/lib/extract/html/element";
import { linesBetween } from "@/lib/extract/html/search";
import type { Page } from "@/lib/extract/page";
import { findPrices } from "@/lib/extract/price";
import { readLayout } from "@/lib/extract/shown/layout";
import { TERMS } from "@/lib/lexicon/questions";
import type { Finding } from "../findings";
import type { Ask } from "../question";
import type { Sources } from "../sources";
import { holdsMeasure, namesMaterial } from "./measures";
import { isPlain } from "./sense-places";
import { stem, tokensOf } from "./tokens";

const NAME_LINES = 2;
const SIBLING = /^(?:ones?|version|edition|model|size|colou?r|in)$/;

/** The card's words that name the thing, and its prices; null for a card of something else. */
function offerIn(page: Page, card: PageElement, words: readonly string[]): { name: string; prices: string[] } | null {
  const lines = [...linesBetween(page, card.start, card.end)].filter(({ element }) => !element.struck);
  const texts = lines.map(({ text }) => findPrices(text).reduce((rest, price) => rest.replace(price.text, ""), text));
  const isNamed = (name: string): boolean => {
    // A mount "for" a speaker is no speaker, and a "Pro" is another model.
    const head = tokensOf(name.split(/ (?:for|with|fits) /i)[0] ?? "");
    const isOther = head.some((word) => TERMS.otherModels.includes(word) && !words.includes(stem(word)));
    return !isOther && words.every((word) => head.map(stem).includes(word));
  };
  const name = [...texts, ...texts.map((_, at) => texts.slice(at, at + NAME_LINES).join(" "))].find(isNamed);
  const priced = lines.filter(({ text }) => findPrices(text).length > 0).map(({ text }) => text);
  const prices = priced.flatMap((text) =>
    /\b(?:from|save|off|per)\b/i.test(text) ? [text, ""] : findPrices(text).map((each) => each.text),
  );
  return name ? { name: name.trim(), prices } : null;
}

/** Another product's price, where the question names it and every card of that name shows the same one price. */
export function cardPrice({ tokens }: Ask, words: readonly string[], { product: { page }, url }: Sources): Finding[] {
  // "The white one" is this product in white, and not whatever else is white.
  const names = words.filter((word) => !isPlain(word) && !holdsMeasure(word, "colour") && !namesMaterial(word));
  if (words.length < 2 || names.length === 0 || tokens.some((token) => SIBLING.test(token))) return [];
  const offers = readLayout(page).cards.flatMap((card) => offerIn(page, card, words) ?? []);
  const [value, other] = new Set(offers.flatMap(({ prices }) => prices));
  return value && other === undefined ? [{ value, note: `For “${offers[0]?.name}”`, source: "page", url }] : [];
}
