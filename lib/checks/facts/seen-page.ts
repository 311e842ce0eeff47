import { answerText } from "@/lib/extract/answer";
import { type Page, parsePage } from "@/lib/extract/page";
import { inspectProduct, type ProductInspection } from "@/lib/extract/product";
import type { Exchange } from "@/lib/run/exchange";
import type { SavedAnswer } from "./saved-answer";

/** A page of the store, parsed once for all checks. */
export interface SeenPage {
  url: string;
  at: string;
  html: string;
  page: Page;
  inspection: ProductInspection;
}

export function seePage(html: string, url: string, at: string): SeenPage {
  const page = parsePage(html, url);
  return { url, at, html, page, inspection: inspectProduct(page) };
}

export function seeServedPage(exchange: Exchange, answer: SavedAnswer): SeenPage {
  return seePage(answerText(answer), exchange.final_url, exchange.at);
}
