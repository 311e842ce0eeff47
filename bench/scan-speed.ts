import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { plainStore, startStore } from "@/tests/stores/kit";
import type { Figure } from "./figure";
import { storeAtScale } from "./support/large-store";
import { medianCosts } from "./support/process-cost";

const exec = promisify(execFile);
const PEER = "@vercel/agent-readability";
const CLI = resolve("dist/cli.js");

/** The peer fetches only the address it is given and what that store's files list, which here is all on loopback. */
async function againstPeer(): Promise<Figure> {
  const folder = await mkdtemp(join(tmpdir(), "scan-peer-"));
  const store = await startStore(plainStore({ latencyMs: 100 }));
  try {
    await writeFile(join(folder, "package.json"), "{}");
    await exec("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", `${PEER}@0.7.0`], { cwd: folder });
    const peer = join(folder, "node_modules", PEER, "dist/cli/index.cjs");
    const [ours, theirs] = await medianCosts(9, [
      [CLI, "scan", store.url, "--json"],
      [peer, "audit", store.url, "--json"],
    ]);
    const ratio = ours.ms / theirs.ms;
    return {
      measure: `a scan's time against ${PEER} 0.7.0, with 100 ms added to each response`,
      value: `${ratio.toFixed(2)} (${Math.round(ours.ms)} ms against ${Math.round(theirs.ms)} ms)`,
      target: "at most 0.7",
      met: ratio <= 0.7,
    };
  } finally {
    await Promise.all([store.close(), rm(folder, { recursive: true, force: true })]);
  }
}

async function atTenTimesTheSize(): Promise<Figure[]> {
  const stores = [await startStore(storeAtScale(1)), await startStore(storeAtScale(10))];
  try {
    const [usual, large] = await medianCosts(
      3,
      stores.map(({ url }) => [CLI, "scan", url, "--json", "--min-score", "100"]),
    );
    return [
      {
        measure: "a scan's time when pages, robots.txt and sitemap are ten times the size",
        value: `${(large.ms / usual.ms).toFixed(1)} times (${Math.round(large.ms)} ms against ${Math.round(usual.ms)} ms)`,
        target: "at most 10 times",
        met: large.ms <= 10 * usual.ms,
      },
      {
        measure: "its peak memory at that size",
        value: `${Math.round(large.megabytes)} MB (${Math.round(usual.megabytes)} MB at the usual size)`,
        target: "under 200 MB",
        met: large.megabytes < 200,
      },
    ];
  } finally {
    await Promise.all(stores.map((store) => store.close()));
  }
}

export async function run(): Promise<Figure[]> {
  await exec("npm", ["run", "build:package"]);
  return [await againstPeer(), ...(await atTenTimesTheSize())];
}
