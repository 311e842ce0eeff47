import { isSoldOut } from "@/lib/extract/availability";
import { isEmptyShell, isPasswordPage } from "@/lib/extract/page-kind";
import { readPurchaseControls } from "@/lib/extract/purchase-controls";
import type { ReadBlob } from "@/lib/run/blobs";
import type { ScanEvidence } from "@/lib/run/evidence";
import type { Exchange } from "@/lib/run/exchange";
import type { PurchasePaths } from "@/lib/run/walk-evidence";
import { counted, pathOf, sentences } from "../wording";
import { type Fetched, isWall, readFetched } from "./fetched";
import { closedBeforeAdding, type JourneyFacts, NO_PURCHASE_PATHS } from "./journey-facts";
import { closedByRobots, DONE, NOT_REACHED, type Outcome, type Stop } from "./outcome";
import type { RobotsFacts } from "./robots-facts";
import { type SeenPage, seeServedPage } from "./seen-page";

type Candidate = Fetched & { expected: "product" | "listing" };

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
  const home = homeOutcome(fetchedHome, homePage, evidence, robots);
  const best = bestProductPage(pages, evidence);
  const purchasePaths = best ? purchasePathsOf(best) : NO_PURCHASE_PATHS;
  const purchase = (best && closedBeforeAdding(purchasePaths, best.url, robots)) ?? NOT_REACHED;
  return {
    home,
    homePage,
    find: best ? DONE : home.state !== "done" ? home : whyNoProduct(evidence, candidates, homePage),
    add: purchase,
    checkout: purchase,
    product: best && { ...best, served: best.inspection },
    purchasePaths,
    pages,
  };
}

/** The address given, if it is a product's; else the first product in stock; else the first. */
function bestProductPage(pages: (SeenPage & { exchange: Exchange })[], { url, home }: ScanEvidence): SeenPage | null {
  const products = pages.filter(({ inspection }) => inspection.product !== null);
  return (
    products.find(({ exchange }) => exchange !== home && exchange.url === url.replace(/#.*/s, "")) ??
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

function whyNoProduct(evidence: ScanEvidence, candidates: Candidate[], homePage: SeenPage | null): Outcome {
  if (evidence.abort) return NOT_REACHED;
  const likely = candidates.filter(({ expected }) => expected === "product");
  const telling = likely.length > 0 ? likely : candidates;
  const stops = telling.flatMap((candidate): Stop[] =>
    candidate.state === "done" ? [] : [{ state: candidate.state, obstacle: candidate.obstacle }],
  );
  // Most, and not all: a link that only looked like a product's must not hide what keeps us from the real ones.
  const most = (test: (stop: Stop) => boolean): Stop | undefined =>
    stops.filter(test).length * 2 > telling.length ? stops.find(test) : undefined;
  return (
    most(({ obstacle }) => isWall(obstacle)) ??
    most(({ state }) => state === "closed") ??
    stops.find(({ state }) => state === "unmeasured") ??
    most(({ obstacle }) => obstacle.kind === "never_loaded" || (obstacle.status ?? 0) >= 500) ??
    noProductSeen(evidence.home_url, candidates.length, stops, homePage)
  );
}

function noProductSeen(url: string, tried: number, stops: Stop[], homePage: SeenPage | null): Stop {
  const detail = sentences(
    tried === 0
      ? "We saw no link to a product in your home page's HTML or in a sitemap"
      : `We tried your home page and ${counted(tried, "other page")}, and none was a single product's page`,
    stops[0]?.obstacle.detail,
    homePage &&
      isEmptyShell(homePage.page) &&
      "The home page arrives empty and is filled in by scripts, which a scan does not run",
  );
  return { state: "failed", obstacle: { kind: "no_product", url, detail } };
}
