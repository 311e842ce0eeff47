import type { RunProduct } from "@/lib/run/product";
import { sameAmount } from "./amount";
import { mayMean } from "./currency";
import type { MarkupProduct } from "./markup/markup-product";
import type { OpenGraph } from "./markup/open-graph";
import type { Page } from "./page";
import type { Shown } from "./shown/shown";
import { findShownPrice, rankOwnPrices } from "./shown/shown-price";
import { findAddressSku } from "./shown/shown-sku";

interface Origins {
  structured: MarkupProduct | null;
  openGraph: OpenGraph;
  shown: Shown;
}

type Field = keyof RunProduct["sources"];
type Claim = [value: string | null | undefined, source: RunProduct["sources"][Field]];

/** Markup is believed first, then Open Graph, then the page; but the price is the one that a shopper would pay. */
export function mergeOrigins(page: Page, { structured, openGraph, shown }: Origins): RunProduct {
  const marked = (field: Field): Claim => [structured?.[field], structured?.sources[field]];
  const stated = structured?.price ?? openGraph.price;
  const overruled = stated !== null && pageOverrules(page, stated, structured?.currency ?? openGraph.currency);
  const claims: Record<Field, Claim[]> = {
    name: [marked("name"), [shown.heading, "page"], [openGraph.title, "open-graph"]],
    price: [
      ...(overruled ? [] : [marked("price"), [openGraph.price, "open-graph"] satisfies Claim]),
      [shown.price?.amount, "page"],
    ],
    currency: [marked("currency"), [openGraph.currency, "open-graph"], [shown.price?.currency, "page"]],
    availability: [marked("availability"), [openGraph.availability, "open-graph"], [shown.availability?.value, "page"]],
    sku: [marked("sku"), [shown.sku, "page"], [openGraph.sku, "open-graph"], [findAddressSku(page), "page"]],
  };
  const product: RunProduct = {
    url: page.url,
    name: null,
    price: null,
    currency: null,
    availability: null,
    sku: null,
    sources: {},
  };
  for (const field of Object.keys(claims) as Field[]) {
    const [value = null, source = null] = claims[field].find(([claimed]) => claimed) ?? [];
    product[field] = value;
    product.sources[field] = source;
  }
  return product;
}

/** The markup gives a price that the page strikes out, or one that it never shows while clearly showing another. */
function pageOverrules(page: Page, stated: string, currency: string | null): boolean {
  const shown = findShownPrice(page);
  if (!shown || (currency && !mayMean(shown.symbol, currency))) return false;
  const mentions = rankOwnPrices(page).filter(({ amount }) => sameAmount(amount, stated));
  if (mentions.some(({ role }) => role === "current")) return false;
  const ratio = Number(shown.amount) / Number(stated);
  if (mentions.some(({ role }) => role === "former")) return ratio < 1 && shown.score > -1;
  return shown.score > 0.5 && ratio > 0.5 && ratio < 1.5;
}
