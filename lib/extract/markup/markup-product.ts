import { sameAmount } from "@/lib/extract/amount";
import { isSoldOut } from "@/lib/extract/availability";
import type { Page } from "@/lib/extract/page";
import { parseUrl, resolveUrl } from "@/lib/extract/url";
import type { RunProduct } from "@/lib/run/product";
import type { Candidate, MarkupSource } from "./candidates";
import type { Offer, Variant } from "./offers";

type Field =
  | "name"
  | "price"
  | "currency"
  | "availability"
  | "sku"
  | "gtin"
  | "mpn"
  | "brand"
  | "image"
  | "description"
  | "priceValidUntil";

/** What JSON-LD and microdata say of the page's own product. */
export interface MarkupProduct extends Record<Field, string | null> {
  source: MarkupSource;
  /** As the markup spells them, readable or not. */
  written: Offer["written"];
  sources: RunProduct["sources"];
  variants: Variant[];
  hasShipping: boolean;
  hasReturns: boolean;
}

const GTINS = ["gtin", "gtin13", "gtin12", "gtin14", "gtin8", "isbn"];

/** Joins the descriptions of one product: the first that gives a field is believed. */
export function mergeCandidates(page: Page, candidates: Candidate[], shownPrice: string | null): MarkupProduct | null {
  const products = candidates.map((candidate) => describe(page, candidate, shownPrice));
  const main = products.find((product) => product.price) ?? products[0];
  if (!main) return null;
  const ordered = [main, ...products];
  const giving = (field: Field): MarkupProduct | undefined => ordered.find((product) => product[field] !== null);
  const merged = { ...main };
  for (const field of [
    "name",
    "currency",
    "availability",
    "sku",
    "gtin",
    "mpn",
    "brand",
    "image",
    "description",
  ] as const) {
    merged[field] = giving(field)?.[field] ?? null;
  }
  for (const field of ["name", "price", "currency", "availability", "sku"] as const) {
    merged.sources[field] = giving(field)?.source ?? null;
  }
  merged.hasShipping = products.some((product) => product.hasShipping);
  merged.hasReturns = products.some((product) => product.hasReturns);
  return merged;
}

function describe(
  page: Page,
  { source, graph, thing, name, offers }: Candidate,
  shownPrice: string | null,
): MarkupProduct {
  const offer = chooseOffer(page, offers, shownPrice);
  const holders = offer ? [thing, offer.product, offer.thing] : [thing];
  const text = (...properties: string[]): string | null =>
    holders.map((holder) => graph.text(holder, ...properties)).find(Boolean) ?? null;
  const has = (property: string): boolean => holders.some((holder) => graph.values(holder, property).length > 0);
  return {
    source,
    name,
    price: offer?.price ?? null,
    currency: offer?.currency ?? null,
    availability: offer?.availability ?? offers.find((other) => other.availability)?.availability ?? null,
    sku: graph.text(thing, "sku") ?? offer?.sku ?? null,
    gtin: text(...GTINS),
    mpn: text("mpn"),
    brand: text("brand", "manufacturer"),
    image: resolveUrl(text("image"), page.baseUrl),
    description: text("description"),
    priceValidUntil: text("priceValidUntil"),
    written: offer?.written ?? { price: null, currency: null, availability: null },
    sources: {},
    variants: offers.map(({ name, sku, price, currency, availability, url, highPrice, options }) => ({
      name,
      sku,
      price,
      highPrice,
      options,
      currency,
      availability,
      url: resolveUrl(url, page.baseUrl),
    })),
    hasShipping: has("shippingDetails"),
    hasReturns: has("hasMerchantReturnPolicy"),
  };
}

/** The variant that the address selects; else, of those at the price shown, the first that can be bought. */
function chooseOffer(page: Page, offers: Offer[], shownPrice: string | null): Offer | undefined {
  const preferences: ((offer: Offer) => boolean)[] = [
    (offer) => offer.price !== null,
    (offer) => isSelected(page, offer),
    (offer) => shownPrice !== null && sameAmount(offer.price ?? "", shownPrice),
    (offer) => !isSoldOut(offer.availability),
  ];
  return preferences.reduce((left, prefer) => (left.some(prefer) ? left.filter(prefer) : left), offers)[0];
}

function isSelected(page: Page, { url, sku }: Offer): boolean {
  const asked = parseUrl(page.url)?.searchParams;
  if (!asked || asked.size === 0) return false;
  const own = [...(parseUrl(url ?? "", page.baseUrl)?.searchParams ?? [])];
  return (
    (sku !== null && [...asked].some(([name, value]) => /sku|variant/i.test(name) && value === sku)) ||
    (url !== null && own.length > 0 && own.every(([name, value]) => asked.get(name) === value))
  );
}

/** Whether the product or one of its variants is offered at this amount, or in a range that holds it. */
export function offersAt({ price, variants }: MarkupProduct, amount: string): boolean {
  const isInRange = ({ price: low, highPrice }: Variant): boolean =>
    low !== null && highPrice !== null && Number(low) <= Number(amount) && Number(amount) <= Number(highPrice);
  return (
    [price, ...variants.map((variant) => variant.price)].some((own) => own !== null && sameAmount(own, amount)) ||
    variants.some(isInRange)
  );
}
