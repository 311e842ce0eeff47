import { productKey } from "@/lib/extract/product-key";
import type { DeepCheck } from "../definition";
import { REFRESH_SITEMAP } from "../recipes/catalog-recipes";
import { isSome, notProbed, tallied } from "../verdicts";

export const productsInSitemap: DeepCheck = {
  id: "products_in_sitemap",
  dimension: "discover",
  severity: "medium",
  source: "hard",
  title: "The sitemap lists the products",
  passesWhen:
    "Each sampled product is in the sitemap, which is judged only when we have read all of it. Up to a quarter missing are only a warning.",
  run(facts) {
    const { urls = [], whole = false } = facts.evidence.catalog?.sitemap ?? {};
    if (urls.length === 0) return notProbed(facts, "We read no sitemap that lists a page.");
    const listed = new Set(urls.map(productKey));
    const examined = facts.products.map(({ url, at, listedUrl, page }) => {
      const isListed = [url, listedUrl, page.canonicalUrl ?? url].some((address) => listed.has(productKey(address)));
      return { url, at, fault: isListed ? null : "not listed under this address or its canonical one" };
    });
    if (!isSome(examined)) return notProbed(facts, "We read no product page.");
    if (!whole && examined.some(({ fault }) => fault)) {
      return notProbed(
        facts,
        `We read ${urls.length} addresses, which is not the whole sitemap, so we cannot say what it lacks.`,
      );
    }
    return tallied(examined, {
      noun: "sampled product",
      sound: "is in the sitemap",
      faulty: "the sitemap has no entry",
      tolerance: 0.25,
    });
  },
  recipe: () => REFRESH_SITEMAP,
};
