import type { Check, GeneratedFix } from "@/lib/run/check";
import { recipeFor } from "../catalog";
import type { Facts } from "../facts/facts";
import type { FixRecipe } from "../fix-recipe";
import { PUBLISH_LLMS_TXT, PUBLISH_SITEMAP } from "../recipes/crawler-file-recipes";
import { ADD_OPEN_GRAPH, ADD_PRODUCT_MARKUP } from "../recipes/markup-recipes";
import { ADMIT_OUR_SHOPPER, ADMIT_SEARCH_BOTS, ADMIT_SHOPPING_AGENTS, OPEN_CART } from "../recipes/robots-recipes";
import { jsonLdFix } from "./json-ld";
import { llmsTxtFix } from "./llms-txt";
import { openGraphFix } from "./open-graph";
import { cartFix, ourShopperFix, searchBotsFix, shoppingAgentsFix } from "./robots-fixes";
import { sitemapFix } from "./sitemap";

type Generator = (facts: Facts, cures: string[]) => GeneratedFix | GeneratedFix[] | null;

const GENERATORS: readonly [FixRecipe, Generator][] = [
  [ADD_PRODUCT_MARKUP, ({ product, platform }, cures) => product && jsonLdFix(product, platform, cures)],
  [ADD_OPEN_GRAPH, ({ product, platform }, cures) => product && openGraphFix(product, platform, cures)],
  [ADMIT_SEARCH_BOTS, searchBotsFix],
  [ADMIT_OUR_SHOPPER, ourShopperFix],
  [OPEN_CART, cartFix],
  [ADMIT_SHOPPING_AGENTS, shoppingAgentsFix],
  [PUBLISH_SITEMAP, sitemapFix],
  [PUBLISH_LLMS_TXT, llmsTxtFix],
];

/** What can be pasted, for each recipe that a check calls for. */
export function generateFixes(facts: Facts, checks: readonly Check[]): GeneratedFix[] {
  const cured = GENERATORS.flatMap(([recipe, generate]) => {
    const cures = checks.filter((check) => recipeFor(check) === recipe).map(({ id }) => id);
    return cures.length > 0 ? (generate(facts, cures) ?? []) : [];
  });
  // Shopify's closed cart is no fault to cure, but only these lines let a walk press the button itself.
  return facts.log && facts.shopifyPolicy ? [...cured, ...cartFix(facts, [])] : cured;
}
