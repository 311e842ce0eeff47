import { quote } from "../../wording";
import type { DeepCheck } from "../definition";
import { NAME_VARIANTS } from "../recipes/catalog-recipes";
import { eachProduct } from "../verdicts";

export const variantsUnambiguous: DeepCheck = {
  id: "variants_unambiguous",
  dimension: "understand",
  severity: "medium",
  source: "hard",
  title: "Variants can be told apart",
  passesWhen:
    "On sampled products with options, every group has a name, no two choices in it read alike, and no two variants have the same choices.",
  run: eachProduct({
    noun: "sampled product",
    sound: "has options that are named and distinct",
    faulty: "the options are ambiguous",
    only: {
      applies: ({ product }) => product.options.length > 0,
      otherwise: "No sampled product has options to choose.",
    },
    fault({ product: { options, variants } }) {
      for (const { name, values } of options) {
        if (name.trim() === "") return `the choices ${quote(values.join(", "))} have no name that says what they are`;
        const twice = repeated(values);
        if (twice) return `${quote(name)} offers ${quote(twice)} twice`;
      }
      const same = repeated(variants.map((variant) => Object.values(variant.options).join(" / ")));
      return same ? `two variants are both ${quote(same)}` : null;
    },
  }),
  recipe: () => NAME_VARIANTS,
};

function repeated(labels: readonly string[]): string | undefined {
  const folded = labels.map((label) => label.toLowerCase().replace(/\s+/g, " ").trim());
  return labels.find((_, place) => folded.indexOf(folded[place] ?? "") !== place);
}
