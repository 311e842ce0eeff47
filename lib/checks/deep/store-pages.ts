import { inspectProduct, type ProductInspection } from "@/lib/extract/product";
import type { ReadBlob } from "@/lib/run/blobs";
import type { CatalogProduct } from "@/lib/run/deep-catalog";
import type { DeepParts, TopicPage } from "@/lib/run/deep-evidence";
import type { Visit } from "@/lib/run/walk-evidence";
import { type ReadPage, readPage } from "@/lib/traces/passages";

/** A page as the browser drew it, parsed once for all checks. */
export interface DrawnPage extends ReadPage {
  url: string;
  at: string;
  inspection: ProductInspection;
}

export interface SampledPage extends DrawnPage {
  /** Its address in the catalog, before any redirect. */
  listedUrl: string;
  visit: Visit;
  product: CatalogProduct;
}

export interface StorePages {
  products: SampledPage[];
  /** Null until the search for such pages has ended. `page` is null for one that was not read. */
  topics: (TopicPage & { page: DrawnPage | null })[] | null;
}

export function drawnPage(
  visit: Pick<Visit, "url" | "at" | "rendered"> | null | undefined,
  readBlob: ReadBlob,
): DrawnPage | null {
  const html = visit?.rendered && readBlob(visit.rendered);
  if (!html) return null;
  const read = readPage(new TextDecoder().decode(html), visit.url);
  return { ...read, url: visit.url, at: visit.at, inspection: inspectProduct(read.page) };
}

export function readStorePages(parts: Pick<DeepParts, "sample" | "topic_pages">, readBlob: ReadBlob): StorePages {
  const products = (parts.sample ?? []).flatMap(({ url, visit, product }) => {
    const page = product && drawnPage(visit, readBlob);
    return page && visit ? [{ ...page, listedUrl: url, visit, product }] : [];
  });
  const topics = parts.topic_pages?.map((topic) => ({ ...topic, page: drawnPage(topic.visit, readBlob) }));
  return { products, topics: topics ?? null };
}
