import { isEmptyShell } from "@/lib/extract/page-kind";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { isWall } from "../facts/fetched";
import { LINK_PRODUCTS, OPEN_STOREFRONT, RENDER_ON_SERVER } from "../recipes/access-recipes";
import { byCause } from "../recipes/by-cause";
import { neverAsked, stopped } from "../verdicts";
import { pathOf, quote } from "../wording";

export const productPageFound: CheckDefinition = {
  id: "product_page_found",
  title: "A product page can be found",
  passesWhen: "The address given is a product page, or links in the HTML or the sitemap lead to one.",
  run: judgeSearch,
  recipe: byCause(LINK_PRODUCTS, { sign_in: OPEN_STOREFRONT, empty_shell: RENDER_ON_SERVER }),
};

function judgeSearch(facts: Facts): Verdict {
  const { find, home, homePage, product } = facts;
  if (product) {
    const name = product.inspection.product?.name;
    const evidence = `We found ${name ? quote(name) : "a product"} at ${pathOf(product.url)}.`;
    return { result: "pass", evidence, url: product.url, at: product.at };
  }
  if (find.state === "done" || find.state === "not_reached") {
    return neverAsked(facts, "a product page", facts.evidence.home_url);
  }
  if (find.state === "closed") return stopped(find, undefined, { waits_on: "citation_fetchers_allowed" });
  if (find.obstacle.kind === "no_product" && homePage && isEmptyShell(homePage.page)) {
    return stopped(find, homePage.at, { cause: "empty_shell" });
  }
  const walled = isWall(find.obstacle);
  return stopped(find, undefined, walled ? { walled, walled_page: find === home ? "home" : "product" } : {});
}
