import { type Link, readLinks } from "@/lib/extract/links";
import { resolveUrl, withoutFragment } from "@/lib/extract/url";
import type { StoreClient } from "@/lib/net/store-client";
import type { OtherPage } from "@/lib/run/trace-evidence";
import { readFetched } from "@/lib/traces/other-pages";
import type { ReadPage } from "@/lib/traces/passages";
import { mayChangeSomething } from "@/lib/traces/policy-links";
import type { Sources } from "@/lib/traces/sources";

export type Opening = { read: ReadPage } | { why: string; refused: boolean };

/** The pages that the agent may read, and the only way in which it reaches the store. */
export class ReadingRoom {
  current: ReadPage;
  /** The product's page, then those that the agent opened. */
  readonly visited: Set<ReadPage>;
  /** For the evidence. */
  readonly fetched: OtherPage[] = [];
  private readonly known = new Map<string, Opening>();

  constructor(
    readonly client: Pick<StoreClient, "get" | "permits">,
    readonly sources: Sources,
  ) {
    this.current = sources.product;
    this.visited = new Set([sources.product]);
    for (const read of [sources.product, ...sources.others.map((other) => other.read)]) {
      this.known.set(withoutFragment(read.page.url), { read });
    }
  }

  linksOf({ page }: ReadPage): Link[] {
    const links = readLinks(page).map((link) => ({ ...link, url: withoutFragment(link.url) }));
    return [...new Map(links.filter(({ text }) => text !== "").map((link) => [link.url, link])).values()];
  }

  resolve(written: string): string | null {
    const url = resolveUrl(written, this.current.page.baseUrl);
    return url && withoutFragment(url);
  }

  /** Why an address may not be opened; null when it may. Nothing that a page or a model says can change this. */
  async objectionTo(url: string | null): Promise<string | null> {
    if (url === null) return "That is not a web address.";
    const failure = await this.client.permits(url);
    if (failure) return failure.message;
    if (this.known.has(url)) return null;
    if (mayChangeSomething(url)) return "That address may change a cart or an account, and we only read.";
    // An address that the model made up could carry what it has read, or do anything that a GET can.
    const isLinked = [...this.visited].some((read) => this.linksOf(read).some((link) => link.url === url));
    return isLinked ? null : "No page that was read links to that address.";
  }

  async open(written: string): Promise<Opening> {
    const url = this.resolve(written);
    const why = await this.objectionTo(url);
    if (why !== null || url === null) return { why: why ?? "", refused: true };
    const opening = this.known.get(url) ?? (await this.fetch(url));
    this.known.set(url, opening);
    if ("read" in opening) this.visited.add(opening.read);
    return opening;
  }

  private async fetch(url: string): Promise<Opening> {
    const { exchange, body } = await this.client.get(url, { secondTry: false });
    this.fetched.push({ topic: null, exchange });
    const read = readFetched(exchange, body);
    if ("verdict" in read) return { why: read.detail, refused: false };
    this.sources.others.push({ topic: null, read });
    return { read };
  }
}
