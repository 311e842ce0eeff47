import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { bundleCode } from "@/scripts/package/bundle";
import { plainStore, startStore } from "@/tests/stores/kit";
import { isolatedEnv } from "@/tests/support/processes";
import type { Figure } from "./figure";
import { staged } from "./support/stage";

const STORES = 20;
const LATENCY_MS = 100;
const UNFINISHED = 3;

function timed(cli: string, args: string[]): Promise<{ ms: number; status: number | null; stdout: string }> {
  const began = performance.now();
  return new Promise((done) => {
    const child = execFile(process.execPath, [cli, ...args], { env: isolatedEnv({}) }, (_error, stdout) =>
      done({ ms: performance.now() - began, status: child.exitCode, stdout }),
    );
  });
}

async function compare(cli: string, engine: string, list: string, urls: string[]): Promise<Figure[]> {
  const together = await timed(cli, [engine, "--stores", list]);
  let apartMs = 0;
  for (const url of urls) apartMs += (await timed(cli, [engine, url])).ms;
  const rows = urls.filter((url) => together.stdout.includes(url)).length;
  const ratio = together.ms / apartMs;
  return [
    {
      measure: `${engine} --stores`,
      value: `${rows} stores in the table, exit status ${together.status}`,
      target: `${STORES} and ${UNFINISHED}`,
      met: rows === STORES && together.status === UNFINISHED,
    },
    {
      measure: "its time against one by one",
      value: `${ratio.toFixed(2)} (${(together.ms / 1000).toFixed(1)} against ${(apartMs / 1000).toFixed(1)} s)`,
      target: "at most 0.7",
      met: ratio <= 0.7,
    },
  ];
}

/** Twenty stores, one of them dead, in a CSV as Excel saves it in Europe. */
export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    // Beside its dependencies.
    mkdirSync("node_modules/.cache", { recursive: true });
    const built = mkdtempSync(resolve("node_modules/.cache/command-"));
    stage.keep({ close: () => rmSync(built, { recursive: true }) });
    await bundleCode(built);
    writeFileSync(join(built, "package.json"), '{"type": "module"}');
    const stores = await Promise.all(
      Array.from({ length: STORES }, () => startStore(plainStore({ latencyMs: LATENCY_MS })).then(stage.keep)),
    );
    await stores[7]?.close();
    const urls = stores.map(({ url }) => url);
    const list = join(built, "stores.csv");
    writeFileSync(
      list,
      `\ufeffClient;URL;Device\r\n${urls.map((url, index) => `"Client; ${index}";${url};\r\n`).join("")};;\r\n`,
    );
    const cli = join(built, "cli.js");
    return [...(await compare(cli, "scan", list, urls)), ...(await compare(cli, "walk", list, urls))];
  });
}
