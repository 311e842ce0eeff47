import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { bundledChromium } from "@/lib/shopper/bundled-chromium";
import { plainStore, startStore } from "@/tests/stores/kit";
import type { Figure } from "./figure";
import { medianCosts } from "./support/process-cost";
import { hasReferenceStores, startReferenceStore } from "./support/reference-stores";

const exec = promisify(execFile);
const LIGHTHOUSE = "lighthouse@12.8.2";
const CLI = resolve("dist/cli.js");
const SCRIPT = resolve("bench/support/known-selectors.mjs");
/** Lighthouse's browser can resolve no name, so it reaches nothing but the store. */
const LIGHTHOUSE_BROWSER = `--headless --no-sandbox --disable-background-networking --disable-component-update --disable-sync --disable-quic --host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"`;

const PLAIN_STORE = ['a[href^="/products/"]', "text=Add to cart", 'a[href="/checkout"]', "input[type=email]"];
const EXPRESS_CART = [
  'a[href^="/product/"]',
  ".product-add-to-cart",
  "#cart-count:text('1')",
  'a[href="/checkout/information"]:visible',
  "#shipEmail",
];

async function compare(
  label: string,
  url: string,
  selectors: string[],
  lighthouse: string,
  browser: string,
): Promise<Figure[]> {
  const [walk, script] = await medianCosts(21, [
    [CLI, "walk", url, "--json"],
    [SCRIPT, browser, url, ...selectors],
  ]);
  const quietly = ["--quiet", "--no-enable-error-reporting", "--output=json", "--output-path=/dev/null"];
  const [audit] = await medianCosts(3, [[lighthouse, url, ...quietly, `--chrome-flags=${LIGHTHOUSE_BROWSER}`]]);
  const against = (other: number): string =>
    `${(walk.ms / other).toFixed(2)} (${Math.round(walk.ms)} ms against ${Math.round(other)} ms)`;
  return [
    {
      measure: `a walk of ${label} against a script that knows it`,
      value: against(script.ms),
      target: "at most 1.5",
      met: walk.ms <= 1.5 * script.ms,
    },
    {
      measure: `a walk of ${label} against Lighthouse on its home page`,
      value: against(audit.ms),
      target: "under 1",
      met: walk.ms < audit.ms,
    },
  ];
}

export async function run(): Promise<Figure[]> {
  const browser = process.env.CHROMIUM_PATH ?? (await bundledChromium())?.executablePath;
  if (!browser) return [{ measure: "a walk's speed", value: "skipped: set CHROMIUM_PATH" }];
  process.env.CHROME_PATH = browser;
  const folder = await mkdtemp(join(tmpdir(), "walk-peer-"));
  const plain = await startStore(plainStore());
  const real = hasReferenceStores ? await startReferenceStore("expresscart", false) : null;
  try {
    await exec("npm", ["run", "build:package"]);
    await writeFile(join(folder, "package.json"), "{}");
    await exec("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", LIGHTHOUSE], { cwd: folder });
    const lighthouse = join(folder, "node_modules/lighthouse/cli/index.js");
    return [
      ...(await compare("a plain store", plain.url, PLAIN_STORE, lighthouse, browser)),
      ...(real ? await compare("expressCart", real.url, EXPRESS_CART, lighthouse, browser) : []),
    ];
  } finally {
    await Promise.all([plain.close(), real?.stop(), rm(folder, { recursive: true, force: true })]);
  }
}
