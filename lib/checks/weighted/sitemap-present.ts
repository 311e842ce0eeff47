import { parseSitemap } from "@/lib/extract/sitemap";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import type { Fetched } from "../facts/fetched";
import { fileRecipe } from "../recipes/by-cause";
import { PUBLISH_SITEMAP } from "../recipes/crawler-file-recipes";
import { neverAsked, stopped } from "../verdicts";
import { pathOf, sentences } from "../wording";

const ENTRIES_READ = 50;

type ReadSitemap = Fetched & { urls: string[]; sitemaps: string[] };

export const sitemapPresent: CheckDefinition = {
  id: "sitemap_present",
  title: "A sitemap lists your pages",
  passesWhen: "A sitemap named in robots.txt, or else /sitemap.xml, can be read and lists an address.",
  run: judgeSitemaps,
  recipe: fileRecipe(PUBLISH_SITEMAP),
};

function judgeSitemaps(facts: Facts): Verdict {
  const all = facts.sitemaps.map(read);
  const [first] = all;
  if (!first) return neverAsked(facts, "a sitemap", new URL("/sitemap.xml", facts.robots.home.url).href);
  // An index stands for its children, unless we tried them all and none was of use.
  const useless = new Set(
    all.filter(({ state }) => state === "done" || state === "failed").map(({ exchange }) => exchange.url),
  );
  const good =
    all.find(({ urls }) => urls.length > 0) ?? all.find(({ sitemaps }) => sitemaps.some((url) => !useless.has(url)));
  if (good) return passed(good);
  const untested = all.find(({ state }) => state === "unmeasured") ?? all.find(({ state }) => state === "closed");
  if (untested && untested.state !== "done") return stopped(untested, untested.exchange.at);
  const challenged = all.some((sitemap) => sitemap.state === "failed" && sitemap.obstacle.kind === "challenge");
  return {
    result: "fail",
    evidence: sentences("We found no sitemap that lists a page", ...all.slice(0, 3).map(whyUseless)),
    url: first.exchange.url,
    at: first.exchange.at,
    measured: { cause: challenged ? "challenge" : "no_sitemap", tried: all.map(({ exchange }) => exchange.url) },
  };
}

function read(fetched: Fetched): ReadSitemap {
  if (fetched.state !== "done") return { ...fetched, urls: [], sitemaps: [] };
  return {
    ...fetched,
    ...parseSitemap(fetched.answer.body, { baseUrl: fetched.exchange.final_url, limit: ENTRIES_READ }),
  };
}

function passed({ exchange, urls, sitemaps }: ReadSitemap): Verdict {
  const example = urls.find((url) => pathOf(url) !== "/") ?? urls[0] ?? sitemaps[0] ?? "";
  const what = urls.length > 0 ? "your pages" : "further sitemaps";
  return {
    result: "pass",
    evidence: `The sitemap at ${pathOf(exchange.url)} lists ${what}, such as ${pathOf(example)}.`,
    url: exchange.url,
    at: exchange.at,
    measured: { example: example },
  };
}

function whyUseless(sitemap: ReadSitemap): string {
  if (sitemap.state !== "done") return sitemap.obstacle.detail;
  const holds =
    sitemap.sitemaps.length > 0 ? "lists only other sitemaps" : "answered, but not with a list of addresses";
  return `${pathOf(sitemap.exchange.url)} ${holds}`;
}
