export const FIX_PLATFORMS = {
  shopify: "Shopify",
  woocommerce: "WooCommerce",
  magento: "Magento",
  bigcommerce: "BigCommerce",
  wix: "Wix",
  squarespace: "Squarespace",
  prestashop: "PrestaShop",
  shopware: "Shopware",
  opencart: "OpenCart",
  generic: "Any platform",
} as const;
export type FixPlatform = keyof typeof FIX_PLATFORMS;

/** Our page on opening a cart to agents. */
export const SETUP_PATH = "/titan/setup";

/** A platform that is left out has the general one. */
export type PerPlatform<Value> = Partial<Record<FixPlatform, Value>> & { generic: Value };

/** One cure. Checks that share a recipe share a fix card. */
export interface FixRecipe {
  id: string;
  title: string;
  why: string;
  who: "owner" | "developer";
  /** A fault of a `product` is called site-wide only once a second product shows it. */
  reach: "product" | "site";
  /** Plain text, in order. */
  steps: Record<FixPlatform, readonly string[]>;
  /** A page of this service that says more. */
  link?: { path: string; label: string };
}

export function fixPlatform(platform: string | null): FixPlatform {
  return platform !== null && Object.hasOwn(FIX_PLATFORMS, platform) ? (platform as FixPlatform) : "generic";
}

/** Builds each platform's list from steps that hold everywhere and steps that differ by platform. */
export function steps(...parts: (string | PerPlatform<string>)[]): FixRecipe["steps"] {
  const lists = (Object.keys(FIX_PLATFORMS) as FixPlatform[]).map((platform) => [
    platform,
    parts.map((part) => (typeof part === "string" ? part : (part[platform] ?? part.generic))),
  ]);
  return Object.fromEntries(lists) as FixRecipe["steps"];
}
