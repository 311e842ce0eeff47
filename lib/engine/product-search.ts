import { answerText } from "@/lib/extract/answer";
import { isSoldOut } from "@/lib/extract/availability";
import { rankProductLinks, rankProductUrls, readLinks } from "@/lib/extract/links";
import { type Page, parsePage } from "@/lib/extract/page";
import { inspectProduct } from "@/lib/extract/product";
import { readPurchaseControls } from "@/lib/extract/purchase-controls";
import type { Fetched } from "@/lib/net/store-client";
import type { ScanEvidence } from "@/lib/run/evidence";
import type { PurchasePaths } from "@/lib/run/walk-evidence";
import { type Candidate, Candidates, type Expected } from "./candidates";
import { inBackground } from "./in-background";
import type { Session } from "./session";
import { servedBody } from "./store-files";

export interface FoundProduct {
  url: string;
  name: string | null;
  /** In stock, as far as the page says. */
  isForSale: boolean;
  paths: PurchasePaths;
}

const PAGES_AT_ONCE = 2;
const MOST_SOLD_OUT = 4;
const MOST_CLOSED_KEPT = 10;
const SEARCH_MS = 45_000;

/** Looks for one product's page by links and the sitemap, without a browser. */
export class ProductSearch {
  /** The best product page first, then the rest in the order tried. */
  readonly pages: ScanEvidence["pages"] = [];
  found: FoundProduct | null = null;
  readonly #candidates = new Candidates();
  #soldOut = 0;
  readonly #closed = { product: 0, listing: 0 };

  constructor(private readonly session: Session) {}

  /** Takes in a fetched page. Without `expected` it is the home page, which the evidence keeps apart. */
  read(fetched: Fetched, expected?: Expected): void {
    const { exchange } = fetched;
    this.#candidates.markSeen(exchange.url);
    const isNew = exchange.final_url === exchange.url || this.#candidates.markSeen(exchange.final_url);
    const page = isNew ? pageOf(fetched) : null;
    const product = page && productOn(page);
    const isBest = product !== null && (!this.found || product.isForSale);
    if (isBest) this.found = product;
    if (expected && isBest) this.pages.unshift({ expected: "product", exchange });
    else if (expected) this.pages.push({ expected, exchange });
    if (product && !product.isForSale) this.#soldOut += 1;
    if (page && !product?.isForSale) this.#offer(rankProductLinks(readLinks(page), page.url));
  }

  /** `sitemapUrls` is awaited only when links alone do not lead to a product. */
  async run(homeUrl: string, sitemapUrls: () => Promise<string[]>): Promise<void> {
    const deadline = performance.now() + SEARCH_MS;
    let hasSitemap = false;
    for (let round = 0; !this.#isOver() && performance.now() < deadline; round += 1) {
      const batch = await this.#nextBatch(round);
      await this.#open(batch);
      if (hasSitemap && batch.length === 0) return;
      const linksStillPromise = round === 0 && this.#candidates.has("product");
      if (!hasSitemap && !this.#isOver() && !linksStillPromise) {
        hasSitemap = true;
        this.#offer(rankProductUrls(await sitemapUrls(), homeUrl));
      }
    }
  }

  #isOver(): boolean {
    const hasEnough = this.found?.isForSale || this.#soldOut >= MOST_SOLD_OUT;
    // One request is kept for the robots.txt of a checkout on another host.
    return hasEnough || this.session.client.requestsLeft() <= 1;
  }

  #offer(ranked: Candidate[]): void {
    this.#candidates.offer(ranked.filter(({ url }) => this.session.grant.inScope(url)));
  }

  /** After the first round, each also tries a listing, in case what looked like products are not. */
  async #nextBatch(round: number): Promise<Candidate[]> {
    const batch: Candidate[] = [];
    const wanted = Math.min(PAGES_AT_ONCE, this.session.client.requestsLeft() - 1);
    while (batch.length < wanted) {
      const wantsListing = round > 0 && !this.found && batch[0]?.expected === "product";
      const next =
        (wantsListing ? this.#candidates.take("listing") : null) ??
        this.#candidates.take("product") ??
        this.#candidates.take("listing");
      if (!next) break;
      if (await this.session.client.permits(next.url)) await this.#recordClosed(next);
      else batch.push(next);
    }
    return batch;
  }

  /** The client refuses it unsent, and that refusal is the evidence. */
  async #recordClosed({ url, expected }: Candidate): Promise<void> {
    this.#closed[expected] += 1;
    if (this.#closed[expected] > MOST_CLOSED_KEPT) return;
    this.pages.push({ expected, exchange: (await this.session.client.get(url)).exchange });
  }

  async #open(batch: Candidate[]): Promise<void> {
    const opening = batch.map(({ url, expected }) => ({
      expected,
      fetching: inBackground(this.session.client.get(url)),
    }));
    for (const { expected, fetching } of opening) {
      this.read(await fetching, expected);
      if (this.found?.isForSale) return;
    }
  }
}

function pageOf(fetched: Fetched): Page | null {
  const body = servedBody(fetched);
  return body && parsePage(answerText({ ...fetched.exchange.response, body }), fetched.exchange.final_url);
}

function productOn(page: Page): FoundProduct | null {
  const { product } = inspectProduct(page);
  if (!product) return null;
  const { add, cartLinks, checkoutLinks } = readPurchaseControls(page);
  const paths = { add: add.map(({ url }) => url), cart: cartLinks, checkout: checkoutLinks };
  return { url: page.url, name: product.name, isForSale: !isSoldOut(product.availability), paths };
}
