import Decimal from "decimal.js";
import { decodeHTML } from "entities/decode";
import { z } from "zod";
import type { CatalogProduct, Variant } from "@/lib/run/deep-catalog";
import { resolveUrl } from "./url";

const idSchema = z.union([z.number(), z.string()]).transform(String);
const textSchema = z
  .string()
  .transform((text) => text.trim() || null)
  .nullable()
  .catch(null);

const shopifySchema = z.object({
  id: idSchema,
  title: z.string(),
  handle: z.string().min(1),
  product_type: textSchema,
  options: z.array(z.object({ name: z.string() })).catch([]),
  variants: z
    .array(
      z.object({
        id: idSchema,
        sku: textSchema,
        option1: textSchema,
        option2: textSchema,
        option3: textSchema,
        price: z
          .string()
          .regex(/^\d+(\.\d+)?$/)
          .nullable()
          .catch(null),
        available: z.boolean().nullable().catch(null),
      }),
    )
    .min(1),
});

const wooSchema = z.object({
  id: idSchema,
  name: z.string(),
  permalink: z.string(),
  sku: textSchema,
  is_in_stock: z.boolean().nullable().catch(null),
  prices: z
    .object({ price: z.string().regex(/^\d+$/), currency_code: z.string(), currency_minor_unit: z.int().min(0).max(8) })
    .nullable()
    .catch(null),
  categories: z.array(z.object({ name: z.string() })).catch([]),
  attributes: z
    .array(z.object({ name: z.string(), terms: z.array(z.object({ name: z.string(), slug: z.string() })) }))
    .catch([]),
  variations: z
    .array(z.object({ id: idSchema, attributes: z.array(z.object({ name: z.string(), value: textSchema })) }))
    .catch([]),
});

/** An entry that does not fit is left out, and does not spoil the rest. */
function entriesOf<Entry>(text: string, schema: z.ZodType<Entry>, key?: string): Entry[] {
  try {
    const parsed: unknown = JSON.parse(text);
    const list = z.array(z.unknown()).parse(key ? z.record(z.string(), z.unknown()).parse(parsed)[key] : parsed);
    return list.flatMap((entry) => schema.safeParse(entry).data ?? []);
  } catch {
    return [];
  }
}

function optionsOf(variants: readonly Variant[]): CatalogProduct["options"] {
  const names = [...new Set(variants.flatMap(({ options }) => Object.keys(options)))];
  return names.map((name) => {
    const values = [...new Set(variants.flatMap(({ options }) => options[name] ?? []))];
    const isSoldOut = (value: string): boolean =>
      variants.every(({ options, available }) => options[name] !== value || available === false);
    return { name, values, sold_out: values.filter(isSoldOut) };
  });
}

/** Shopify's `/products.json`, which names no currency. Empty for anything else. */
export function readShopifyFeed(text: string, feedUrl: string): CatalogProduct[] {
  return entriesOf(text, shopifySchema, "products").map((product) => {
    const variants = product.variants.map(({ option1, option2, option3, ...variant }): Variant => {
      const chosen = product.options.flatMap(({ name }, place) => {
        const value = [option1, option2, option3][place];
        return value && value !== "Default Title" ? [[name, value]] : [];
      });
      return { ...variant, options: Object.fromEntries(chosen) };
    });
    const first = variants.find(({ available }) => available) ?? variants[0];
    return {
      url: new URL(`/products/${encodeURIComponent(product.handle)}`, feedUrl).href,
      id: product.id,
      name: product.title,
      category: product.product_type,
      price: first?.price ?? null,
      currency: null,
      available: first?.available ?? null,
      sku: first?.sku ?? null,
      options: optionsOf(variants),
      variants,
    };
  });
}

function wooVariants(
  { id, sku, is_in_stock, attributes, variations }: z.infer<typeof wooSchema>,
  price: string | null,
): Variant[] {
  if (variations.length === 0) return [{ id, sku, options: {}, price, available: is_in_stock }];
  const labelOf = (name: string, slug: string): string =>
    attributes.find((known) => known.name === name)?.terms.find((term) => term.slug === slug)?.name ?? slug;
  return variations.map((variation) => {
    const chosen = variation.attributes.flatMap(({ name, value }) =>
      value ? [[decodeHTML(name), decodeHTML(labelOf(name, value))]] : [],
    );
    return { id: variation.id, sku: null, options: Object.fromEntries(chosen), price: null, available: null };
  });
}

/** The products of WooCommerce's Store API, whose prices are in minor units. Empty for anything else. */
export function readWooFeed(text: string, feedUrl: string): CatalogProduct[] {
  return entriesOf(text, wooSchema).flatMap((product) => {
    const { id, sku, prices, categories } = product;
    const url = resolveUrl(product.permalink, feedUrl);
    if (!url) return [];
    const places = prices?.currency_minor_unit ?? 0;
    const price = prices && new Decimal(prices.price).dividedBy(10 ** places).toFixed(places);
    const variants = wooVariants(product, price);
    return {
      url,
      id,
      name: decodeHTML(product.name),
      category: categories[0] ? decodeHTML(categories[0].name) : null,
      price,
      currency: prices?.currency_code ?? null,
      available: product.is_in_stock,
      sku,
      options: optionsOf(variants),
      variants,
    };
  });
}
