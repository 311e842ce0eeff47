import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, type TestContext } from "vitest";
import { regrade, scan } from "@/lib/index";
import { openStore, temporaryFolder } from "../support/open-store";
import { resultsOf } from "../support/run-options";

async function savedScan(test: TestContext) {
  const [store, out] = [await openStore(test), await temporaryFolder(test)];
  const run = await scan(store.url, { out });
  await store.close();
  const evidence = JSON.parse(await readFile(join(out, "evidence.json"), "utf8"));
  return { run, out, robotsFile: join(out, "blobs", evidence.robots[0].response.body) };
}

it("regrades to the same document with the store gone and run.json deleted", async (test) => {
  const { run, out } = await savedScan(test);
  expect(JSON.parse(await readFile(join(out, "run.json"), "utf8"))).toEqual(run);
  await rm(join(out, "run.json"));
  expect(await regrade(out)).toEqual(run);
});

it("changes its verdict when the saved robots.txt is edited", async (test) => {
  const { out, robotsFile } = await savedScan(test);
  await writeFile(robotsFile, "User-agent: *\nDisallow: /checkout\n");
  expect(resultsOf(await regrade(out)).cart_path_open).toBe("blocked_by_robots_policy");
});

it("refuses damaged evidence instead of grading it", async (test) => {
  const { out, robotsFile } = await savedScan(test);
  await rm(robotsFile);
  await expect(regrade(out)).rejects.toThrow(/is missing/);
  await writeFile(join(out, "evidence.json"), '{"format": 99}');
  await expect(regrade(out)).rejects.toThrow(/is not a run's evidence/);
  await writeFile(join(out, "evidence.json"), "{");
  await expect(regrade(out)).rejects.toThrow(/not valid JSON/);
});
