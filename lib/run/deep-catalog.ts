import { z } from "zod";
import { exchangeSchema } from "./exchange";
import { traceEvidenceSchema } from "./trace-evidence";
import { obstacleSchema, visitSchema } from "./walk-evidence";

const variantSchema = z.object({
  /** The platform's own id, where a feed gave one. */
  id: z.string().nullable(),
  sku: z.string().nullable(),
  /** Such as `{ Size: "M" }`; empty for a product with nothing to choose. */
  options: z.record(z.string(), z.string()),
  /** Null where only choosing it on the page would tell. */
  price: z.string().nullable(),
  available: z.boolean().nullable(),
});
export type Variant = z.infer<typeof variantSchema>;

/** Money is a decimal string; an unknown field is null. */
const catalogProductSchema = z.object({
  url: z.string(),
  /** The platform's own id, where a feed gave one. */
  id: z.string().nullable(),
  name: z.string().nullable(),
  category: z.string().nullable(),
  price: z.string().nullable(),
  currency: z.string().nullable(),
  available: z.boolean().nullable(),
  sku: z.string().nullable(),
  options: z.array(z.object({ name: z.string(), values: z.array(z.string()), sold_out: z.array(z.string()) })),
  /** Combinations that the store's data names. Empty where `options` alone is known. */
  variants: z.array(variantSchema),
});
export type CatalogProduct = z.infer<typeof catalogProductSchema>;

export const catalogSourceSchema = z.enum(["shopify-json", "woocommerce-json", "sitemap", "links"]);
export type CatalogSource = z.infer<typeof catalogSourceSchema>;

export const catalogSchema = z.object({
  /** As the source gave them: of one from a sitemap or a link, little more than the address is known. */
  products: z.array(catalogProductSchema.extend({ source: catalogSourceSchema })),
  /** The platform's product feed, if one was asked for. */
  feed: exchangeSchema.nullable(),
  /** Addresses that the sitemaps list, up to our limit; `whole` says that none was left unread. */
  sitemap: z.object({ urls: z.array(z.string()), whole: z.boolean() }),
  /** Listed addresses that were asked for to see whether they answer. */
  sitemap_probes: z.array(exchangeSchema),
});
export type Catalog = z.infer<typeof catalogSchema>;

/** One try to open a product of the catalog. */
export const samplePageSchema = z.object({
  url: z.string(),
  visit: visitSchema.nullable(),
  obstacle: obstacleSchema.nullable(),
  /** The page's word, with ids and variants from the feed. Null when the page is not one product's. */
  product: catalogProductSchema.nullable(),
  trace: traceEvidenceSchema.nullable(),
  /** The names of the WebMCP tools that a product's page offered. */
  webmcp_tools: z.array(z.string()).optional(),
});
export type SamplePage = z.infer<typeof samplePageSchema>;
