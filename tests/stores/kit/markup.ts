import { xml } from "./replies";
import type { Product, Reply, Variant, Visit } from "./types";

export function inStock(product: Product): boolean {
  return product.variants.some((variant) => variant.inStock);
}

export function leadVariant(product: Product): Variant {
  return product.variants.find((variant) => variant.inStock) ?? product.variants[0];
}

export function variantLabel(variant: Variant): string {
  return Object.values(variant.options).join(" / ");
}

export function availabilityUrl(available: boolean): string {
  return `https://schema.org/${available ? "InStock" : "OutOfStock"}`;
}

export function jsonLd(data: object): string {
  return `<script type="application/ld+json">${JSON.stringify({ "@context": "https://schema.org", ...data })}</script>`;
}

export function productJsonLd(product: Product, { store, origin }: Visit): string {
  const offers = product.variants.map((variant) => ({
    "@type": "Offer",
    sku: `SKU-${variant.id}`,
    price: variant.price,
    priceCurrency: store.currency,
    availability: availabilityUrl(variant.inStock),
  }));
  const { name, description } = product;
  const image = `${origin}/picture.svg`;
  const sku = `SKU-${leadVariant(product).id}`;
  return jsonLd({ "@type": "Product", name, description, image, sku, offers: offers.length > 1 ? offers : offers[0] });
}

export function openGraph(product: Product, { store, origin }: Visit): string {
  return Object.entries({
    "og:type": "product",
    "og:title": product.name,
    "og:image": `${origin}/picture.svg`,
    "product:price:amount": leadVariant(product).price,
    "product:price:currency": store.currency,
  })
    .map(([property, content]) => `<meta property="${property}" content="${content}">`)
    .join("");
}

export function sitemap(origin: string, paths: string[]): Reply {
  const urls = paths.map((path) => `<url><loc>${origin}${path.replaceAll("&", "&amp;")}</loc></url>`).join("");
  return xml(
    `<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls}</urlset>`,
  );
}

export function picture(): Reply {
  return {
    status: 200,
    headers: { "content-type": "image/svg+xml", "cache-control": "max-age=600" },
    body: `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><rect width="400" height="400" fill="#e7e2d8"/><circle cx="200" cy="200" r="90" fill="#8a9a8b"/></svg>`,
  };
}
