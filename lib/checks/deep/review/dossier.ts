import type { ReviewClaim } from "@/lib/run/review-evidence";
import { holdsLiterally } from "@/lib/traces/literal";
import type { StorePages } from "../store-pages";
import { REVIEW_QUESTIONS } from "./questions";

interface PageText {
  url: string;
  text: string;
}

/** All that a reviewer of one product may read and quote: its page, and then the store's policy pages. */
export interface Dossier {
  pages: [PageText, ...PageText[]];
}

/** A word or two are on almost any page, and so prove nothing. Counted in bytes, to be fair to every script. */
const SHORTEST_QUOTE = 8;

export function dossiersOf({ products, topics }: StorePages): Dossier[] {
  const policies = new Map(topics?.flatMap(({ page }) => (page ? [[page.url, page] as const] : [])));
  return products.map((product) => ({ pages: [product, ...policies.values()] }));
}

/** Null for a claim that names a known check, one of the store's pages, and words that are really on it. */
export function whyRejected({ check, url, quote }: ReviewClaim, { pages }: Dossier): string | null {
  if (!REVIEW_QUESTIONS.some(({ id }) => id === check)) return "There is no question with that id.";
  const page = pages.find((known) => known.url === url);
  if (!page) return "That address is not one of the listed pages.";
  if (new TextEncoder().encode(quote.trim()).length < SHORTEST_QUOTE) return "The quote is too short to show anything.";
  return holdsLiterally(page.text, quote) ? null : "Those words are not on that page.";
}
