import { isWall } from "@/lib/checks/judge/obstacles";
import { pathOf } from "@/lib/checks/wording";
import { sameAmount } from "@/lib/extract/amount";
import { isSoldOut } from "@/lib/extract/availability";
import { productKey } from "@/lib/extract/product-key";
import { type Catalog, type CatalogProduct, type SamplePage, samplePageSchema } from "@/lib/run/deep-catalog";
import { EFFORTS } from "@/lib/run/deep-vocabulary";
import type { Visit } from "@/lib/run/walk-evidence";
import { NavigationRefused } from "@/lib/shopper/browser/navigation-gate";
import { pursue } from "@/lib/shopper/loop";
import { ProductSearch } from "@/lib/shopper/propose/search";
import { productOn } from "@/lib/shopper/read/product-page";
import type { Shopper } from "@/lib/shopper/shopper";
import type { View } from "@/lib/shopper/view/view";
import { listTools } from "@/lib/shopper/webmcp/page-tools";
import { gatherTrace } from "../trace";
import { type Audit, part } from "./audit";
import { bareEntry } from "./catalog";
import type { PageReader } from "./reader";
import { seededOrder } from "./seeded";
import { takeTurns } from "./take-turns";

const MOST_WALLS = 2;
const SEARCH_MS = 45_000;

/** The order in which a seed tries a catalog's products. */
export function sampleOrder<Product extends CatalogProduct>(products: readonly Product[], seed: number): Product[] {
  return takeTurns(seededOrder(products, seed, ({ url }) => productKey(url)));
}

async function record(shopper: Shopper, view: View, visit: Visit, listed: CatalogProduct): Promise<SamplePage> {
  const { browser } = shopper;
  const { url, id, category, variants } = listed;
  const shown = productOn(view);
  if (!shown) return { url, visit, obstacle: null, product: null, trace: null };
  const [webmcp_tools, trace, served] = await Promise.all([
    listTools(browser).then((tools) => tools?.map(({ name }) => name)),
    gatherTrace(browser, view),
    visit.served ?? browser.access.client.get(view.url).then(({ exchange }) => exchange),
  ]);
  const { name, price, currency, availability, sku } = shown.product;
  const shownPrice = shown.shownPrice ?? price;
  // A feed may be in another currency than the page, and a shopper pays what the page says.
  const feedFitsPage =
    !shownPrice || variants.some((variant) => variant.price && sameAmount(variant.price, shownPrice));
  const product = {
    url: view.url,
    id,
    category,
    name: name ?? listed.name,
    price: shownPrice ?? listed.price,
    currency: currency ?? listed.currency,
    available: listed.available ?? (availability === null ? null : !isSoldOut(availability)),
    sku: sku ?? listed.sku,
    options: listed.options.length > 0 ? listed.options : trace.options,
    variants: feedFitsPage ? variants : variants.map((variant) => ({ ...variant, price: null })),
  };
  return { url, visit: { ...visit, step: "read", served }, obstacle: null, product, trace, webmcp_tools };
}

async function samplePage(reader: PageReader, listed: CatalogProduct): Promise<SamplePage> {
  const reading = await reader.read(listed.url, (view) => productOn(view) !== null);
  if ("view" in reading) return record(reading.shopper, reading.view, reading.visit, listed);
  return {
    url: listed.url,
    visit: null,
    obstacle: reading.leftSite ? null : reading.obstacle,
    product: null,
    trace: null,
  };
}

/** For a store whose products have no address that opens by itself: they are reached by clicks, as in a walk. */
async function sampleByClicks({ walk, effort }: Audit, reader: PageReader): Promise<SamplePage[]> {
  const shopper = await reader.shopper();
  shopper.lastStartAt = Date.now() + SEARCH_MS;
  const search = new ProductSearch(shopper, walk.home_url, walk.url);
  const pages: SamplePage[] = [];
  while (pages.length < EFFORTS[effort].sample) {
    const found = await pursue(shopper, "find", search.next()).catch((error: unknown) => {
      if (error instanceof NavigationRefused) return null;
      throw error;
    });
    const visit = found && shopper.journal.log.visits[await shopper.journal.visit(shopper.view)];
    if (!visit) break;
    pages.push(await record(shopper, shopper.view, visit, bareEntry(shopper.view.url, "links")));
  }
  shopper.lastStartAt = Number.POSITIVE_INFINITY;
  return pages;
}

export function productsOf(pages: readonly SamplePage[]): CatalogProduct[] {
  return pages.flatMap(({ product }) => product ?? []);
}

/** Some stores give each variant an address of its own, under the product's one name and code. */
function repeats({ product }: SamplePage, earlier: readonly SamplePage[]): boolean {
  if (!product) return false;
  return productsOf(earlier).some(
    ({ url, name, sku }) =>
      productKey(url) === productKey(product.url) || (sku !== null && sku === product.sku && name === product.name),
  );
}

/** Reads products in the seed's order until there are enough. `pages` grows as it goes, so a stop loses nothing. */
export async function gatherSample(
  audit: Audit,
  reader: PageReader,
  catalog: Catalog,
  pages: SamplePage[],
): Promise<void> {
  const wanted = EFFORTS[audit.effort].sample;
  for (const [place, listed] of sampleOrder(catalog.products, audit.seed)
    .slice(0, 2 * wanted)
    .entries()) {
    const walls = pages.filter(({ obstacle }) => obstacle && (isWall(obstacle) || obstacle.status === 429));
    const read = productsOf(pages).length;
    if (read >= wanted || walls.length >= MOST_WALLS + read) break;
    const page = await part(audit, `sample:${place}`, samplePageSchema, () => {
      audit.session.progress("sample", `Reading the product at ${pathOf(listed.url)}`);
      return samplePage(reader, listed);
    });
    if (!repeats(page, pages)) pages.push(page);
  }
  const walked = audit.walk.log.find?.obstacle === null;
  const hasAddresses = productsOf(pages).length > 1 || pages.some(({ obstacle }) => obstacle && isWall(obstacle));
  if (!walked || hasAddresses) return;
  const clicked = await part(audit, "sample:clicked", samplePageSchema.array(), () => sampleByClicks(audit, reader));
  if (clicked.length > productsOf(pages).length)
    pages.splice(0, pages.length, ...pages.filter(({ obstacle }) => obstacle), ...clicked);
}
