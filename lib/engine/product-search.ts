import { rankProductUrls } from "@/lib/extract/links";
import type { Fetched } from "@/lib/net/store-client";
import type { ScanEvidence } from "@/lib/run/evidence";
import { type Candidate, Candidates, type Expected } from "./candidates";
import { inBackground } from "./in-background";
import type { FoundProduct } from "./reading/jobs";
import { read, servedPage } from "./reading/read";
import type { Session } from "./session";
import { servedBody } from "./store-files";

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
  async read(fetched: Fetched, expected?: Expected): Promise<void> {
    const { exchange } = fetched;
    this.#candidates.markSeen(exchange.url);
    const isNew = exchange.final_url === exchange.url || this.#candidates.markSeen(exchange.final_url);
    const page = isNew && servedBody(fetched) ? await read("summarizePage", servedPage(fetched)) : null;
    const product = page?.product ?? null;
    const isBest = product !== null && (!this.found || product.isForSale);
    if (isBest) this.found = product;
    if (expected && isBest) this.pages.unshift({ expected: "product", exchange });
    else if (expected) this.pages.push({ expected, exchange });
    if (product && !product.isForSale) this.#soldOut += 1;
    if (page && !product?.isForSale) this.#offer(page.waysOn);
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
      fetching: inBackground(this.session.client.get(url, { followRefresh: true })),
    }));
    for (const { expected, fetching } of opening) {
      await this.read(await fetching, expected);
      if (this.found?.isForSale) return;
    }
  }
}
