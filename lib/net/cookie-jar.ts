import { registrableDomain } from "@/lib/consent/hosts";

const MOST_COOKIES = 50;
const LONGEST_COOKIE = 4096;

interface Cookie {
  pair: string;
  domain: string;
  includesSubdomains: boolean;
  isSecure: boolean;
}

/** Enough of a browser's memory for a password page's session, or a store that redirects until its cookie comes back. */
export class CookieJar {
  readonly #cookies = new Map<string, Cookie>();

  remember(url: URL, setCookie: string | string[] | undefined): void {
    for (const line of [setCookie ?? []].flat()) {
      const pair = line.replace(/;.*/s, "").trim();
      if (!/^[^=]+=/.test(pair) || /[^ -~]/.test(pair) || pair.length > LONGEST_COOKIE) continue;
      const shared = sharedDomain(line, url.hostname);
      const domain = shared ?? url.hostname;
      const key = `${domain} ${pair.replace(/=.*/s, "")}`;
      this.#cookies.delete(key);
      if (isExpired(line) || this.#cookies.size >= MOST_COOKIES) continue;
      this.#cookies.set(key, {
        pair,
        domain,
        includesSubdomains: shared !== null,
        isSecure: /;\s*secure\s*(;|$)/i.test(line),
      });
    }
  }

  headersFor({ hostname, protocol }: URL): Record<string, string> {
    const pairs = [...this.#cookies.values()]
      .filter(
        ({ domain, includesSubdomains }) =>
          hostname === domain || (includesSubdomains && hostname.endsWith(`.${domain}`)),
      )
      .filter(({ isSecure }) => !isSecure || protocol === "https:" || registrableDomain(hostname) === null)
      .map(({ pair }) => pair);
    return pairs.length > 0 ? { cookie: pairs.join("; ") } : {};
  }
}

function sharedDomain(line: string, hostname: string): string | null {
  const domain = /;\s*domain=\.?([^;\s]+)/i.exec(line)?.[1]?.toLowerCase();
  return domain && registrableDomain(domain) && `.${hostname}`.endsWith(`.${domain}`) ? domain : null;
}

function isExpired(line: string): boolean {
  const maxAge = /;\s*max-age=(-?\d+)/i.exec(line)?.[1];
  return maxAge ? Number(maxAge) <= 0 : Date.parse(/;\s*expires=([^;]+)/i.exec(line)?.[1] ?? "") <= Date.now();
}
