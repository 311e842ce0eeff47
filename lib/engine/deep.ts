import { Budget } from "@/lib/agent/models/budget";
import { type Page, parsePage } from "@/lib/extract/page";
import { throughProfile } from "@/lib/net/network-profile";
import { catalogSchema } from "@/lib/run/deep-catalog";
import { type DeepParts, emptyDeepParts, topicPageSchema } from "@/lib/run/deep-evidence";
import { DEFAULT_SEED, EFFORTS } from "@/lib/run/deep-vocabulary";
import { type Abort, type DeepEvidence, type WalkEvidence, walkEvidenceSchema } from "@/lib/run/evidence";
import type { Visit } from "@/lib/run/walk-evidence";
import { abortFor } from "./aborts";
import { type Audit, part } from "./deep/audit";
import { gatherCatalog } from "./deep/catalog";
import { PageReader } from "./deep/reader";
import { gatherReviews } from "./deep/reviews";
import { gatherSample, productsOf } from "./deep/sample";
import { gatherTopicPages } from "./deep/topic-pages";
import { concludeRun } from "./judge-saved";
import { gatherLive } from "./live/gather";
import type { RunOptions, RunResult } from "./options";
import { gatherProtocols } from "./protocols/gather";
import { openSession } from "./session";
import { enterStorefrontPassword } from "./storefront-password";
import { withTimeLimit } from "./time-limit";
import { gatherWalk } from "./walk";

const DEEP_LIMIT_MS = 30 * 60_000;

/** A walk, a sample of the catalog, protocols, live tasks and a review. Throws `RefusedTarget` without consent. */
export async function runDeep(url: string, options: RunOptions): Promise<RunResult> {
  // All of it goes one way, since a store may show each country prices of its own.
  const routed = { ...options, network: throughProfile(options.network, options.networkProfile) };
  const evidence = await withTimeLimit("a deep audit", DEEP_LIMIT_MS, routed, (limited) => gatherDeep(url, limited));
  return concludeRun(evidence, options.blobs, options.wayIn);
}

async function gatherDeep(url: string, options: RunOptions): Promise<DeepEvidence> {
  const { seed = DEFAULT_SEED, effort = "standard", models = [] } = options;
  const parts = emptyDeepParts({ seed, effort, models: models.map(({ label }) => label) });
  const session = await openSession(url, "deep", options);
  try {
    const walk = await walkPart(url, options);
    const budget = new Budget({ turns: Number.POSITIVE_INFINITY, usd: EFFORTS[effort].usd, ms: DEEP_LIMIT_MS });
    const abort = walk.abort ?? (await goDeeper({ session, options, walk, seed, effort, budget }, parts));
    session.progress("score", "Scoring what was found");
    const base = session.baseEvidence({ home_url: walk.home_url, files: walk.files, abort });
    // An audit that was resumed began with its walk.
    const { started_at } = walk;
    const timing = { started_at, duration_ms: Date.now() - Date.parse(started_at) };
    const robots = [...new Map([...walk.robots, ...base.robots].map((file) => [file.url, file])).values()];
    return { ...base, ...timing, robots, engine: "deep", walk, ...parts };
  } finally {
    await session.close();
  }
}

/** A walk that was cut off is not kept, so that the next attempt walks again. */
async function walkPart(url: string, options: RunOptions): Promise<WalkEvidence> {
  const saved = walkEvidenceSchema.safeParse(await options.parts?.load("walk"));
  if (saved.success) return saved.data;
  const onProgress: RunOptions["onProgress"] = (event) => event.step !== "score" && options.onProgress?.(event);
  const walk = await gatherWalk(url, { ...options, tryRoutes: true, onProgress });
  if (!walk.abort && !options.signal?.aborted) await options.parts?.save("walk", walk);
  return walk;
}

async function goDeeper(audit: Audit, parts: DeepParts): Promise<Abort | null> {
  try {
    if (audit.walk.log.visits.length === 0) return null;
    await enterStorefrontPassword(audit.session);
    await readStore(audit, parts);
    parts.protocols = await gatherProtocols(audit, productsOf(parts.sample ?? []));
    parts.live = await gatherLive(audit, parts);
    parts.reviews = await gatherReviews(audit, parts);
    return null;
  } catch (error) {
    return abortFor(error, audit.session.signal);
  }
}

async function readStore(audit: Audit, parts: DeepParts): Promise<void> {
  const { session, options, walk } = audit;
  const reader = new PageReader(session, options.chromiumPath);
  const drawn = (visits: readonly (Visit | null)[]): Promise<Page[]> => pagesOf(audit, visits);
  const shopping = walk.log.visits.filter(({ step }) => step === "find" || step === "read");
  try {
    const catalog = await part(audit, "catalog", catalogSchema, async () =>
      gatherCatalog(audit, reader, await drawn(shopping)),
    );
    parts.catalog = catalog;
    parts.sample = [];
    await gatherSample(audit, reader, catalog, parts.sample);
    const visits = [...walk.log.visits, ...parts.sample.map(({ visit }) => visit)];
    parts.topic_pages = await part(audit, "topic-pages", topicPageSchema.array(), async () =>
      gatherTopicPages(session, reader, await drawn(visits)),
    );
  } finally {
    await reader.close();
  }
}

async function pagesOf({ session }: Audit, visits: readonly (Visit | null)[]): Promise<Page[]> {
  const pages = visits.map(async (visit) => {
    const html = visit?.rendered && (await session.blobs.get(visit.rendered));
    return html ? [parsePage(new TextDecoder().decode(html), visit.url)] : [];
  });
  return (await Promise.all(pages)).flat();
}
