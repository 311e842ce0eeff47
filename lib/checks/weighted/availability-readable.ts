import type { CheckDefinition } from "../definition";
import { readableField } from "../readable-field";
import { ADD_PRODUCT_MARKUP } from "../recipes/markup-recipes";

export const availabilityReadable: CheckDefinition = {
  id: "availability_readable",
  title: "Machines can read the stock",
  passesWhen:
    'The availability is in JSON-LD, microdata or, as a fallback, Open Graph. "Out of stock" is readable, and passes.',
  run: readableField({
    field: "availability",
    noun: "stock status",
    question: "whether the product is in stock",
    expected: "a known one, such as InStock",
    shown: ({ inspection }) => inspection.shown.availability?.text,
  }),
  recipe: () => ADD_PRODUCT_MARKUP,
};
