import type { CheckDefinition, PageVerdict } from "../definition";
import { SERVE_MARKUP } from "../recipes/markup-recipes";
import { structuredProduct } from "../stated-facts";
import { onProductPage } from "../verdicts";

export const structuredDataWithoutJs: CheckDefinition = {
  id: "structured_data_without_js",
  title: "Product data is there without scripts",
  passesWhen: "The product's structured data, with its price, is in the HTML as served. Most crawlers run no script.",
  run: onProductPage((product): PageVerdict => {
    const structured = structuredProduct(product);
    if (!structured)
      return { result: "na", evidence: "We found no product data on this page, with scripts or without." };
    if (!product.served) {
      return {
        result: "na",
        evidence: "We reached this page by a click and not a page load, so we did not see it as served.",
      };
    }
    const served = product.served.structured;
    if (served && (served.price !== null || structured.price === null)) {
      return { result: "pass", evidence: "The product data is in the HTML as served, before any script runs." };
    }
    const what = served ? "The price in the product data" : "The product data";
    return {
      result: "warn",
      evidence: `${what} appears only after scripts have run. Most crawlers run none, and miss it.`,
    };
  }),
  recipe: () => SERVE_MARKUP,
};
