import { withoutFragment } from "@/lib/extract/url";
import type { ScanEvidence } from "@/lib/run/evidence";

export type Expected = ScanEvidence["pages"][number]["expected"];

export interface Candidate {
  url: string;
  expected: Expected;
}

const MOST_OF_A_KIND = 60;

/** Addresses that may lead to a product, kept by where they were found. None is given out twice. */
export class Candidates {
  readonly #seen = new Set<string>();
  readonly #sources: Candidate[][] = [];

  /** `ranked` is one page's links, or the sitemap's, best first. */
  offer(ranked: Candidate[]): void {
    const best = (kind: Expected): Candidate[] =>
      ranked.filter(({ expected }) => expected === kind).slice(0, MOST_OF_A_KIND);
    this.#sources.push(
      [...best("product"), ...best("listing")].map(({ url, expected }) => ({ url: withoutFragment(url), expected })),
    );
  }

  /** Returns whether the address was new. */
  markSeen(url: string): boolean {
    const { size } = this.#seen;
    return this.#seen.add(withoutFragment(url)).size > size;
  }

  has(expected: Expected): boolean {
    return this.#sources.some((source) => this.#bestOf(source, expected));
  }

  /** Sources take turns, newest first, so that one full of dead addresses cannot use up the requests. */
  take(expected: Expected): Candidate | null {
    const at = this.#sources.findLastIndex((source) => this.#bestOf(source, expected));
    const next = this.#bestOf(this.#sources[at] ?? [], expected);
    if (!next) return null;
    this.markSeen(next.url);
    this.#sources.unshift(...this.#sources.splice(at, 1));
    return next;
  }

  #bestOf(source: Candidate[], kind: Expected): Candidate | undefined {
    return source.find(({ url, expected }) => expected === kind && !this.#seen.has(url));
  }
}
