import { sameAmount } from "@/lib/extract/amount";
import { isSoldOut } from "@/lib/extract/availability";
import { offersAt } from "@/lib/extract/markup/markup-product";
import { alsoShows } from "@/lib/extract/shown/shown-price";
import type { CatalogProduct } from "@/lib/run/deep-catalog";
import { MATCH_PRICES } from "../../recipes/markup-recipes";
import type { DeepCheck } from "../definition";
import type { DeepFacts } from "../facts";
import type { SampledPage } from "../store-pages";
import { eachProduct } from "../verdicts";

/** With variants, a source gives several values, and agrees with another when they share one. */
interface Source {
  name: string;
  prices: string[];
  currency: string | null;
  soldOut: boolean[];
}

export const pageDataFeedAgree: DeepCheck = {
  id: "page_data_feed_agree",
  dimension: "understand",
  severity: "high",
  source: "hard",
  title: "Page, data and feed agree",
  passesWhen:
    "Where a sampled product's price or stock is given by two or more of the page, its markup and the platform's feed, they say the same.",
  run: eachProduct({
    noun: "compared product",
    sound: "has the same price and stock in each source",
    faulty: "the sources disagree",
    only: {
      applies: (page, facts) => sourcesOf(page, facts).length > 1,
      otherwise: "No sampled product has markup or a feed to compare with its page.",
    },
    fault(page, facts) {
      const sources = sourcesOf(page, facts);
      const pairs = sources.flatMap((one, place) => sources.slice(place + 1).map((other) => conflict(one, other)));
      return pairs.find((found) => found !== null) ?? null;
    },
  }),
  recipe: () => MATCH_PRICES,
};

function known<Value>(values: readonly (Value | null | undefined)[]): Value[] {
  return values.filter((value) => value !== null && value !== undefined);
}

function feedEntry({ listedUrl }: SampledPage, { evidence }: DeepFacts): CatalogProduct | undefined {
  return evidence.catalog?.products.find(({ url, id }) => url === listedUrl && id !== null);
}

/** A feed that names no currency and fits none of several pages is in another one, as when a store converts for visitors. */
function isInOtherCurrency(facts: DeepFacts): boolean {
  const fits = facts.products.flatMap((page) => {
    const [entry, { price }] = [feedEntry(page, facts), page.product];
    if (!entry || entry.currency || !price) return [];
    return [[entry, ...entry.variants].some((fed) => fed.price && sameAmount(fed.price, price))];
  });
  return fits.length > 1 && !fits.includes(true);
}

function sourcesOf(page: SampledPage, facts: DeepFacts): Source[] {
  const { shown, structured, openGraph } = page.inspection;
  const feed = feedEntry(page, facts);
  const stated = structured ? [structured, ...structured.variants] : [openGraph];
  const fed = feed ? [feed, ...feed.variants] : [];
  // What the page says of stock may be about the variant that happens to be chosen.
  const stock = page.product.options.length === 0 ? shown.availability?.value : null;
  const inMarkup = known(stated.map(({ price }) => price));
  const inFeed = isInOtherCurrency(facts) ? [] : known(fed.map(({ price }) => price));
  // Page, markup and feed may each lead with another variant's price, or treat tax differently.
  const isVariants = (amount: string): boolean => inFeed.some((price) => sameAmount(price, amount));
  const alsoOnPage = [...inMarkup, ...inFeed].filter(
    (amount) => alsoShows(page.page, amount) || (shown.price && isVariants(shown.price.amount) && isVariants(amount)),
  );
  const onPage = known([shown.price?.amount, ...alsoOnPage]);
  const inRange = [...onPage, ...inFeed].filter((amount) => structured && offersAt(structured, amount));
  const sources: Source[] = [
    { name: "the page", prices: onPage, currency: null, soldOut: known([stock]).map(isSoldOut) },
    {
      name: "its markup",
      prices: [...inMarkup, ...inRange],
      currency: structured?.currency ?? null,
      soldOut: known(stated.map(({ availability }) => availability)).map(isSoldOut),
    },
    {
      name: "the feed",
      prices: inFeed,
      currency: feed?.currency ?? null,
      soldOut: known(fed.map(({ available }) => available)).map((available) => !available),
    },
  ];
  return sources.filter(({ prices, soldOut }) => prices.length + soldOut.length > 0);
}

function conflict(one: Source, other: Source): string | null {
  const differ = <Value>(ours: Value[], theirs: Value[], same: (a: Value, b: Value) => boolean): boolean =>
    ours.length > 0 && theirs.length > 0 && !ours.some((a) => theirs.some((b) => same(a, b)));
  if (differ(known([one.currency]), known([other.currency]), Object.is)) {
    return `${one.name} is in ${one.currency}, and ${other.name} in ${other.currency}`;
  }
  if (differ(one.prices, other.prices, sameAmount)) {
    return `${one.name} says ${one.prices[0]}, and ${other.name} says ${other.prices[0]}`;
  }
  if (!differ(one.soldOut, other.soldOut, Object.is)) return null;
  const [out, available] = one.soldOut[0] ? [one, other] : [other, one];
  return `${out.name} says sold out, and ${available.name} says that it can be bought`;
}
