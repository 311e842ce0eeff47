import { runWalk } from "@/lib/engine/walk";
import { runDocumentSchema } from "@/lib/run/document";
import { openStore } from "../support/open-store";
import { localRunOptions } from "../support/run-options";
import { shopify } from "./stores/shopify";

export const APRON = "products/linen-apron";

export async function tryStore(test, overrides, { path = APRON, ...options } = {}) {
  const store = await openStore(test, overrides);
  const settings = localRunOptions({ tryRoutes: true, ...options });
  const walked = await runWalk(store.url + path, settings);
  const run = runDocumentSchema.parse(walked.run);
  const called = store.paths().flatMap((each) => /^\/called\?tool=(.*)/.exec(each)?.[1] ?? []);
  const routes = Object.fromEntries(run.routes.map((result) => [result.route, result]));
  return { store, run, evidence: walked.evidence, blobs: settings.blobs, called, ...routes };
}

export async function tryShopify(test, settings = {}, options = {}) {
  const { log, overrides } = shopify(settings);
  const tried = await tryStore(test, overrides, options);
  return { ...tried, endpoint: log, leftOpen: log.sessions.filter(({ isCancelled }) => !isCancelled) };
}
