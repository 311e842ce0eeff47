import { mayMean } from "@/lib/extract/currency";
import type { GeneratedFix } from "@/lib/run/check";
import type { ProductPage } from "../facts/journey-facts";
import { stated, structuredProduct } from "../stated-facts";
import { pathOf, quote, sentences } from "../wording";
import { blanks } from "./blanks";
import { scriptSafeJson } from "./escapes";
import { templateFix } from "./templates";

export function jsonLdFix(product: ProductPage, platform: string | null, cures: string[]): GeneratedFix {
  return templateFix("json-ld", product, platform, cures) ?? example(product, cures);
}

function example(product: ProductPage, cures: string[]): GeneratedFix {
  const { list, mark } = blanks();
  const { shown, image, description, brand, gtin } = product.inspection;
  const structured = structuredProduct(product);
  const availability = stated(product, "availability")?.value ?? shown.availability?.value;
  const block = {
    "@context": "https://schema.org",
    "@type": "Product",
    name: structured?.name ?? shown.heading ?? stated(product, "name")?.value ?? mark("NAME", "The product's name."),
    url: product.url,
    image: image ?? mark("IMAGE_URL", "The full address of the product's main picture."),
    // A page's summary is often cut off for search results.
    description: description && !/(?:\.{3}|…)$/.test(description) ? description : undefined,
    sku: product.inspection.product?.sku ?? undefined,
    gtin: gtin ?? undefined,
    brand: brand ? { "@type": "Brand", name: brand } : undefined,
    offers: {
      "@type": "Offer",
      url: product.url,
      price:
        stated(product, "price")?.value ??
        shown.price?.amount ??
        mark("PRICE", "The price as a plain number, such as 19.99."),
      priceCurrency: certainCurrency(product) ?? mark("CURRENCY", currencyQuestion(product)),
      availability: `https://schema.org/${availability ?? mark("AVAILABILITY", "InStock, OutOfStock, PreOrder or BackOrder.")}`,
    },
  };
  return {
    kind: "json-ld",
    cures,
    example: true,
    where: sentences(
      `This is an example, with the values of ${pathOf(product.url)} today`,
      "In a template that all products share it would make every other product wrong, so have the template fill in each value",
      `It goes in the page's head${structured ? ", in place of the product data that is there" : ""}`,
    ),
    content: `<script type="application/ld+json">\n${scriptSafeJson(block)}\n</script>\n`,
    fill_in: list,
  };
}

/** A "$" on the page could be any of many currencies, so it is not enough to state one. */
function certainCurrency(product: ProductPage): string | null {
  const inMarkup = stated(product, "currency")?.value;
  const { price } = product.inspection.shown;
  if (inMarkup || !price?.currency) return inMarkup ?? null;
  const others = Intl.supportedValuesOf("currency").filter(
    (code) => code !== price.currency && mayMean(price.symbol, code),
  );
  return others.length === 0 ? price.currency : null;
}

function currencyQuestion({ inspection }: ProductPage): string {
  const { price } = inspection.shown;
  const hint = price && `The page shows ${quote(price.symbol)}, which more than one currency uses`;
  return sentences(`Your currency's three-letter code, such as ${price?.currency ?? "USD"}`, hint);
}
