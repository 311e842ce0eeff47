import type { ListedVariant } from "@/lib/extract/protocols/ucp-catalog";
import { bareId, SHOPIFY_VARIANT } from "@/lib/extract/protocols/variant-id";
import { foldWords } from "@/lib/lexicon/phrases";
import type { TaskItem } from "@/lib/run/live-task";
import type { Binding } from "@/lib/run/protocol-evidence";

export interface ItemId {
  id: string;
  /** The store gave it as on sale; otherwise it is our guess. */
  isListed: boolean;
}

export type SoughtItem = Pick<TaskItem, "name" | "variant_id" | "sku" | "options">;

/** For a store whose catalog cannot be searched. Only Shopify's ids are known to follow from its feed. */
export function idFromFeed({ endpoint }: Binding, item: SoughtItem): ItemId | null {
  const isShopify = new URL(endpoint).pathname.endsWith("/api/ucp/mcp") && /^\d+$/.test(item.variant_id ?? "");
  if (isShopify) return { id: SHOPIFY_VARIANT + item.variant_id, isListed: true };
  const id = item.variant_id ?? item.sku;
  return id ? { id, isListed: false } : null;
}

/** The variant that is the item: by its id, else by its options with its SKU or its name. */
export function idInCatalog(variants: readonly ListedVariant[], item: SoughtItem): ItemId | null {
  const hasOptions = ({ labels }: ListedVariant): boolean =>
    item.options.every(({ value }) => labels.map((label) => foldWords(label)).includes(foldWords(value)));
  const onSale = variants.filter((variant) => variant.available !== false && hasOptions(variant));
  const found =
    variants.find(({ id }) => bareId(id) === item.variant_id) ??
    onSale.find(({ sku }) => sku !== null && sku === item.sku) ??
    (item.variant_id ? null : onSale.find(({ productTitle }) => foldWords(productTitle) === foldWords(item.name)));
  return found ? { id: found.id, isListed: found.available !== false } : null;
}
