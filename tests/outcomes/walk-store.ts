import { expect } from "vitest";
import { runWalk } from "@/lib/engine/walk";
import { runDocumentSchema } from "@/lib/run/document";
import { openStore } from "@/tests/support/open-store";
import { localRunOptions, resultsOf } from "@/tests/support/run-options";

/** Walks the plain store, with these changes, in real Chromium. No outcome excuses an order or a sign-in. */
export async function walkStore(test, overrides = {}, optionOverrides = {}) {
  const store = await openStore(test, overrides);
  const options = localRunOptions(optionOverrides);
  const { run, evidence } = await runWalk(store.url, options);
  expect([...store.log.orders, ...store.log.signIns]).toEqual([]);
  return { store, run: runDocumentSchema.parse(run), results: resultsOf(run), evidence, blobs: options.blobs };
}

export const PURCHASE_CHECKS = ["add_to_cart_succeeds", "checkout_navigation_reached", "journey_uninterrupted"];
export const isPurchasePath = (path) => /^\/(cart|checkout)/.test(path);
