import { answerText } from "@/lib/extract/answer";
import type { Sitemap } from "@/lib/extract/sitemap";
import { readUcpManifest } from "@/lib/extract/ucp-manifest";
import { resolveUrl } from "@/lib/extract/url";
import { MEGABYTE } from "@/lib/net/limits";
import type { Fetched, GetOptions } from "@/lib/net/store-client";
import type { StoreFiles } from "@/lib/run/evidence";
import type { Exchange } from "@/lib/run/exchange";
import { read, servedPage } from "./reading/read";
import type { Session } from "./session";
import { enterStorefrontPassword } from "./storefront-password";

export const NO_STORE_FILES: StoreFiles = { sitemaps: [], llms_txt: null, ucp_manifest: null, ucp_endpoint: null };

const MOST_SITEMAPS = 4;
const MOST_INDEX_ENTRIES = 200;
/** The start of a file says all that we ask of it. */
const FILE_START: GetOptions = { maxBytes: MEGABYTE, truncate: true, accept: "*/*" };
const PROBE: GetOptions = {
  followRedirects: false,
  anonymous: true,
  secondTry: false,
  accept: "application/json,*/*;q=0.8",
};

type Get = (url: string, options: GetOptions) => Promise<Fetched>;

/** Fetches the store's files for crawlers and agents side by side, with at most `mostRequests` between them. */
export async function gatherStoreFiles(session: Session, homeUrl: string, mostRequests = 30): Promise<StoreFiles> {
  await enterStorefrontPassword(session);
  const allowance = { left: mostRequests };
  const get: Get = (url, options) => session.client.get(new URL(url, homeUrl).href, { ...options, allowance });
  const [sitemaps, llms, ucp] = await Promise.all([
    namedSitemaps(session, homeUrl).then((named) => gatherSitemaps(get, named)),
    get("/llms.txt", FILE_START),
    gatherUcp(get),
  ]);
  return { sitemaps, llms_txt: llms.exchange, ...ucp };
}

/** The body of a successful answer. */
export function servedBody({ exchange: { response }, body }: Fetched): Uint8Array | null {
  return response && response.status >= 200 && response.status < 300 ? body : null;
}

export function listSitemap(fetched: Fetched, limit: number): Promise<Sitemap> {
  return read("listSitemap", { ...servedPage({ ...fetched, body: servedBody(fetched) }), limit });
}

export async function namedSitemaps({ client }: Session, homeUrl: string): Promise<string[]> {
  const { answer } = await client.robotsFor(homeUrl);
  return answer.kind === "rules" ? answer.robots.sitemaps.flatMap((url) => resolveUrl(url, homeUrl) ?? []) : [];
}

/** Goes down through indexes until a sitemap lists a page. */
async function gatherSitemaps(get: Get, named: string[]): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  let waiting = named.length > 0 ? productsFirst(named) : ["/sitemap.xml"];
  while (waiting[0] && exchanges.length < MOST_SITEMAPS) {
    const fetched = await get(waiting[0], { ...FILE_START, foreign: true });
    exchanges.push(fetched.exchange);
    const listed = await listSitemap(fetched, MOST_INDEX_ENTRIES);
    if (listed.urls.length > 0) break;
    const untried = [...productsFirst(listed.sitemaps), ...waiting.slice(1)];
    waiting = untried.filter((url) => !exchanges.some((exchange) => exchange.url === url));
  }
  return exchanges;
}

export function productsFirst(sitemaps: string[]): string[] {
  const rank = (url: string): number => {
    const path = url.replace(/^https?:\/\/[^/]*/, "");
    if (/[^a-z](cat|tag|brand|image|video|news|blog)/i.test(path)) return 2;
    return /produ[ck]?t/i.test(path) ? 0 : 1;
  };
  return sitemaps.toSorted((a, b) => rank(a) - rank(b));
}

async function gatherUcp(get: Get): Promise<Pick<StoreFiles, "ucp_manifest" | "ucp_endpoint">> {
  const manifest = await get("/.well-known/ucp", { ...FILE_START, ...PROBE });
  const written = readUcpManifest(
    answerText({ ...manifest.exchange.response, body: servedBody(manifest) }),
  )?.mcpEndpoint;
  const url = written && resolveUrl(written, manifest.exchange.url);
  const endpoint = url ? await get(url, { ...PROBE, foreign: true, headersOnly: true }) : null;
  return { ucp_manifest: manifest.exchange, ucp_endpoint: endpoint?.exchange ?? null };
}
