import { json } from "@/tests/stores/kit";

/** A route that serves a test store's products as Shopify's /products.json does. */
export function shopifyFeed({ store }, pricesBySlug = {}) {
  const products = store.products.map(({ slug, name, variants }, id) => ({
    id,
    title: name,
    handle: slug,
    options: Object.keys(variants[0].options).map((option) => ({ name: option })),
    variants: variants.map((variant) => ({
      id: Number(variant.id),
      option1: Object.values(variant.options)[0],
      price: pricesBySlug[slug] ?? variant.price,
      available: variant.inStock,
    })),
  }));
  return json({ products });
}
