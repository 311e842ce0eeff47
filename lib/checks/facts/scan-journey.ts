import { isSoldOut } from "@/lib/extract/availability";
import { isPasswordPage } from "@/lib/extract/page-kind";
import { readPurchaseControls } from "@/lib/extract/purchase-controls";
import { withoutFragment } from "@/lib/extract/url";
import type { ReadBlob } from "@/lib/run/blobs";
import type { ScanEvidence } from "@/lib/run/evidence";
import type { Exchange } from "@/lib/run/exchange";
import type { PurchasePaths } from "@/lib/run/walk-evidence";
import { pathOf } from "../wording";
import { type Fetched, readFetched } from "./fetched";
import { closedBeforeAdding, type JourneyFacts, NO_PURCHASE_PATHS } from "./journey-facts";
import { lockedOut } from "./locked-out";
import { whyNoProduct } from "./no-product";
import { closedByRobots, DONE, NOT_REACHED, type Outcome, type Stop, unmeasured } from "./outcome";
import type { RobotsFacts } from "./robots-facts";
import { type SeenPage, seeServedPage } from "./seen-page";

export function readScanJourney(evidence: ScanEvidence, robots: RobotsFacts, readBlob: ReadBlob): JourneyFacts {
  const fetchedHome = evidence.home && readFetched(evidence.home, robots, readBlob);
  const candidates = evidence.pages.map(({ expected, exchange }) => ({
    expected,
    ...readFetched(exchange, robots, readBlob),
  }));
  const pages = [...candidates, ...(fetchedHome ? [fetchedHome] : [])].flatMap((fetched) =>
    fetched.state === "done"
      ? [{ ...seeServedPage(fetched.exchange, fetched.answer), exchange: fetched.exchange }]
      : [],
  );
  const homePage = pages.find(({ exchange }) => exchange === evidence.home) ?? null;
  const met = homeOutcome(fetchedHome, homePage, evidence, robots);
  const lock = lockedOut(met, homePage?.page, evidence.way_in);
  const home = lock ?? met;
  const given = candidates.find(({ exchange }) => isGiven(exchange, evidence));
  const givenStop: Stop | null =
    given && given.state !== "done" ? { state: given.state, obstacle: given.obstacle } : null;
  const named = given && givenStop && namedStop(givenStop, given.expected);
  const best = named ? null : bestProductPage(pages, evidence);
  const purchasePaths = best ? purchasePathsOf(best) : NO_PURCHASE_PATHS;
  const purchase = (best && closedBeforeAdding(purchasePaths, best.url, robots)) ?? NOT_REACHED;
  return {
    home,
    homePage,
    find: best ? DONE : home.state !== "done" ? home : (named ?? whyNoProduct(evidence, candidates, homePage)),
    givenStop: givenStop && (lock ?? givenStop),
    lock,
    add: purchase,
    checkout: purchase,
    product: best && { ...best, served: best.inspection },
    purchasePaths,
    pages,
  };
}

/** No other product stands in for the one that was asked for. A dead address is a slip of the asker's, for all we know. */
function namedStop(stop: Stop, expected: "product" | "listing"): Stop | null {
  const { status, url, detail } = stop.obstacle;
  if (status === 404 || status === 410)
    return unmeasured(url, `The address that you gave is not there: ${detail} Check it, and test again.`);
  return expected === "product" ? stop : null;
}

function isGiven(exchange: Exchange, { url, home }: ScanEvidence): boolean {
  return exchange !== home && exchange.url === withoutFragment(url);
}

/** The address given, if it is a product's; else the first product in stock; else the first. */
function bestProductPage(pages: (SeenPage & { exchange: Exchange })[], evidence: ScanEvidence): SeenPage | null {
  const products = pages.filter(({ inspection }) => inspection.product !== null);
  return (
    products.find(({ exchange }) => isGiven(exchange, evidence)) ??
    products.find(({ inspection }) => !isSoldOut(inspection.product?.availability ?? null)) ??
    products[0] ??
    null
  );
}

function homeOutcome(
  home: Fetched | null,
  page: SeenPage | null,
  evidence: ScanEvidence,
  robots: RobotsFacts,
): Outcome {
  if (!home) return robots.isAllowed(evidence.home_url) ? NOT_REACHED : closedByRobots(evidence.home_url, robots);
  if (home.state !== "done") return { state: home.state, obstacle: home.obstacle };
  if (!page || !isPasswordPage(page.page)) return DONE;
  const detail = `Your home page shows a password form at ${pathOf(page.url)}.`;
  return { state: "failed", obstacle: { kind: "password_page", url: page.url, detail } };
}

function purchasePathsOf({ page }: SeenPage): PurchasePaths {
  const { add, cartLinks, checkoutLinks } = readPurchaseControls(page);
  return { add: add.map(({ url }) => url), cart: cartLinks, checkout: checkoutLinks };
}
