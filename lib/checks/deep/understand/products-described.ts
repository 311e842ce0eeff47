import type { DeepCheck } from "../definition";
import { DESCRIBE_PRODUCTS } from "../recipes/catalog-recipes";
import { ownStatements } from "../topics";
import { eachProduct } from "../verdicts";

const LEAST_BYTES = 28;

export const productsDescribed: DeepCheck = {
  id: "products_described",
  dimension: "understand",
  severity: "low",
  source: "hard",
  title: "Products are described in words",
  passesWhen:
    "Each sampled product has a description, on its page or in its structured data. Up to a quarter without are only a warning.",
  run: eachProduct({
    noun: "sampled product",
    sound: "has a description",
    faulty: "there is hardly a description",
    tolerance: 0.25,
    fault(page) {
      const lines = ownStatements(page).flatMap(({ text }) => (text === page.product.name ? [] : [text]));
      const isDescribed = [...lines, page.inspection.structured?.description ?? ""].some(isSentence);
      return isDescribed ? null : "we found no sentence about it";
    },
  }),
  recipe: () => DESCRIBE_PRODUCTS,
};

/** Measured in bytes, so that a short sentence in Chinese or Japanese counts. */
function isSentence(text: string): boolean {
  return new TextEncoder().encode(text).length >= LEAST_BYTES;
}
