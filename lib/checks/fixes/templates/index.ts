import type { GeneratedFix } from "@/lib/run/check";
import type { ProductPage } from "../../facts/journey-facts";
import { type FixPlatform, fixPlatform } from "../../fix-recipe";
import { structuredProduct } from "../../stated-facts";
import { sentences } from "../../wording";
import { OPENCART } from "./opencart";
import { PRESTASHOP } from "./prestashop";
import { SHOPIFY } from "./shopify";
import { SHOPWARE } from "./shopware";
import type { Template } from "./template";
import { WOOCOMMERCE } from "./woocommerce";

const TEMPLATES: Partial<Record<FixPlatform, Template>> = {
  shopify: SHOPIFY,
  woocommerce: WOOCOMMERCE,
  prestashop: PRESTASHOP,
  opencart: OPENCART,
  shopware: SHOPWARE,
};

/** Null where we have no template for the platform, or where a headless storefront draws the page. */
export function templateFix(
  kind: "json-ld" | "open-graph",
  product: ProductPage,
  platform: string | null,
  cures: string[],
): GeneratedFix | null {
  const template = TEMPLATES[fixPlatform(platform)];
  if (!template || template.drawnBy?.test(product.html) === false) return null;
  const where = sentences(
    template.where,
    "It fills in each product's own values",
    kind === "json-ld" &&
      structuredProduct(product) &&
      "Then take out the incomplete product data that the page has now",
  );
  return { kind, cures, where, language: template.language, content: template[kind], fill_in: [] };
}
