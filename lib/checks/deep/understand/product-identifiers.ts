import { WORDS } from "@/lib/lexicon";
import { quote } from "../../wording";
import type { DeepCheck } from "../definition";
import { ADD_IDENTIFIERS } from "../recipes/catalog-recipes";
import type { SampledPage } from "../store-pages";
import { eachProduct } from "../verdicts";

export const productIdentifiers: DeepCheck = {
  id: "product_identifiers",
  dimension: "understand",
  severity: "medium",
  source: "hard",
  title: "Products carry an identifier",
  passesWhen:
    "Each sampled product has a GTIN, MPN or SKU, in its data, its feed or on its page, and no other product has the same. Up to a quarter without are only a warning.",
  run: eachProduct({
    noun: "sampled product",
    sound: "has an identifier of its own",
    faulty: "a unique identifier is missing",
    tolerance: 0.25,
    fault(page, { products }) {
      const own = identifierOf(page);
      if (!own) return "we found no GTIN, MPN or SKU";
      const isShared = products.some(
        (other) => identifierOf(other) === own && other.product.name !== page.product.name,
      );
      return isShared ? `another product is also ${quote(own)}` : null;
    },
  }),
  recipe: () => ADD_IDENTIFIERS,
};

function identifierOf({ inspection: { gtin, structured }, product, passages }: SampledPage): string | undefined {
  const ofVariants = [...(structured?.variants ?? []), ...product.variants].map(({ sku }) => sku);
  // The page may label a code that has no code's shape, such as "Product Code: Model 18".
  const labelled = passages.flatMap(({ text, label, isOwn }) => {
    const [name = "", value] = (
      label && WORDS.skuLabels.equals(label) ? `${label.replace(/:$/, "")}: ${text}` : text
    ).split(/: (.+)/);
    return isOwn && value && WORDS.skuLabels.equals(name) && !/^n\/?a$/i.test(value) ? [value] : [];
  });
  return [gtin, structured?.mpn, product.sku, ...ofVariants, ...labelled].find(Boolean) ?? undefined;
}
