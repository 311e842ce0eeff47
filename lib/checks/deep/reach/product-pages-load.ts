import { OPEN_STOREFRONT } from "../../recipes/access-recipes";
import { byCause } from "../../recipes/by-cause";
import type { DeepCheck } from "../definition";
import { MEND_PRODUCT_LINKS } from "../recipes/catalog-recipes";
import { isSome, notProbed, tallied } from "../verdicts";

export const productPagesLoad: DeepCheck = {
  id: "product_pages_load",
  dimension: "reach",
  severity: "high",
  source: "hard",
  title: "Product pages open by their address",
  passesWhen:
    "The sampled products' pages load, with no error and no wall. Faults on up to a quarter of them are only a warning.",
  run(facts) {
    const tried = (facts.evidence.sample ?? []).filter(({ product, obstacle }) =>
      obstacle ? obstacle.kind !== "environment" : product !== null,
    );
    const examined = tried.map(({ url, visit, obstacle }) => ({ url, at: visit?.at, fault: obstacle?.detail ?? null }));
    if (!isSome(examined)) return notProbed(facts, "We found no product page to open.");
    const verdict = tallied(examined, {
      noun: "product page",
      sound: "opened",
      faulty: "the page did not open",
      tolerance: 0.25,
    });
    const first = tried.find(({ obstacle }) => obstacle)?.obstacle;
    const cause = first?.status === 404 || first?.status === 410 ? "not_found" : (first?.kind ?? null);
    return { ...verdict, measured: { ...verdict.measured, cause } };
  },
  recipe: byCause(MEND_PRODUCT_LINKS, { sign_in: OPEN_STOREFRONT }),
};
