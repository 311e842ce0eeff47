import type { CheckDefinition } from "../definition";
import { readableField } from "../readable-field";
import { ADD_PRODUCT_MARKUP } from "../recipes/markup-recipes";

export const priceReadable: CheckDefinition = {
  id: "price_readable",
  title: "Machines can read the price",
  passesWhen: "A price above zero is in JSON-LD, microdata or, as a fallback, Open Graph.",
  run: readableField({
    field: "price",
    noun: "price",
    question: "the price",
    expected: "a price above zero",
    shown: ({ inspection }) => inspection.shown.price?.text,
  }),
  recipe: () => ADD_PRODUCT_MARKUP,
};
