import { rankProductUrls } from "@/lib/extract/links";
import { isHomeUrl } from "@/lib/extract/page-address";
import { MEGABYTE } from "@/lib/net/limits";
import type { Fetched } from "@/lib/net/store-client";
import type { Catalog } from "@/lib/run/deep-catalog";
import type { Exchange } from "@/lib/run/exchange";
import { mayChangeSomething } from "@/lib/traces/policy-links";
import { read, servedPage } from "../reading/read";
import type { Session } from "../session";
import { listSitemap, namedSitemaps, productsFirst, servedBody } from "../store-files";

const MOST_FILES = 8;
const MOST_URLS = 3000;
const LIVENESS_PROBES = 8;
const FILE = { maxBytes: 5 * MEGABYTE, truncate: true, accept: "*/*", foreign: true };

/** Reads the sitemaps, those of products first, a level at a time. */
export async function readSitemaps(session: Session, homeUrl: string): Promise<Catalog["sitemap"]> {
  const named = await namedSitemaps(session, homeUrl);
  const [asked, urls] = [new Set<string>(), new Set<string>()];
  let waiting = named.length > 0 ? named : [new URL("/sitemap.xml", homeUrl).href];
  let whole = true;
  while (waiting.length > 0 && asked.size < MOST_FILES && urls.size < MOST_URLS) {
    const level = productsFirst(waiting).slice(0, MOST_FILES - asked.size);
    for (const url of level) asked.add(url);
    for (const fetched of await Promise.all(level.map((url) => session.client.get(url, FILE)))) {
      const body = servedBody(fetched);
      const listed = await listSitemap(fetched, MOST_URLS);
      whole &&= body !== null && !fetched.exchange.response?.truncated;
      for (const url of listed.urls) urls.add(url);
      waiting = [...new Set([...waiting, ...listed.sitemaps])].filter((url) => !asked.has(url));
    }
  }
  return { urls: [...urls].slice(0, MOST_URLS), whole: whole && waiting.length === 0 && urls.size < MOST_URLS };
}

/** The store's own pages among the listed ones, the likeliest products first. */
export function sitemapCandidates({ grant }: Session, urls: readonly string[], homeUrl: string): string[] {
  const own = urls.filter((url) => grant.inScope(url) && !isHomeUrl(url) && !mayChangeSomething(url));
  const ranked = rankProductUrls(own, homeUrl);
  const likely = new Set(ranked.filter(({ expected }) => expected === "product").map(({ url }) => url));
  // A sitemap says nothing of what a page is, so without telling addresses its own order is the best guide.
  const kept = new Set(ranked.map(({ url }) => url));
  return likely.size > 0 ? [...likely] : own.filter((url) => kept.has(url));
}

/** Asks for addresses spread over the whole list, to see whether they answer. */
export async function probeSitemap({ client }: Session, candidates: readonly string[]): Promise<Exchange[]> {
  const stride = Math.ceil(candidates.length / LIVENESS_PROBES);
  const spread = candidates.filter((_, place) => place % stride === 0);
  return Promise.all(spread.map(async (url) => (await client.get(url, { headersOnly: true })).exchange));
}

async function mayBeProduct(fetched: Fetched): Promise<boolean> {
  if (!servedBody(fetched)) return false;
  const { product, isShell } = await read("summarizePage", servedPage(fetched));
  return product !== null || isShell;
}

/** Those that are a product's page, or that only a browser can tell about. Dead addresses are left out. */
export async function productsAmong({ client }: Session, urls: readonly string[]): Promise<string[]> {
  const answers = await Promise.all(urls.map(async (url) => mayBeProduct(await client.get(url, { secondTry: false }))));
  return urls.filter((_, place) => answers[place]);
}
