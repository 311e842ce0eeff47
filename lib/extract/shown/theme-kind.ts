import type { Page } from "@/lib/extract/page";

/** What themes call a product's page. "product-listing-page" and "products" are none of these. */
const PRODUCT_TEMPLATE =
  /^(?:single-product|template-+product|catalog-product-view|page-product|product-page|product-product(?:-\d+)?|product-?details?(?:-page)?|product-?info(?:body)?|html-product-details-page|is--?ctl-(?:product|detail)|pdp(?:-page)?)$/i;

/** The theme names the template that drew this page as a product's, on its root or its body. */
export function hasProductTemplate({ elements }: Page): boolean {
  return elements
    .filter(({ tag }) => tag === "html" || tag === "body")
    .flatMap(({ attributes }) => `${attributes.id ?? ""} ${attributes.class ?? ""}`.split(/\s+/))
    .some((name) => PRODUCT_TEMPLATE.test(name));
}
