import type { DeepCheck } from "../definition";
import { REFRESH_SITEMAP } from "../recipes/catalog-recipes";
import { isSome, notProbed, tallied } from "../verdicts";

export const sitemapUrlsAnswer: DeepCheck = {
  id: "sitemap_urls_answer",
  dimension: "discover",
  severity: "medium",
  source: "hard",
  title: "The sitemap's addresses exist",
  passesWhen:
    "Addresses taken from across the sitemap do not answer 404 or 410. Up to a quarter that do are only a warning.",
  run(facts) {
    const examined = (facts.evidence.catalog?.sitemap_probes ?? []).flatMap(({ url, at, response }) => {
      const isGone = response?.status === 404 || response?.status === 410;
      return response && (isGone || response.status < 300)
        ? [{ url, at, fault: isGone ? `answered ${response.status}` : null }]
        : [];
    });
    if (!isSome(examined)) return notProbed(facts, "We have no answer from any address in a sitemap.");
    return tallied(examined, {
      noun: "tried sitemap link",
      sound: "answered",
      faulty: "the page is not there",
      tolerance: 0.25,
    });
  },
  recipe: () => REFRESH_SITEMAP,
};
