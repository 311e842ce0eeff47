import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { shopify } from "@/tests/routes/stores/shopify";
import { plainStore, startStore } from "@/tests/stores/kit";
import type { Figure } from "./figure";
import { medianCosts } from "./support/process-cost";

const exec = promisify(execFile);
const CLI = resolve("dist/cli.js");

async function compare(label: string, settings: { robots?: string }): Promise<Figure> {
  const store = await startStore(plainStore(shopify(settings).overrides));
  try {
    const walk = [CLI, "walk", store.url, "--json"];
    const { routes } = JSON.parse((await exec(process.execPath, [...walk, "--try-routes"])).stdout);
    if (routes.some(({ outcome }) => outcome !== "reached")) throw new Error(`A route was not reached ${label}.`);
    const [plain, tried] = await medianCosts(7, [walk, [...walk, "--try-routes"]]);
    return {
      measure: `a walk with a trial against one without, ${label}`,
      value: `${(tried.ms / plain.ms).toFixed(2)} (${Math.round(tried.ms)} ms against ${Math.round(plain.ms)} ms)`,
      target: "at most 1.5",
      met: tried.ms <= 1.5 * plain.ms,
    };
  } finally {
    await store.close();
  }
}

export async function run(): Promise<Figure[]> {
  await exec("npm", ["run", "build:package"]);
  return [await compare("on the stand-in for Shopify", {}), await compare("with its cart open", { robots: "" })];
}
