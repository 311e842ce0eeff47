import type { CheckDefinition, PageVerdict } from "../definition";
import { ADD_PRODUCT_MARKUP } from "../recipes/markup-recipes";
import { SOURCE_NAMES, stated } from "../stated-facts";
import { onProductPage } from "../verdicts";
import { quote } from "../wording";

export const titleReadable: CheckDefinition = {
  id: "title_readable",
  title: "Machines can read the product's name",
  passesWhen: "The name is in JSON-LD, microdata or Open Graph, or is the page's main heading.",
  run: onProductPage((product): PageVerdict => {
    const found = stated(product, "name");
    const value = found?.value ?? product.inspection.shown.heading;
    if (!value) {
      const evidence = "We found no product name in this page's markup, and no main heading.";
      return { result: "fail", evidence, measured: { cause: "no_markup" } };
    }
    const evidence = `The name ${quote(value)} is in the page's ${found ? SOURCE_NAMES[found.source] : "main heading"}.`;
    return { result: "pass", evidence, measured: { value, source: found?.source ?? "page" } };
  }),
  recipe: () => ADD_PRODUCT_MARKUP,
};
