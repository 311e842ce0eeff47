import { isZero } from "@/lib/extract/amount";
import { isIsoCurrency } from "@/lib/extract/currency";
import type { MarkupProduct } from "@/lib/extract/product";
import type { RunProduct } from "@/lib/run/product";
import type { ProductPage } from "./facts/journey-facts";

export type StatedField = "name" | "price" | "currency" | "availability";
export type MarkupSource = "json-ld" | "microdata" | "open-graph";

export const SOURCE_NAMES: Record<MarkupSource, string> = {
  "json-ld": "structured data (JSON-LD)",
  microdata: "structured data (microdata)",
  "open-graph": "Open Graph tags",
};

/** The page's own product. Data that was served counts even where a script later removed it. */
export function structuredProduct({ inspection, served }: ProductPage): MarkupProduct | null {
  return inspection.structured ?? served?.structured ?? null;
}

/** A field as the markup states it for machines: in structured data or, as a fallback, in Open Graph. */
export function stated(product: ProductPage, field: StatedField): { value: string; source: MarkupSource } | null {
  const structured = structuredProduct(product);
  const value = structured?.[field];
  if (structured && value) {
    const source = structured.sources[field];
    return { value, source: source && source !== "page" ? source : structured.source };
  }
  const tag = openGraphTag(product, field === "name" ? "title" : field);
  if (!tag || (field === "price" && isZero(tag)) || (field === "currency" && !isIsoCurrency(tag))) return null;
  return { value: tag, source: "open-graph" };
}

export function openGraphTag(
  { inspection, served }: ProductPage,
  tag: keyof ProductPage["inspection"]["openGraph"],
): string | null {
  return inspection.openGraph[tag] ?? served?.openGraph[tag] ?? null;
}

/** The product for the run document, also where only the browser could tell that the page is one product's. */
export function productAsRead(product: ProductPage): RunProduct {
  const { inspection, served, url } = product;
  const read = inspection.structured || !served?.structured ? inspection.product : served.product;
  if (read) return read;
  const { heading, price, availability, sku } = inspection.shown;
  const field = (
    name: StatedField,
    shown: string | null | undefined,
  ): { value: string; source: MarkupSource | "page" } | null =>
    stated(product, name) ?? (shown ? { value: shown, source: "page" } : null);
  const name = field("name", heading);
  const amount = field("price", price?.amount);
  const currency = field("currency", price?.currency);
  const stock = field("availability", availability?.value);
  return {
    url,
    name: name?.value ?? null,
    price: amount?.value ?? null,
    currency: currency?.value ?? null,
    availability: stock?.value ?? null,
    sku,
    sources: {
      name: name?.source ?? null,
      price: amount?.source ?? null,
      currency: currency?.source ?? null,
      availability: stock?.source ?? null,
      sku: sku ? "page" : null,
    },
  };
}
