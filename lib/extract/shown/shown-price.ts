import { isZero, sameAmount } from "@/lib/extract/amount";
import { isNamedFormerPrice } from "@/lib/extract/html/appearance";
import { closest, contains, hintsOf, type PageElement } from "@/lib/extract/html/element";
import { oncePerPage, type Page } from "@/lib/extract/page";
import { WORDS } from "@/lib/lexicon";
import { findBuyControls } from "./controls";
import { type Layout, readLayout } from "./layout";
import { type PriceMention, priceMentions } from "./price-mentions";

export interface OwnPrice extends PriceMention {
  /** `other` is a saving, an instalment, a delivery charge or a price per unit. */
  role: "current" | "former" | "other";
  score: number;
  /** It is part of a sentence. */
  inProse: boolean;
  isPerUnit: boolean;
}

const MOST_CONSIDERED = 200;
const CONTEXT = 40;
const ALSO_SHOWN_REACH = 80;
const RANGE_MARK = /^\s*(?:[–—-]|to|through)\s*$/;
const TAX_OR_RANGE =
  /\b(?:tax|vat|gst|mwst|ust|btw|iva|tva|ttc|ht|moms|dph|netto?|brutto)\b|\d\S? ?(?:[–—-]|to) ?\D{0,3}\d+[.,]/i;
/** In "$19.12 Save 20%" and "20% off $19.12", the word is about the percentage and not about the price. */
const PERCENT_AFTER = /^[\s(|·–—-]*(?:(?:\p{L}+:? ){0,3}-?\d[\d.,]* ?%(?: \p{L}+)?)/u;
const PERCENT_BEFORE = /(?:(?:\p{L}+ ){1,3}-?\d[\d.,]* ?%(?: off)?|\d ?% off)!? *$/iu;
const PER_UNIT =
  /^\s*(?:\/|per |pro |par |al |por )\s*(?:\d+\s?)?(?:k?g|m?l|cl|oz|fl|lb|m[²2o]?|litre|liter|count|serving|100)(?![a-z])/i;

/** The prices in the page's own part, the likeliest to be its product's price first. */
export const rankOwnPrices = oncePerPage((page): OwnPrice[] => {
  const layout = readLayout(page);
  const mentions = priceMentions(page);
  const own = mentions
    .map((mention, place) => ({ mention, place, distance: layout.distanceTo(mention.element) }))
    .filter(({ mention }) => layout.isOwn(mention.element) && !isZero(mention.amount))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_CONSIDERED);
  return own
    .map(({ mention, place }) => {
      const words = wordsAround(page, mention, mentions[place - 1], mentions[place + 1]);
      const role = isMarkedDown(page, mention, mentions[place + 1]) ? "former" : roleOf(page, mention, words);
      const inProse = `${words.before} ${words.after}`.split(/\p{L}+/u).length > 5;
      return {
        ...mention,
        role,
        inProse,
        isPerUnit: PER_UNIT.test(words.after),
        score: scoreOf(page, layout, mention, words),
      };
    })
    .sort((a, b) => b.score - a.score);
});

/** What the page asks for its own product now. */
export function findShownPrice(page: Page): OwnPrice | null {
  const prices = rankOwnPrices(page);
  const current = prices.filter(({ role }) => role === "current");
  // A price that only its class name or its neighbours' words set aside still counts when it is the only one.
  const best =
    current[0] ??
    prices.find(({ role, element, score }) => role === "former" && !element.struck && score > 0) ??
    // Goods that are sold by weight or length have no other.
    prices.find(({ isPerUnit, inProse }) => isPerUnit && !inProse && prices.length === 1);
  if (!best || best.score < -4) return null;
  // Of two prices side by side with nothing to tell them apart, the lower is the sale price.
  const reduced = current.find(
    (other) => isBeside(page, best, other) && other.score > best.score - 1.2 && isReduction(best, other),
  );
  return reduced ?? best;
}

interface Words {
  before: string;
  after: string;
}

function wordsAround(page: Page, price: PriceMention, previous?: PriceMention, next?: PriceMention): Words {
  const end = price.index + price.text.length;
  const from = Math.max(price.index - CONTEXT, previous ? previous.index + previous.text.length : 0, 0);
  const [line = "", above = ""] = page.text.slice(from, price.index).split("\n").reverse();
  const heading = readLayout(page).heading?.element;
  const inHeading = heading && price.index - heading.end < 3 && price.index >= heading.start;
  const label = !line.trim() && /:\s*$/.test(above) ? above : line;
  const [after = "", ...below] = page.text.slice(end, Math.min(end + CONTEXT, next?.index ?? Infinity)).split("\n");
  // Words that lead up to the next price on the line describe that one.
  const leadsOn = below.length === 0 && next !== undefined && next.index < end + CONTEXT;
  return {
    before: inHeading ? "" : label.replace(PERCENT_BEFORE, ""),
    after: leadsOn && !PER_UNIT.test(after) ? "" : after.replace(PERCENT_AFTER, ""),
  };
}

function roleOf(page: Page, { element }: PriceMention, { before, after }: Words): OwnPrice["role"] {
  const named =
    !page.rendered &&
    closest(
      element,
      (outer) => isNamedFormerPrice(outer) && outer.end - outer.start < 45 && holdsOnePrice(page, outer),
      3,
    );
  if (element.struck || named || WORDS.formerPrice.within(before)) return "former";
  const next =
    after
      .split(/[,.;(|·•+–—]| - /)[0]
      ?.trim()
      .split(" ")
      .slice(0, 2)
      .join(" ") ?? "";
  const isSurcharge =
    /(?:[+−≥≤<]\s?|(?:^|[^\s\d])\s?-|\d\s?[x×]\s?(?:de )?)$/.test(before) && !/\p{L} ?-$/u.test(before);
  const isOther =
    WORDS.otherAmounts.within(before) ||
    (WORDS.otherAmounts.within(next) && !/^(?:excl|free|incl|inkl|zzgl)/i.test(next));
  return isOther || isSurcharge || PER_UNIT.test(after) ? "other" : "current";
}

/** "$40 -25% $30": the arithmetic tells which price is the old one. */
function isMarkedDown(page: Page, price: PriceMention, next: PriceMention | undefined): boolean {
  if (!next || next.index - price.index > CONTEXT) return false;
  const percent = /(\d\d?) ?%/.exec(
    page.text.slice(Math.max(price.index - 10, 0), next.index + next.text.length + 12),
  )?.[1];
  return Math.abs(100 * (1 - Number(next.amount) / Number(price.amount)) - Number(percent)) <= 1;
}

function holdsOnePrice(page: Page, { start, end }: PageElement): boolean {
  return new Set(page.text.slice(start, end).match(/\d[\d., ]*\d|\d/g)).size <= 1;
}

function scoreOf(page: Page, layout: Layout, { element, symbol }: PriceMention, { before, after }: Words): number {
  const hints = [element, element.parent, element.parent?.parent]
    .map((outer) => (outer ? hintsOf(outer) : ""))
    .join(" ");
  const control = findBuyControls(page)[0]?.element;
  const fromControl = control ? Math.abs(control.start - element.start) : Infinity;
  const distance = Math.min(layout.distanceTo(element), 2 * fromControl + 200);
  const size = Number(
    closest(element, ({ attributes }) => "data-rendered-size" in attributes, 2)?.attributes["data-rendered-size"],
  );
  return (
    -Math.log2(1 + distance / 120) +
    (size ? Math.min(Math.max((size - 16) / 4, -1.5), 2.5) : 0) +
    (/pri[cxs]|prei?[sczç]|cena/.test(hints) ? 1.5 : 0) +
    (/\b(?:sale|special|current|final|now|our|actual|deal)/.test(hints) ? 0.7 : 0) -
    (/\b(?:ship|deliver|saving|save|unit|install|financ|monthly|tax|subtotal)/.test(hints) ? 1.2 : 0) -
    Math.min(Math.max(before.length + after.length - 20, 0) / 15, 2.5) -
    (symbol ? 0 : 1.5) -
    placePenalty(element, control)
  );
}

/** A price on the buy control is the one to pay; one on an option or a link is something else's. */
function placePenalty(element: PageElement, control: PageElement | undefined): number {
  if (control && contains(control, element)) return -1;
  if (closest(element, ({ tag }) => tag === "option" || tag === "label" || tag === "button", 6)) return 1.5;
  return element.link ? 1 : 0;
}

function isBeside(page: Page, a: OwnPrice, b: OwnPrice): boolean {
  const [first, second] = a.index < b.index ? [a, b] : [b, a];
  const gap = page.text.slice(first.index + first.text.length, Math.min(second.index, first.index + 80));
  return (
    a !== b &&
    gap.length <= 20 &&
    !/[(/]|\d[.,]\d/.test(gap) &&
    !WORDS.otherAmounts.within(gap) &&
    a.symbol === b.symbol
  );
}

function isReduction(from: OwnPrice, to: OwnPrice): boolean {
  const ratio = Number(to.amount) / Number(from.amount);
  return ratio < 1 && ratio >= 0.25;
}

/**
 * The price of the variant that is chosen. Where the page's price is a range, only one shown apart from it is that;
 * with none, we cannot tell.
 */
export function findChosenPrice(page: Page): OwnPrice | null {
  const shown = findShownPrice(page);
  const prices = rankOwnPrices(page).filter(({ role }) => role === "current");
  const spans = (low: OwnPrice, high: OwnPrice): boolean =>
    low.index < high.index && RANGE_MARK.test(page.text.slice(low.index + low.text.length, high.index));
  const other = shown && prices.find((each) => spans(shown, each) || spans(each, shown));
  if (!shown || !other) return shown;
  const [low = 0, high = 0] = [shown, other].map(({ amount }) => Number(amount)).sort((a, b) => a - b);
  const apart = prices.filter(
    (each) =>
      !each.inProse &&
      !closest(each.element, ({ tag }) => tag === "option" || tag === "label", 3) &&
      Number(each.amount) >= low &&
      Number(each.amount) <= high &&
      !prices.some((end) => spans(each, end) || spans(end, each)),
  );
  return new Set(apart.map(({ amount }) => Number(amount))).size === 1 ? (apart[0] ?? null) : null;
}

/** The page shows this amount beside its price, and not as a former one: with or without tax, or as a variant's. */
export function alsoShows(page: Page, amount: string): boolean {
  const shown = findShownPrice(page);
  return rankOwnPrices(page).some((other) => {
    const isBeside = shown !== null && Math.abs(other.index - shown.index) <= ALSO_SHOWN_REACH;
    const gap = shown
      ? page.text.slice(Math.min(other.index, shown.index), Math.max(other.index, shown.index) + 30)
      : "";
    const isChoice = closest(other.element, ({ tag }) => tag === "option" || tag === "label", 3) !== null;
    return (
      other.role !== "former" && sameAmount(other.amount, amount) && (isChoice || (isBeside && TAX_OR_RANGE.test(gap)))
    );
  });
}
