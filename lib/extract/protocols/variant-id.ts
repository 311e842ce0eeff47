export const SHOPIFY_VARIANT = "gid://shopify/ProductVariant/";

/** An id as a page or a product feed spells it. */
export function bareId(id: string): string {
  return id.replace(SHOPIFY_VARIANT, "");
}
