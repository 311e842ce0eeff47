import type { RunProduct } from "@/lib/run/product";
import { decodeBody } from "./decode";
import type { MalformedBlock } from "./markup/json-ld";
import { readMarkup } from "./markup/markup";
import { type MarkupProduct, mergeCandidates } from "./markup/markup-product";
import { type OpenGraph, readOpenGraph } from "./markup/open-graph";
import { ownCandidates } from "./markup/own-product";
import { mergeOrigins } from "./merge-origins";
import { oncePerPage, parsePage } from "./page";
import { isProductPage } from "./product-page";
import { readLayout } from "./shown/layout";
import { readShown, type Shown } from "./shown/shown";

export type { MalformedBlock, MarkupProduct, OpenGraph, Shown };
export type Product = RunProduct;

/** All that a page says of its own product, kept apart by origin. */
export interface ProductInspection {
  /** Null when the page is not one product's. */
  product: Product | null;
  structured: MarkupProduct | null;
  openGraph: OpenGraph;
  shown: Shown;
  image: string | null;
  description: string | null;
  brand: string | null;
  gtin: string | null;
  /** Every schema.org type on the page, nested ones too. */
  schemaTypes: string[];
  malformedBlocks: MalformedBlock[];
}

/** The page's own product, or null when the page is not one product's. Bytes are decoded as a browser would. */
export function readProduct(html: string | Uint8Array, pageUrl: string | URL): Product | null {
  return inspectProduct(parsePage(ArrayBuffer.isView(html) ? decodeBody(html) : html, pageUrl)).product;
}

export const inspectProduct = oncePerPage((page): ProductInspection => {
  const { candidates, types, malformed } = readMarkup(page);
  const own = ownCandidates(page, readLayout(page), candidates);
  const openGraph = readOpenGraph(page);
  const shown = readShown(page);
  const isProduct = isProductPage(page, { own, types, openGraph, shown });
  const structured = isProduct ? mergeCandidates(page, own, shown.price?.amount ?? null) : null;
  return {
    product: isProduct ? mergeOrigins(page, { structured, openGraph, shown }) : null,
    structured,
    openGraph,
    shown,
    image: structured?.image ?? openGraph.image ?? shown.image,
    description: structured?.description ?? openGraph.description ?? page.meta.get("description") ?? null,
    brand: structured?.brand ?? openGraph.brand,
    gtin: structured?.gtin ?? null,
    schemaTypes: types,
    malformedBlocks: malformed,
  };
});
