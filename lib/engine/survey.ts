import { purchaseUrls } from "@/lib/checks/purchase-policy";
import { rankProductUrls } from "@/lib/extract/links";
import { withoutFragment } from "@/lib/extract/url";
import type { Fetched } from "@/lib/net/store-client";
import type { Abort, ScanEvidence, StoreFiles } from "@/lib/run/evidence";
import type { Exchange } from "@/lib/run/exchange";
import { abortForFailure } from "./aborts";
import { inBackground } from "./in-background";
import { readFirstRobots } from "./opening";
import { ProductSearch } from "./product-search";
import type { FoundProduct } from "./reading/jobs";
import type { Session } from "./session";
import { gatherStoreFiles, listSitemap, NO_STORE_FILES } from "./store-files";
import { enterStorefrontPassword } from "./storefront-password";

/** Leaves a scan enough of its requests to follow the home page's redirects to their limit. */
const FILE_REQUESTS = 8;
const MOST_SITEMAP_URLS = 2000;

/** What plain HTTP shows of a store. It is filled in as it is learnt, so that a stop loses nothing. */
export interface Survey extends Pick<ScanEvidence, "home_url" | "home" | "pages" | "files" | "abort"> {
  /** The address given, where that is not the home page. */
  given?: Exchange;
  product: FoundProduct | null;
  /** Where the first address led, when that is outside the scope. */
  leftFor: string | null;
}

export function emptySurvey({ grant }: Session): Survey {
  const home_url = new URL("/", grant.url).href;
  return { home_url, home: null, pages: [], files: NO_STORE_FILES, abort: null, product: null, leftFor: null };
}

/** Three round trips for most stores: robots.txt; the home page beside the store's files; a product page. */
export async function surveyStore(session: Session, survey: Survey): Promise<void> {
  const opening = await readFirstRobots(session);
  const robots = (await session.client.robotsFor(session.grant.url)).exchange;
  if (!opening.go) return stop(survey, opening.abort, new URL("/", robots.final_url).href);

  session.progress("home", "Fetching the home page, the sitemap and the files for agents");
  await enterStorefrontPassword(session);
  const fetching = fetchFirstPages(session, survey.home_url);
  const filesAt = filesByOrigin(session);
  // The home page is nearly always on the origin that robots.txt came from, so its files need not wait for it.
  if (robots.response && session.grant.inScope(robots.final_url)) filesAt(robots.final_url);
  const [home, given] = await fetching;
  survey.home = home.exchange;
  survey.given = given?.exchange;
  const { failure, final_url } = (given ?? home).exchange;
  const abort = failure && abortForFailure(failure, final_url);
  if (abort) return stop(survey, abort, final_url);

  if (session.grant.inScope(home.exchange.final_url)) survey.home_url = home.exchange.final_url;
  const files = filesAt(survey.home_url);
  await findProduct(session, survey, { home, given, files });
  survey.files = await files;
}

function stop(survey: Survey, abort: Abort | null, at: string): void {
  survey.abort = abort;
  if (abort?.reason === "aborted_offsite") survey.leftFor = at;
}

function fetchFirstPages({ client, grant }: Session, homeUrl: string): Promise<[Fetched, Fetched | null]> {
  const given = withoutFragment(grant.url);
  const open = (url: string): Promise<Fetched> => client.get(url, { followRefresh: true });
  return Promise.all([open(homeUrl), given === homeUrl ? null : open(given)]);
}

function filesByOrigin(session: Session): (url: string) => Promise<StoreFiles> {
  const gathering = new Map<string, Promise<StoreFiles>>();
  return (url) => {
    const { origin } = new URL(url);
    const files = gathering.get(origin) ?? inBackground(gatherStoreFiles(session, origin, FILE_REQUESTS));
    gathering.set(origin, files);
    return files;
  };
}

async function findProduct(
  session: Session,
  survey: Survey,
  { home, given, files }: { home: Fetched; given: Fetched | null; files: Promise<StoreFiles> },
): Promise<void> {
  session.progress("find", "Looking for a product page");
  const search = new ProductSearch(session);
  survey.pages = search.pages;
  if (given) await search.read(given, rankProductUrls([given.exchange.url], survey.home_url)[0]?.expected ?? "listing");
  // A product that was asked for is the one scanned, in stock or not.
  if (!search.found) {
    await search.read(home);
    await search.run(survey.home_url, async () => sitemapUrls(session, await files));
  }
  survey.product = search.found;
  if (!search.found) return;
  const { name, paths, url } = search.found;
  session.progress("read", `Reading ${name ? `“${name.slice(0, 120)}”` : url}`);
  // Asking loads the robots.txt of a cart or checkout on another of the store's hosts.
  await Promise.all(purchaseUrls(paths, url).map(session.client.permits));
}

async function sitemapUrls({ blobs }: Session, { sitemaps }: StoreFiles): Promise<string[]> {
  const last = sitemaps.at(-1);
  const body = last?.response?.body && (await blobs.get(last.response.body));
  return last && body ? (await listSitemap({ exchange: last, body }, MOST_SITEMAP_URLS)).urls : [];
}
