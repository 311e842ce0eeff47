import type { Page } from "@/lib/extract/page";
import { productKey } from "@/lib/extract/product-key";
import type { Catalog, CatalogSource } from "@/lib/run/deep-catalog";
import { EFFORTS } from "@/lib/run/deep-vocabulary";
import type { Audit } from "./audit";
import { readFeed } from "./feed";
import { findLinkedProducts } from "./linked-products";
import type { PageReader } from "./reader";
import { probeSitemap, productsAmong, readSitemaps, sitemapCandidates } from "./sitemaps";
import { takeTurns } from "./take-turns";

type Entry = Catalog["products"][number];

export function bareEntry(url: string, source: CatalogSource, category: string | null = null): Entry {
  const unknown = { id: null, name: null, price: null, currency: null, available: null, sku: null };
  return { url, source, category, ...unknown, options: [], variants: [] };
}

/** One of each product, where robots.txt lets us open it. */
async function usable({ session }: Audit, entries: readonly Entry[]): Promise<Entry[]> {
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    const key = productKey(entry.url);
    if (!byKey.has(key) && !(await session.client.permits(entry.url))) byKey.set(key, entry);
  }
  return [...byKey.values()];
}

async function withoutFeed(audit: Audit, reader: PageReader, seen: Page[], listed: string[]): Promise<Entry[]> {
  const most = EFFORTS[audit.effort].catalog;
  const found = await findLinkedProducts(audit.session, reader, seen, most);
  const linked = await usable(
    audit,
    found.map(({ url, category }) => bareEntry(url, "links", category)),
  );
  const known = new Set(linked.map(({ url }) => productKey(url)));
  const others = listed.filter((url) => !known.has(productKey(url))).slice(0, Math.max(0, most - linked.length));
  const mapped = await productsAmong(audit.session, others);
  return [...linked, ...mapped.map((url) => bareEntry(url, "sitemap", new URL(".", url).pathname))];
}

/** The products to sample from. It does not depend on the seed. `seen` are the pages that the walk drew. */
export async function gatherCatalog(audit: Audit, reader: PageReader, seen: Page[]): Promise<Catalog> {
  const { session, walk, effort } = audit;
  session.progress("catalog", "Listing the store's products");
  const [{ feed, products }, sitemap] = await Promise.all([
    readFeed(session, walk.home_url),
    readSitemaps(session, walk.home_url),
  ]);
  const listed = sitemapCandidates(session, sitemap.urls, walk.home_url);
  const [entries, sitemap_probes] = await Promise.all([
    feed ? products : withoutFeed(audit, reader, seen, listed),
    probeSitemap(session, listed),
  ]);
  const kept = takeTurns(await usable(audit, entries)).slice(0, EFFORTS[effort].catalog);
  return { products: kept, feed, sitemap, sitemap_probes };
}
