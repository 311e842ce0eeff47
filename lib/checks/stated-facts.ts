import { mergeOrigins } from "@/lib/extract/merge-origins";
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
  return tag ? { value: tag, source: "open-graph" } : null;
}

export function openGraphTag(
  { inspection, served }: ProductPage,
  tag: keyof ProductPage["inspection"]["openGraph"],
): string | null {
  return inspection.openGraph[tag] ?? served?.openGraph[tag] ?? null;
}

/** The product for the run document, also where only the browser could tell that the page is one product's. */
export function productAsRead(product: ProductPage): RunProduct {
  return mergeOrigins(product.page, { ...product.inspection, structured: structuredProduct(product) });
}
