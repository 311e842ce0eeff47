import { readAvailability } from "@/lib/extract/availability";
import { oneLine, type Page } from "@/lib/extract/page";
import { resolveUrl } from "@/lib/extract/url";
import { readMarkupCurrency, readMarkupPrice } from "./values";

type Field = "type" | "title" | "image" | "description" | "price" | "currency" | "availability" | "sku" | "brand";
export type OpenGraph = Record<Field, string | null>;

export function readOpenGraph({ meta, baseUrl }: Page): OpenGraph {
  const first = (...keys: string[]): string | null =>
    oneLine(keys.map((key) => meta.get(key)).find(Boolean) ?? "") || null;
  const ofProduct = (key: string): string | null => first(`product:${key}`, `og:${key}`, `og:product:${key}`);
  return {
    type: first("og:type")?.toLowerCase() ?? null,
    title: first("og:title"),
    image: resolveUrl(first("og:image", "og:image:secure_url", "og:image:url"), baseUrl),
    description: first("og:description"),
    price: readMarkupPrice(ofProduct("sale_price:amount")) ?? readMarkupPrice(ofProduct("price:amount")),
    currency: readMarkupCurrency(ofProduct("price:currency") ?? ofProduct("sale_price:currency")),
    availability: readAvailability(ofProduct("availability")),
    sku: ofProduct("retailer_item_id") ?? ofProduct("sku"),
    brand: ofProduct("brand"),
  };
}
