import type { Verdict } from "./definition";
import type { Facts } from "./facts/facts";
import type { ProductPage } from "./facts/journey-facts";
import { SOURCE_NAMES, stated, structuredProduct } from "./stated-facts";
import { onProductPage } from "./verdicts";
import { quote, sentences } from "./wording";

interface ReadableField {
  field: "price" | "currency" | "availability";
  /** The field in an owner's words. */
  noun: string;
  /** What an agent wants to know, to finish "tells a machine …". */
  question: string;
  /** What the markup should have held, to finish "which is not …". */
  expected: string;
  /** How the page shows it to people. */
  shown(product: ProductPage): string | undefined;
}

/** Passes on a value in the markup. What only people can see is quoted, and fails. */
export function readableField({ field, noun, question, expected, shown }: ReadableField): (facts: Facts) => Verdict {
  return onProductPage((product) => {
    const found = stated(product, field);
    if (found) {
      const evidence = `The ${noun} is stated as ${quote(found.value)} in the page's ${SOURCE_NAMES[found.source]}.`;
      return { result: "pass", evidence, measured: found };
    }
    const written = structuredProduct(product)?.written[field] ?? null;
    const onPage = shown(product) ?? null;
    const evidence = sentences(
      onPage === null
        ? `We found no readable ${noun} in this page's structured data or Open Graph tags`
        : `The page shows ${quote(onPage)}, but no markup on it tells a machine ${question}`,
      written !== null && `Its structured data says ${quote(written)}, which is not ${expected}`,
    );
    return {
      result: "fail",
      evidence,
      measured: { cause: written === null ? "no_markup" : "unreadable", shown: onPage, written },
    };
  });
}
