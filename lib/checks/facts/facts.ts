import { detectPlatform, hasShopifyHeaders } from "@/lib/extract/platform";
import type { ReadBlob } from "@/lib/run/blobs";
import type { ScanEvidence, WalkEvidence } from "@/lib/run/evidence";
import type { Exchange } from "@/lib/run/exchange";
import type { RouteResult } from "@/lib/run/route-result";
import type { WalkLog } from "@/lib/run/walk-evidence";
import { judgeLog } from "../judge";
import { readRoutes } from "../routes/route-facts";
import { type Fetched, readFetched } from "./fetched";
import type { JourneyFacts } from "./journey-facts";
import { type RobotsFacts, readRobotsFacts } from "./robots-facts";
import { readScanJourney } from "./scan-journey";
import { hasShopifyPolicy, readUcpFacts, type UcpFacts } from "./ucp-facts";
import { readWalkJourney } from "./walk-journey";

/** The rubric's numbers that checks need. They are handed in, as the tables live in a later layer. */
export interface Thresholds {
  latencyBands: readonly { band: string; upToMs: number | null; passes: boolean; label: string }[];
  shopifyTiers: readonly { tier: string; credit: number; when: string }[];
  maxHops: number;
  readyCapMs: number;
}

/** Everything that checks look at, read once from the evidence. */
export interface Facts extends JourneyFacts {
  evidence: ScanEvidence | WalkEvidence;
  thresholds: Thresholds;
  /** Null in a scan. */
  log: WalkLog | null;
  robots: RobotsFacts;
  sitemaps: Fetched[];
  llmsTxt: Fetched | null;
  ucp: UcpFacts;
  /** Those that a walk found declared besides the browser, and how each fared. */
  routes: RouteResult[];
  platform: string | null;
  /** A closed cart on this store is Shopify's policy. */
  shopifyPolicy: boolean;
}

/** A walk's stages are judged afresh from its attempts, so that a later judge can mend an earlier one's verdict. */
export function judgedWalk(walk: WalkEvidence, { maxHops }: Thresholds): WalkEvidence {
  return { ...walk, log: judgeLog(walk.log, { maxHops, wasAborted: walk.abort !== null }) };
}

export function readFacts(saved: ScanEvidence | WalkEvidence, readBlob: ReadBlob, thresholds: Thresholds): Facts {
  const evidence = saved.engine === "walk" ? judgedWalk(saved, thresholds) : saved;
  const robots = readRobotsFacts(evidence, readBlob);
  const journey =
    evidence.engine === "scan"
      ? readScanJourney(evidence, robots, readBlob)
      : readWalkJourney(evidence, robots, readBlob);
  const { files } = evidence;
  const readFile = (exchange: Exchange): Fetched =>
    journey.lock ? { exchange, ...journey.lock } : readFetched(exchange, robots, readBlob);
  const ucp = readUcpFacts(files, robots, readBlob);
  const headers = ownExchanges(evidence).flatMap((exchange) => (exchange?.response ? [exchange.response.headers] : []));
  const shopRobots = journey.product ? robots.fileFor(journey.product.url) : robots.home;
  const shopifyPolicy = hasShopifyPolicy(shopRobots.text, headers.some(hasShopifyHeaders), ucp);
  return {
    ...journey,
    evidence,
    thresholds,
    log: evidence.engine === "walk" ? evidence.log : null,
    robots,
    sitemaps: files.sitemaps.map(readFile),
    llmsTxt: files.llms_txt && readFile(files.llms_txt),
    ucp,
    routes: readRoutes(evidence, ucp, readBlob),
    platform: platformOf(headers, journey) ?? (shopifyPolicy ? "shopify" : null),
    shopifyPolicy,
  };
}

/** Answers from the storefront itself. A sitemap, an endpoint or a checkout may be another party's. */
function ownExchanges(evidence: ScanEvidence | WalkEvidence): (Exchange | null)[] {
  const pages =
    evidence.engine === "scan"
      ? [evidence.home, ...evidence.pages.map(({ exchange }) => exchange)]
      : evidence.log.visits.filter(({ step }) => step === "find" || step === "read").map(({ served }) => served);
  return [...pages, evidence.robots[0] ?? null, evidence.files.ucp_manifest];
}

function platformOf(headerSets: Record<string, string>[], { product, homePage }: JourneyFacts): string | null {
  const clues = [...headerSets.map((headers) => ({ headers })), { html: product?.html }, { html: homePage?.html }];
  for (const clue of clues) {
    const platform = detectPlatform(clue);
    if (platform) return platform;
  }
  return null;
}
