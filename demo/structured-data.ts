import {
  CURRENCY,
  categoryPath,
  decimal,
  defaultVariant,
  type Product,
  productPath,
  RETURN_DAYS,
  SHIPPING_CENTS,
  SHOP_NAME,
  SUPPORT_EMAIL,
  type Variant,
} from "./catalogue";
import { picturePath } from "./pictures";

const SHIPPING_DETAILS = {
  "@type": "OfferShippingDetails",
  shippingRate: { "@type": "MonetaryAmount", value: decimal(SHIPPING_CENTS), currency: CURRENCY },
  shippingDestination: { "@type": "DefinedRegion", addressCountry: "US" },
};

const RETURN_POLICY = {
  "@type": "MerchantReturnPolicy",
  applicableCountry: "US",
  returnPolicyCategory: "https://schema.org/MerchantReturnFiniteReturnWindow",
  merchantReturnDays: RETURN_DAYS,
  returnFees: "https://schema.org/FreeReturn",
};

function jsonLd(data: object): string {
  return `<script type="application/ld+json">${JSON.stringify({ "@context": "https://schema.org", ...data })}</script>`;
}

function offer(variant: Variant, url: string): object {
  return {
    "@type": "Offer",
    url,
    name: variant.label ?? undefined,
    sku: variant.sku,
    price: decimal(variant.cents),
    priceCurrency: CURRENCY,
    availability: `https://schema.org/${variant.inStock ? "InStock" : "OutOfStock"}`,
    shippingDetails: SHIPPING_DETAILS,
    hasMerchantReturnPolicy: RETURN_POLICY,
  };
}

export function organizationMarkup(origin: string): string {
  return jsonLd({ "@type": "Organization", name: SHOP_NAME, url: `${origin}/`, email: SUPPORT_EMAIL });
}

export function productMarkup(product: Product, origin: string): string {
  const { name, description, material, category } = product;
  const { sku, cents } = defaultVariant(product);
  const url = origin + productPath(product);
  const image = origin + picturePath(product.slug);
  const offers = product.variants.map((variant) => offer(variant, url));
  const brand = { "@type": "Brand", name: "Fernwell" };
  const crumbs = [
    { "@type": "ListItem", position: 1, name: category.name, item: origin + categoryPath(category) },
    { "@type": "ListItem", position: 2, name, item: url },
  ];
  const openGraph = {
    "og:type": "product",
    "og:title": name,
    "og:image": image,
    "product:price:amount": decimal(cents),
    "product:price:currency": CURRENCY,
  };
  return [
    jsonLd({
      "@type": "Product",
      url,
      name,
      description,
      material,
      category: category.name,
      image,
      sku,
      mpn: sku,
      brand,
      offers,
    }),
    jsonLd({ "@type": "BreadcrumbList", itemListElement: crumbs }),
    ...Object.entries(openGraph).map(([property, content]) => `<meta property="${property}" content="${content}">`),
  ].join("\n");
}
