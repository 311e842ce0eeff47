import type { Product, Variant } from "../kit";
import type { Words } from "./languages";

const PRICES = [64, 89.5, 47.9, 119];
const SLUGS = ["alder", "birch", "cedar", "dune"];

type Choice = [options: Record<string, string>, inStock: boolean];
export type Range = (words: Words) => Choice[];

export const single: Range = () => [[{}, true]];

export const firstSizeSoldOut: Range = ({ size }) => ["S", "M", "L"].map((value) => [{ [size]: value }, value !== "S"]);

/** The first colour comes in the last size only. */
export const colourAndSize: Range = ({ colour, colours, size }) =>
  colours.flatMap((name, index) =>
    ["S", "M", "L"].map(
      (value): Choice => [{ [colour]: name, [size]: value }, index === 0 ? value === "L" : value !== "S"],
    ),
  );

export function catalogue(words: Words, range: Range = single): Product[] {
  return words.products.map((name, index) => {
    const amount = (PRICES[index % PRICES.length] ?? 0) * words.priceScale;
    const price = words.priceScale > 50 ? String(Math.round(amount)) : amount.toFixed(2);
    const variants = range(words).map(([options, inStock], n) => ({
      id: `${index + 1}0${n}`,
      options,
      price,
      inStock,
    }));
    const slug = words.lang === "en" ? name.toLowerCase().replace(/\W+/g, "-") : `${SLUGS[index]}-${index + 11}`;
    return { slug, name, description: words.description, variants: variants as Product["variants"] };
  });
}

/** Changes every variant of the first `count` products. */
export function changeFirst(products: Product[], count: number, change: Partial<Variant>): Product[] {
  return products.map((product, index) =>
    index < count
      ? { ...product, variants: product.variants.map((variant) => ({ ...variant, ...change })) as Product["variants"] }
      : product,
  );
}

export function productId(product: Product): string {
  return product.variants[0].id;
}

export interface OptionGroup {
  label: string;
  field: string;
  values: { value: string; inStock: boolean }[];
}

export function optionGroups({ variants }: Product): OptionGroup[] {
  return Object.keys(variants[0].options).map((label, index) => ({
    label,
    field: `option${index}`,
    values: [...new Set(variants.map(({ options }) => options[label] ?? ""))].map((value) => ({
      value,
      inStock: variants.some((variant) => variant.inStock && variant.options[label] === value),
    })),
  }));
}
