import { type Link, readLinks } from "@/lib/extract/links";
import type { Page } from "@/lib/extract/page";
import { inspectProduct } from "@/lib/extract/product";

/** What a search through the catalog needs of a page. */
export interface Listing {
  url: string;
  showsOneProduct: boolean;
  links: Link[];
}

const MOST_LINKS = 5000;

export function listingOf(page: Page): Listing {
  const links = readLinks(page).slice(0, MOST_LINKS);
  return { url: page.url, showsOneProduct: inspectProduct(page).product !== null, links };
}
