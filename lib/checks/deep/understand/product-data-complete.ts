import { ADD_PRODUCT_MARKUP } from "../../recipes/markup-recipes";
import { listOf } from "../../wording";
import type { DeepCheck } from "../definition";
import { eachProduct } from "../verdicts";

const FIELDS = ["name", "price", "currency", "availability"] as const;

export const productDataComplete: DeepCheck = {
  id: "product_data_complete",
  dimension: "understand",
  severity: "high",
  source: "hard",
  title: "Every product states its facts for machines",
  passesWhen: "Each sampled product has structured data with its name, price, currency and availability.",
  run: eachProduct({
    noun: "sampled product",
    sound: "states its name, price, currency and availability in structured data",
    faulty: "structured data is missing or incomplete",
    fault({ inspection: { structured } }) {
      if (!structured) return "we found no Product data";
      const missing = FIELDS.filter((field) => structured[field] === null);
      return missing.length > 0 ? `its data gives no readable ${listOf(missing)}` : null;
    },
  }),
  recipe: () => ADD_PRODUCT_MARKUP,
};
