import type { CheckDefinition } from "../definition";
import { readableField } from "../readable-field";
import { ADD_PRODUCT_MARKUP } from "../recipes/markup-recipes";

export const currencyReadable: CheckDefinition = {
  id: "currency_readable",
  title: "Machines can read the currency",
  passesWhen: "An ISO 4217 currency code is in JSON-LD, microdata or, as a fallback, Open Graph.",
  run: readableField({
    field: "currency",
    noun: "currency",
    question: "the currency",
    expected: "a three-letter currency code",
    shown: ({ inspection }) => inspection.shown.price?.text,
  }),
  recipe: () => ADD_PRODUCT_MARKUP,
};
