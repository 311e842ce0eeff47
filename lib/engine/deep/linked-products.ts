import { type RankedLink, rankProductLinks } from "@/lib/extract/links";
import type { Page } from "@/lib/extract/page";
import { isHomeUrl } from "@/lib/extract/page-address";
import { hashRoute } from "@/lib/extract/url";
import { type Listing, listingOf } from "../reading/listing";
import { read, servedPage } from "../reading/read";
import type { Session } from "../session";
import { servedBody } from "../store-files";
import { type PageReader, pageOf } from "./reader";

export interface LinkedProduct {
  url: string;
  /** What the link to the listing that showed it was called. */
  category: string | null;
}

const LISTINGS_A_ROUND = 8;
const ROUNDS = 2;
const MOST_DRAWN = 4;
/** Below this a link is a page about the shop rather than a part of it. */
const LEAST_LISTING_SCORE = 0.5;

function waysOn({ grant }: Session, page: Listing): RankedLink[] {
  return rankProductLinks(
    page.links.filter(({ url }) => grant.inScope(url)),
    page.url,
  );
}

const isProduct = ({ expected }: RankedLink): boolean => expected === "product";

async function fetchListing({ client }: Session, url: string): Promise<Listing | null> {
  const fetched = await client.get(url, { secondTry: false });
  return servedBody(fetched) && read("readListing", servedPage(fetched));
}

/** Follows links from pages already seen to listings, and from those to products. */
export async function findLinkedProducts(
  session: Session,
  reader: PageReader,
  seen: readonly Page[],
  enough: number,
): Promise<LinkedProduct[]> {
  const opened = new Set<string>();
  const found: LinkedProduct[] = [];
  const listsProducts = (page: Listing): boolean => waysOn(session, page).some(isProduct);
  let drawn = 0;

  async function draw(url: string): Promise<Listing | null> {
    drawn += 1;
    const reading = await reader.read(url, (view) => listsProducts(listingOf(pageOf(view))));
    return "view" in reading ? listingOf(pageOf(reading.view)) : null;
  }

  function take(page: Listing, category: string | null): RankedLink[] {
    const links = waysOn(session, page);
    if (page.showsOneProduct && !isHomeUrl(page.url)) found.push({ url: page.url, category: null });
    found.push(...links.filter(isProduct).map(({ url }) => ({ url, category })));
    return links.filter((link) => !isProduct(link) && link.score >= LEAST_LISTING_SCORE);
  }

  let listings = seen.flatMap((page) => take(listingOf(page), null));
  const before = found.splice(0);
  for (let round = 0; round < ROUNDS && new Set(found.map(({ url }) => url)).size < enough; round += 1) {
    const next = listings
      .toSorted((a, b) => b.score - a.score)
      .filter(({ url }, place, all) => !opened.has(url) && all.findIndex((other) => other.url === url) === place)
      .slice(0, LISTINGS_A_ROUND);
    const served = await Promise.all(next.map(({ url }) => fetchListing(session, url)));
    for (const [place, { url, text, score }] of next.entries()) {
      opened.add(url);
      const asServed = served[place];
      const mayBeDrawn = hashRoute(new URL(url)) !== "" || (asServed && !listsProducts(asServed) && score >= 3);
      const page = mayBeDrawn && drawn < MOST_DRAWN ? await draw(url) : asServed;
      if (page) listings = [...listings, ...take(page, text || new URL(url).pathname)];
    }
  }
  // The narrowest listing that shows a product says most about its category.
  const sizeOf = (category: string | null): number =>
    category === null ? Number.MAX_SAFE_INTEGER : found.filter((other) => other.category === category).length;
  return [...found.toSorted((a, b) => sizeOf(a.category) - sizeOf(b.category)), ...before];
}
