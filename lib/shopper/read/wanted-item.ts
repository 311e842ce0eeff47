import { sameAmount } from "@/lib/extract/amount";
import { isSamePage } from "@/lib/extract/page-address";
import { type FoundPrice, findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import { isHeading, passagesOf } from "../view/controls";
import { oncePerElement, type PageElement } from "../view/element";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";

/** The product being bought, as its page described it. */
export interface WantedItem {
  url: string;
  /** Its name in the markup and in the heading, which may differ. */
  names: string[];
  /** Every amount that it may cost, as decimal strings. */
  prices: string[];
  /** The signatures of the forms on its page. */
  pageForms: string[];
  /** Where its page links to, which is mostly where every page does. */
  pageLinks: string[];
  /** The names of its page's controls, which are mostly those of every page. */
  pageControls?: string[];
  /** The names of its page's selects. One that the cart has too is a sidebar's. */
  pageLists?: string[];
  /** The store's other products, as far as we have come across them. */
  others: { url: string | null; name: string }[];
}

const LONGEST_TITLE = 300;

/** A cart may shorten a name or add the variant to it. */
export function namesItem(text: string, item: Pick<WantedItem, "names">): boolean {
  const folded = text.length > LONGEST_TITLE ? "" : foldWords(text);
  if (folded === "") return false;
  return item.names.map(foldWords).some((name) => {
    if (name === "") return false;
    const isSpaced = /^[\p{Script=Latin}\p{Script=Cyrillic}\d ]+$/u.test(name);
    if (isSpaced ? ` ${folded} `.includes(` ${name} `) : folded.includes(name)) return true;
    return name.includes(folded) && folded.length >= Math.min(24, name.length * 0.6);
  });
}

/** The text without the item's name, whose words would be misread: "No Added Sugar" confirms no add. */
export function withoutName(text: string, item: WantedItem): string {
  return item.names.reduce(
    (rest, name) => (name.length > 2 ? rest.replace(foldWords(name), " ") : rest),
    foldWords(text),
  );
}

export function linksToItem(element: PageElement, item: WantedItem): boolean {
  const url = linkUrl(element);
  return url !== null && isSamePage(url, item.url);
}

/** A quantity's cell runs into the price in the next, as "1 329,00 zł" or "1 € 19,50". Such a number is blanked. */
function withoutNeighbour(element: PageElement, text: string, { text: written, index }: FoundPrice): string {
  const number = /^\d{1,3} /.exec(written)?.[0];
  if (!number) return text;
  const rest = text.slice(index + number.length);
  const opensRest = (inner: PageElement): boolean =>
    inner.text !== "" && rest.startsWith(inner.text) && findPrices(inner.text)[0]?.index === 0;
  return element.descendants.some(opensRest) ? text.slice(0, index) + "|".padEnd(number.length) + rest : text;
}

export const pricesIn = oncePerElement((element): string[] => {
  const found = /\p{N}/u.test(element.text) ? findPrices(element.text) : [];
  const text = found.reduce((rest, price) => withoutNeighbour(element, rest, price), element.text);
  return (text === element.text ? found : findPrices(text)).map((price) => price.amount);
});

export function showsItemPrice(element: PageElement, item: WantedItem): boolean {
  return pricesIn(element).some((amount) => item.prices.some((price) => sameAmount(price, amount)));
}

/** Where the page gives the item's name most prominently. */
export function findTitle(view: View, item: WantedItem): PageElement | null {
  return view.deriveFor(item, mostProminentName);
}

function mostProminentName(view: View, item: WantedItem): PageElement | null {
  const headings = view.elements.filter((element) => isHeading(element) && element.text !== "");
  const naming = [...headings, ...passagesOf(view)].filter((element) => namesItem(element.text, item));
  const prominence = (element: PageElement): number =>
    (element.tag === "h1" ? 100 : 0) +
    (isHeading(element) ? 10 : 0) +
    (element.state.fontSize ?? 0) -
    (element.region === "main" ? 0 : 20) -
    (element.floatingAncestor ? 15 : 0);
  return naming.sort((a, b) => prominence(b) - prominence(a))[0] ?? null;
}

function findSuggestionHeadings(view: View): PageElement[] {
  return passagesOf(view).filter((passage) => passage.text.length < 70 && WORDS.relatedProducts.within(passage.text));
}

/** Under a heading such as "You may also like", with no later heading of the same rank in between. */
export function isSuggestion(view: View, element: PageElement, title: PageElement | null): boolean {
  return view.derive(findSuggestionHeadings).some((heading) => {
    if (heading.index > element.index || heading.closest((at) => at.tag === "a" || at.tag === "button")) return false;
    const section = heading.commonAncestor(element);
    if (title && section.contains(title)) return false;
    if (section.text.startsWith(heading.text)) return section.tag !== "body" && section.tag !== "main";
    // A heading may also stand among its siblings, with what it heads directly after it.
    const next = heading.parent?.children[heading.parent.children.indexOf(heading) + 1];
    return isHeading(heading) && next?.contains(element) === true && !WORDS.total.within(next.text);
  });
}
