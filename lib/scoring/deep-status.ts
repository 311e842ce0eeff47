import type { DeepFacts } from "@/lib/checks/deep/facts";
import { liveCoverage, liveCutShort } from "@/lib/checks/deep/live/live-runs";
import { pathOf } from "@/lib/checks/wording";
import type { DeepDetails } from "@/lib/run/deep-document";
import { EFFORTS } from "@/lib/run/deep-vocabulary";
import type { RunDocument } from "@/lib/run/document";
import { isBrowserDriver } from "@/lib/run/live-evidence";

type Standing = Pick<RunDocument, "status" | "incomplete_reason" | "status_detail">;

/** A small catalog lowers what is asked, and so does a listed address that turns out to be no product's. */
function productCoverage({
  evidence: { catalog, sample, effort },
  products,
}: DeepFacts): DeepDetails["coverage"]["products"] {
  const most = EFFORTS[effort].sample;
  if (!catalog || !sample) return { done: 0, asked: most };
  const unopened = sample.filter(({ obstacle }) => obstacle !== null).length;
  const strays = sample.length - products.length - unopened;
  const isWhole = unopened === 0 && products.length > 0 && sample.length >= catalog.products.length - strays;
  const offered = isWhole ? products.length : Math.max(products.length, catalog.products.length - strays);
  return { done: products.length, asked: Math.min(most, offered) };
}

export function coverageOf(facts: DeepFacts): DeepDetails["coverage"] {
  const { models, reviews } = facts.evidence;
  const done = reviews.filter(({ cut_short, products }) => !cut_short && products.some(({ finished }) => finished));
  return {
    products: productCoverage(facts),
    models: { done: done.length, asked: models.length },
    live_runs: liveCoverage(facts.evidence.live),
  };
}

function sampleShortfall(facts: DeepFacts): string | null {
  const { done, asked } = productCoverage(facts);
  const ours = facts.evidence.sample?.find(({ obstacle }) => obstacle?.kind === "environment");
  if (done >= asked || !ours) return null;
  return `We read ${done} of ${asked} products. We could not measure ${pathOf(ours.url)}: ${ours.obstacle?.detail}`;
}

function reviewShortfall({ evidence: { reviews } }: DeepFacts): string | null {
  const silent = reviews.find(({ products }) => products.length > 0 && !products.some(({ finished }) => finished));
  const cut = reviews.find(({ cut_short }) => cut_short)?.cut_short;
  return cut?.detail ?? (silent ? `The model ${silent.model} finished the review of no product.` : null);
}

/** The tasks had only UCP or WebMCP to go by, and neither they nor the trial proved anything there. */
function routesRefused({ evidence: { live } }: DeepFacts, { routes = [] }: RunDocument): string | null {
  const runs = live?.runs ?? [];
  const isIdle = runs.every(({ driver, ending }) => !isBrowserDriver(driver) && ending.kind === "our_limit");
  if (!runs[0] || !isIdle || routes.some(({ outcome }) => outcome === "reached" || outcome === "failed")) return null;
  return `No shopping task could be done. ${runs[0].ending.detail}`;
}

/** Complete only when its walk is, and nothing on our side cut the rest short. What the store stopped is a result. */
export function deepStanding(facts: DeepFacts, walk: RunDocument): Standing {
  const { abort } = facts.evidence;
  if (abort) return { status: "incomplete", incomplete_reason: abort.reason, status_detail: abort.detail };
  const { status, incomplete_reason, status_detail } = walk;
  if (status !== "complete") return { status, incomplete_reason, status_detail };
  const shortfall =
    sampleShortfall(facts) ?? liveCutShort(facts.evidence.live) ?? routesRefused(facts, walk) ?? reviewShortfall(facts);
  return { status: shortfall ? "partial" : "complete", incomplete_reason: null, status_detail: shortfall };
}
