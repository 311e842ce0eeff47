import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "vitest";
import { plainStore, type StoreDefinition, startStore } from "@/tests/stores/kit";

type Test = Pick<TestContext, "onTestFinished">;

/** The plain store with these changes, closed when the test ends. */
export async function openStore(test: Test, overrides: Partial<StoreDefinition> = {}) {
  const store = await startStore(plainStore(overrides));
  test.onTestFinished(store.close);
  return { ...store, port: Number(new URL(store.url).port), paths: () => store.log.requests.map(({ path }) => path) };
}

export async function temporaryFolder(test: Test) {
  const folder = await mkdtemp(join(tmpdir(), "shopper-test-"));
  test.onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
