import { quote } from "../../wording";
import type { DeepCheck } from "../definition";
import { TITLE_PAGES } from "../recipes/catalog-recipes";
import { eachProduct } from "../verdicts";

export const productTitlesDistinct: DeepCheck = {
  id: "product_titles_distinct",
  dimension: "discover",
  severity: "low",
  source: "hard",
  title: "Each product's page has its own title",
  passesWhen: "No two sampled products with different names share a page title, which is what search results show.",
  run: eachProduct({
    noun: "sampled product",
    sound: "has a page title of its own",
    faulty: "the page has no title of its own",
    only: { applies: (_, { products }) => products.length > 1, otherwise: "It takes two products to compare titles." },
    fault({ page: { title }, product }, { products }) {
      if (title === "") return "the page has no title";
      const isShared = products.some((other) => other.page.title === title && other.product.name !== product.name);
      return isShared ? `another product's page is also called ${quote(title)}` : null;
    },
  }),
  recipe: () => TITLE_PAGES,
};
