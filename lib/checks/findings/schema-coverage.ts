import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import type { SeenPage } from "../facts/seen-page";
import { COMPLETE_MARKUP } from "../recipes/markup-recipes";
import { counted, listOf, pathOf, sentences, shorten } from "../wording";
import kinds from "./schema-kinds.json";

export const schemaCoverage: CheckDefinition = {
  id: "schema_coverage",
  title: "Structured data covers the essentials",
  passesWhen:
    "Between them, the pages visited describe the product, its offer, breadcrumbs, the business, shipping and returns, and every block parses. Ratings are only listed.",
  run: judgeCoverage,
  recipe: () => COMPLETE_MARKUP,
};

function judgeCoverage({ pages, product, evidence }: Facts): Verdict {
  const main = product ?? pages[0];
  if (!main) return { result: "na", evidence: "Not tested, because we read no page.", url: evidence.home_url };
  const byPage = pages.map((page) => ({
    url: page.url,
    kinds: kindsOn(page),
    malformed: page.inspection.malformedBlocks.length,
  }));
  const found = kinds.filter(({ kind }) => byPage.some((page) => page.kinds.includes(kind)));
  const missing = kinds.filter((kind) => !found.includes(kind));
  const broken = pages.flatMap(({ url, inspection }) =>
    inspection.malformedBlocks.map(({ error }) => ({ url, error })),
  );
  // Without a product page, what is missing says little.
  const incomplete = missing.some(({ expected }) => expected);
  const labels = (list: typeof kinds): string => listOf(list.map(({ label }) => label));
  return {
    result: broken.length > 0 || (product && incomplete) ? "warn" : product ? "pass" : "na",
    evidence: sentences(
      `On the ${counted(pages.length, "page")} that we read, ${found.length > 0 ? `structured data describes ${labels(found)}` : "we found none of the usual structured data"}`,
      found.length > 0 && missing.length > 0 && `We saw none there for ${labels(missing)}`,
      ...broken.slice(0, 3).map(({ url, error }) => `A block on ${pathOf(url)} is malformed (${shorten(error, 80)})`),
    ),
    url: main.url,
    at: main.at,
    measured: { pages: byPage, missing: missing.map(({ kind }) => kind), malformed_blocks: broken.length },
  };
}

function kindsOn({ inspection: { schemaTypes, structured } }: SeenPage): string[] {
  const typed = kinds.filter(({ types }) => types.some((type) => schemaTypes.includes(type))).map(({ kind }) => kind);
  return [
    ...new Set([
      ...typed,
      ...(structured?.hasShipping ? ["shipping"] : []),
      ...(structured?.hasReturns ? ["returns"] : []),
    ]),
  ];
}
