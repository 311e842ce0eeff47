import { regrade as regradeFolder } from "@/lib/engine/saved-run";
import type { AuditOptions, DeepOptions, WalkOptions } from "@/lib/local/options";
import { fillOutFolder, prepareOutFolder } from "@/lib/local/out-folder";
import { type LocalEngine, runLocally } from "@/lib/local/run-locally";
import type { RunDocument } from "@/lib/run/document";

export { type RefusalCode, RefusedTarget } from "@/lib/consent/refused-target";
export type { WayIn } from "@/lib/consent/way-in";
export { detectChallenge } from "@/lib/extract/challenge";
export { parsePrice } from "@/lib/extract/price";
export { readProduct } from "@/lib/extract/product";
export { readSitemap } from "@/lib/extract/sitemap";
export { diffRuns as diff, type RunDiff } from "@/lib/report/diff";
export { parseRobots } from "@/lib/robots";
export type { Check } from "@/lib/run/check";
export type { RunProduct as Product } from "@/lib/run/product";
export type { ProgressEvent } from "@/lib/run/vocabulary";
export type { AuditOptions, DeepOptions, RunDocument, WalkOptions };

/** Checks a store over plain HTTP. Rejects with `RefusedTarget` for an address that may not be tested. */
export function scan(url: string, options: AuditOptions = {}): Promise<RunDocument> {
  return audit("scan", url, options);
}

/** Shops a store in Chromium as far as its checkout. The store must be on loopback or in `OWN_STORES`. */
export function walk(url: string, options: WalkOptions = {}): Promise<RunDocument> {
  return audit("walk", url, options);
}

/** Audits a store in seven dimensions, on a seeded sample of its products. It needs the same consent as a walk. */
export function deep(url: string, options: DeepOptions = {}): Promise<RunDocument> {
  return audit("deep", url, options);
}

/** Scores the evidence in a folder that `out` wrote, with no network. */
export async function regrade(folder: string): Promise<RunDocument> {
  return (await regradeFolder(folder)).run;
}

async function audit(engine: LocalEngine, url: string, options: DeepOptions): Promise<RunDocument> {
  await prepareOutFolder(options);
  const result = await runLocally(engine, url, options);
  if (options.out !== undefined) await fillOutFolder(options.out, result, options);
  return result.run;
}
