import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { closeDatabase, db } from "@/lib/service/database/client";
import { loadSettings } from "@/lib/service/settings";
import { MINUTE, SECOND } from "@/lib/service/time";
import { queueRun } from "@/tests/platform/runs";
import { plainStore, startStore } from "@/tests/stores/kit";
import { requireBuild } from "@/tests/support/app";
import { startWorkerProcess } from "@/tests/support/processes";
import { eventually } from "@/tests/support/programs";
import type { Figure } from "./figure";
import { copyTracedFiles, startFunction } from "./support/function-host";
import { storeAtScale, storeWithBrokenMarkup } from "./support/large-store";
import { percentile, type Stage, staged } from "./support/stage";

/** Scans an address to its end, and gives the run's status. */
type Scan = (url: string) => Promise<string | null>;
type Stores = Record<"ordinary" | "large" | "huge" | "broken" | "veryBroken", string>;

const throughQueue: Scan = async (url) => {
  const { id } = await queueRun({ url });
  return (await eventually(() => db().run.findFirst({ where: { id, state: "finished" } }), 5 * MINUTE, 25)).status;
};

async function timed(scan: Scan, url: string): Promise<number> {
  const start = performance.now();
  const status = await scan(url);
  if (status !== "complete") throw new Error(`The scan of ${url} ended as ${status}.`);
  return performance.now() - start;
}

async function besideHugePages(host: string, scan: Scan, stores: Stores): Promise<Figure> {
  const alone: number[] = [];
  while (alone.length < 9) alone.push(await timed(scan, stores.ordinary));
  let hugeMs = 0;
  const huge = timed(scan, stores.huge).then((ms) => (hugeMs = ms));
  huge.catch(() => (hugeMs = -1));
  const beside: number[] = [];
  while (hugeMs === 0) beside.push(await timed(scan, stores.ordinary));
  await huge;
  // As many again alone: their slowest shows what the machine's other work does to a scan.
  while (alone.length < beside.length) alone.push(await timed(scan, stores.ordinary));
  const [usual, slowest] = [percentile(alone, 0.5), Math.max(...beside)];
  const times = (ms: number): string => (ms / usual).toFixed(1);
  return {
    measure: `${host}: the slowest of ${beside.length} ordinary scans while 13 MB pages are scanned`,
    value: `${times(slowest)} times the usual ${Math.round(usual)} ms (median ${times(percentile(beside, 0.5))}; the slowest alone ${times(Math.max(...alone))}); the large scan took ${Math.round(hugeMs / SECOND)} s`,
    target: "at most 3 times",
    met: slowest <= 3 * usual,
  };
}

/** How far a process's resident memory rises during `work`, by Linux's own high-water mark. */
async function riseDuring(pid: number, work: () => Promise<number>): Promise<{ ms: number; megabytes: number }> {
  const peak = (): number => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  await sleep(3 * SECOND);
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  const idle = peak();
  return { ms: await work(), megabytes: Math.round(peak() - idle) };
}

async function inWorker(stage: Stage, env: Record<string, string>, stores: Stores): Promise<Figure[]> {
  const settings = { ...env, AUTH_SECRET: "a".repeat(32), WORKER_BROWSERS: "0" };
  loadSettings(settings);
  const worker = stage.keep(startWorkerProcess(settings));
  await worker.ready;
  await timed(throughQueue, stores.ordinary);
  const cost = (url: string): ReturnType<typeof riseDuring> =>
    riseDuring(worker.child.pid, () => timed(throughQueue, url));
  const [large, broken, veryBroken] = [
    await cost(stores.large),
    await cost(stores.broken),
    await cost(stores.veryBroken),
  ];
  const memory = (what: string, { megabytes }: typeof large): Figure => ({
    measure: `a worker's memory above idle for ${what}`,
    value: `${megabytes} MB`,
    target: "under 200 MB",
    met: megabytes < 200,
  });
  const beside = await besideHugePages("a worker", throughQueue, stores);
  await worker.close();
  return [
    beside,
    memory("pages of 3 MB", large),
    memory("pages with 30 broken JSON-LD blocks of 90 KB", veryBroken),
    {
      measure: "that scan's time against one with 3 such blocks",
      value: `${(veryBroken.ms / broken.ms).toFixed(1)} times (${Math.round(veryBroken.ms)} ms)`,
      target: "at most 10 times",
      met: veryBroken.ms <= 10 * broken.ms,
    },
  ];
}

async function inFunction(stage: Stage, env: Record<string, string>, stores: Stores): Promise<Figure> {
  await requireBuild();
  const folder = stage.folder();
  copyTracedFiles(folder);
  await startFunction(stage, folder, env);
  return besideHugePages("the built function", throughQueue, stores);
}

async function inPackage(stores: Stores): Promise<Figure> {
  await promisify(execFile)("npm", ["run", "build:package"]);
  const { scan } = await import(new URL("../dist/index.js", import.meta.url).href);
  return besideHugePages("the package", async (url) => (await scan(url)).status, stores);
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    const start = async (definition: Parameters<typeof startStore>[0]): Promise<string> =>
      stage.keep(await startStore(definition)).url;
    const stores = {
      ordinary: await start(plainStore({ latencyMs: 100 })),
      large: await start(storeAtScale(10)),
      huge: await start(storeAtScale(44)),
      broken: await start(storeWithBrokenMarkup(3)),
      veryBroken: await start(storeWithBrokenMarkup(30)),
    };
    for (const path of ["/", "/sitemap.xml"]) await (await fetch(new URL(path, stores.huge))).arrayBuffer();
    const OWN_STORES = Object.values(stores)
      .map((url) => new URL(url).host)
      .join(",");
    const env = { DATABASE_URL: (await stage.database()).url, OWN_STORES, LEASE_SECONDS: "3" };
    stage.keep({ close: closeDatabase });
    const figures = [
      ...(await inWorker(stage, env, stores)),
      await inFunction(stage, env, stores),
      await inPackage(stores),
    ];
    const lost = await db().run.count({ where: { attempt: { gt: 1 } } });
    return [...figures, { measure: "leases of 3 s that were lost", value: `${lost}`, target: "none", met: lost === 0 }];
  });
}
