import { chosenCard } from "@/lib/extract/html/quick-view";
import type { ReadBlob } from "@/lib/run/blobs";
import type { WalkEvidence } from "@/lib/run/evidence";
import type { StepName } from "@/lib/run/vocabulary";
import type { Obstacle, Visit, WalkLog } from "@/lib/run/walk-evidence";
import { closedBeforeAdding, type JourneyFacts, NO_PURCHASE_PATHS, type ProductPage } from "./journey-facts";
import { lockedOut } from "./locked-out";
import { closedByRobots, DONE, NOT_REACHED, type Outcome, type Stop, skippedForRobots, unmeasured } from "./outcome";
import type { RobotsFacts } from "./robots-facts";
import { savedAnswer } from "./saved-answer";
import { type SeenPage, seePage, seeServedPage } from "./seen-page";

export function readWalkJourney(evidence: WalkEvidence, robots: RobotsFacts, readBlob: ReadBlob): JourneyFacts {
  const { log } = evidence;
  const index = log.find?.product_visit ?? null;
  const productVisit = index === null ? undefined : log.visits[index];
  const home = robots.isAllowed(evidence.home_url) ? DONE : closedByRobots(evidence.home_url, robots);
  const searched = home.state === "closed" ? home : findOutcome(log, productVisit, robots);
  const wasRefused = log.attempts?.some(({ after }) => after.wall?.kind === "way_in_refused");
  const lock = wasRefused && "obstacle" in searched ? searched : lockedOut(searched, undefined, evidence.way_in);
  const find = lock ?? searched;
  const purchasePaths = log.purchase_paths ?? NO_PURCHASE_PATHS;
  const found = find.state === "done" ? productVisit : undefined;
  const add = found ? (closedBeforeAdding(purchasePaths, found.url, robots) ?? addOutcome(log, robots)) : NOT_REACHED;
  const product = found ? productPage(found, readBlob) : null;
  const pages = otherPages(log.visits, product, robots, readBlob);
  const seen = product ? [product, ...pages] : pages;
  return {
    home,
    homePage: seen.find(({ url }) => url === log.visits[0]?.url) ?? null,
    find,
    lock,
    add,
    checkout: add.state === "done" ? checkoutOutcome(log, robots) : add.state === "closed" ? add : NOT_REACHED,
    product,
    purchasePaths,
    pages: seen,
  };
}

function findOutcome({ find, visits }: WalkLog, product: Visit | undefined, robots: RobotsFacts): Outcome {
  if (product) return robots.isAllowed(product.url) ? DONE : closedByRobots(product.url, robots);
  if (!find?.obstacle) return NOT_REACHED;
  const { url, kind, detail } = find.obstacle;
  const served = visits.findLast((visit) => visit.url === url)?.served;
  const triedOnce = kind === "error_response" && served?.attempts === 1 && (served.response?.status ?? 0) >= 500;
  return triedOnce ? unmeasured(url, detail) : stopFor(find.obstacle, robots);
}

function addOutcome(log: WalkLog, robots: RobotsFacts): Outcome {
  const obstacle = log.add ? log.add.obstacle : log.find?.obstacle;
  if (obstacle) return stopFor(obstacle, robots);
  return log.add ? (closedVisit(log, "cart", robots) ?? DONE) : NOT_REACHED;
}

function checkoutOutcome(log: WalkLog, robots: RobotsFacts): Outcome {
  if (log.handoff) return DONE;
  const closed = closedVisit(log, "checkout-entry", robots);
  if (closed || !log.checkout) return closed ?? NOT_REACHED;
  return log.checkout.obstacle ? stopFor(log.checkout.obstacle, robots) : DONE;
}

export function stopFor(obstacle: Obstacle, robots: RobotsFacts): Stop {
  if (obstacle.kind === "robots_closed") return skippedForRobots(obstacle.url, robots);
  const rateLimited = obstacle.status === 429 && obstacle.kind !== "challenge";
  if (rateLimited || obstacle.kind === "environment") return unmeasured(obstacle.url, obstacle.detail);
  return { state: "failed", obstacle };
}

/** A page load that the saved robots.txt would have stopped: it was changed after the walk. */
function closedVisit({ visits }: WalkLog, step: StepName, robots: RobotsFacts): Stop | null {
  const loaded = visits.flatMap((visit) =>
    visit.step === step && visit.served ? [visit.served.url, visit.served.final_url] : [],
  );
  const closed = loaded.find((url) => !robots.isAllowed(url));
  return closed ? closedByRobots(closed, robots) : null;
}

function productPage(visit: Visit, readBlob: ReadBlob): ProductPage | null {
  const served = servedPage(visit, readBlob);
  const page = renderedPage(visit, readBlob) ?? served;
  // The served page does not say which of its cards we took.
  return page && { ...page, served: chosenCard(page.page) ? null : (served?.inspection ?? null) };
}

function otherPages(visits: Visit[], product: SeenPage | null, robots: RobotsFacts, readBlob: ReadBlob): SeenPage[] {
  const latest = new Map(visits.filter((visit) => visit.rendered ?? visit.served).map((visit) => [visit.url, visit]));
  return [...latest.values()]
    .filter(
      ({ url, served }) => url !== product?.url && robots.isAllowed(url) && (served?.response?.status ?? 200) < 400,
    )
    .flatMap((visit) => renderedPage(visit, readBlob) ?? servedPage(visit, readBlob) ?? []);
}

function renderedPage({ rendered, url, at }: Visit, readBlob: ReadBlob): SeenPage | null {
  const bytes = rendered && readBlob(rendered);
  return bytes ? seePage(new TextDecoder().decode(bytes), url, at) : null;
}

function servedPage({ served }: Visit, readBlob: ReadBlob): SeenPage | null {
  const answer = served?.response?.body ? savedAnswer(served, readBlob) : null;
  return served && answer ? seeServedPage(served, answer) : null;
}
