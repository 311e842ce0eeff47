import type { CheckDefinition, PageVerdict } from "../definition";
import { ADD_PRODUCT_MARKUP } from "../recipes/markup-recipes";
import { SOURCE_NAMES, structuredProduct } from "../stated-facts";
import { onProductPage } from "../verdicts";
import { counted, quote, sentences } from "../wording";

export const productStructuredData: CheckDefinition = {
  id: "product_structured_data",
  title: "The product is described for machines",
  passesWhen: "The page's own product is in its JSON-LD or microdata.",
  run: onProductPage((product, { log }): PageVerdict => {
    const structured = structuredProduct(product);
    const { malformedBlocks, schemaTypes } = product.inspection;
    const malformed =
      malformedBlocks.length > 0 &&
      `The page has ${counted(malformedBlocks.length, "malformed block")} of structured data, which strict readers lose`;
    if (structured) {
      const name = structured.name ? quote(structured.name) : "The product";
      const evidence = sentences(`${name} is described in the page's ${SOURCE_NAMES[structured.source]}`, malformed);
      return { result: "pass", evidence, measured: { source: structured.source } };
    }
    const evidence = sentences(
      `We found no structured data (JSON-LD or microdata) for this product in ${log ? "the page" : "the page as served"}`,
      schemaTypes.includes("Product") && "The product data that it holds is about other products",
      malformed,
    );
    return { result: "fail", evidence, measured: { cause: "no_markup", types_found: schemaTypes.slice(0, 30) } };
  }),
  recipe: () => ADD_PRODUCT_MARKUP,
};
