import { isSoldOut } from "@/lib/extract/availability";
import { detectChallenge } from "@/lib/extract/challenge";
import type { ReadBlob } from "@/lib/run/blobs";
import type { ScanEvidence } from "@/lib/run/evidence";
import type { Exchange } from "@/lib/run/exchange";
import type { RunProduct } from "@/lib/run/product";
import { savedAnswer } from "./facts/saved-answer";
import { type SeenPage, seeServedPage } from "./facts/seen-page";

type ScanPage = SeenPage & { exchange: Exchange };

/** The product page that a scan is judged on. */
export function pickScanProduct(
  evidence: Pick<ScanEvidence, "home" | "pages"> & { url?: string },
  readBlob: ReadBlob,
): { exchange: Exchange; html: string; product: RunProduct } | null {
  const exchanges = [...evidence.pages.map(({ exchange }) => exchange), ...(evidence.home ? [evidence.home] : [])];
  const pages = exchanges.flatMap((exchange) => {
    const answer = savedAnswer(exchange, readBlob);
    if (!answer || answer.status >= 300 || detectChallenge(answer)) return [];
    return [{ ...seeServedPage(exchange, answer), exchange }];
  });
  const best = bestProductPage(pages, evidence);
  return best?.inspection.product
    ? { exchange: best.exchange, html: best.html, product: best.inspection.product }
    : null;
}

/** The address given, if it is a product's; else the first product in stock; else the first. */
export function bestProductPage(
  pages: readonly ScanPage[],
  { url, home }: { url?: string; home: Exchange | null },
): ScanPage | null {
  const products = pages.filter(({ inspection }) => inspection.product !== null);
  return (
    products.find(({ exchange }) => exchange !== home && exchange.url === url) ??
    products.find(({ inspection }) => !isSoldOut(inspection.product?.availability ?? null)) ??
    products[0] ??
    null
  );
}
