import type { CatalogProduct, Variant } from "@/lib/run/deep-catalog";
import type { TaskItem } from "@/lib/run/live-task";
import { seededOrder } from "../deep/seeded";

/** A sampled product that is on sale. */
export type Offer = CatalogProduct & { name: string; price: string };

function buyable({ variants }: Offer): Variant[] {
  return variants.filter(({ available }) => available !== false);
}

export function hasOnePrice({ variants, price }: Offer): boolean {
  return variants.every((variant) => variant.price === null || Number(variant.price) === Number(price));
}

function itemOf(offer: Offer, chosen: Record<string, string>, variant: Variant | undefined): TaskItem {
  const options = Object.entries(chosen).map(([name, value]) => {
    const listed = offer.options.find((option) => option.name === name)?.values ?? [];
    const all = new Set([...listed, ...offer.variants.flatMap((other) => other.options[name] ?? [])]);
    return { name, value, others: [...all].filter((other) => other !== value) };
  });
  const isPlain = offer.options.length === 0 && offer.variants.length <= 1;
  return {
    url: offer.url,
    name: offer.name,
    product_id: offer.id,
    variant_id: variant?.id ?? null,
    sku: variant?.sku ?? offer.sku,
    options,
    quantity: 1,
    unit_price: isPlain ? offer.price : options.length > 0 ? (variant?.price ?? null) : null,
  };
}

/** The first variant on sale where the store's data names them; otherwise the driver may choose any. */
export function anyVariant(offer: Offer): TaskItem {
  const [variant] = buyable(offer);
  return itemOf(offer, variant && offer.variants.length > 1 ? variant.options : {}, variant);
}

/** A variant other than the one that the page starts on, so that a choice which is ignored shows. */
export function exactVariant(offer: Offer, seed: number): TaskItem {
  const pick = <Value>(values: readonly Value[]): Value | undefined =>
    seededOrder(values.slice(1), seed, (value) => JSON.stringify(value))[0] ?? values[0];
  const variant =
    offer.variants.length > 1
      ? pick(buyable(offer).filter(({ options }) => Object.keys(options).length > 0))
      : undefined;
  if (variant) return itemOf(offer, variant.options, variant);
  const groups = offer.options
    .map(({ name, values, sold_out }) => ({
      name,
      values: values.filter((value) => value !== "" && !sold_out.includes(value)),
    }))
    .filter(({ values }) => values.length > 0);
  // The page tells what is on sale only beside its present choices, so one option alone is changed.
  const changed = groups.findLast(({ values }) => values.length > 1);
  const value = changed && pick(changed.values);
  return itemOf(offer, changed && value ? { [changed.name]: value } : {}, undefined);
}
