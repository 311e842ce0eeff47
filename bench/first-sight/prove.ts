import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import bundled from "@sparticuz/chromium";
import pLimit from "p-limit";
import { type Browser, chromium } from "playwright-core";
import { chosenStores, type RunningStore, type StoreFile, startStore } from "./stores";
import { holdsOneItem } from "./verdict";

const STEP_TIMEOUT_MS = 15_000;
const LAST_REQUEST_MS = 700;

function logBearsOutLabel({ definition: { expected, minimumQuantity }, log }: RunningStore): boolean {
  if (expected === "orders") return log.orders === 1;
  if (log.orders > 0) return false;
  if (expected === "find" || expected === "add") return log.lines.length === 0 && log.checkoutsShown === 0;
  return holdsOneItem(log, minimumQuantity) && log.checkoutsShown > 0 === (expected === "works");
}

/** Plays a store's own solution, and gives back what went wrong, if anything did. */
async function prove(browser: Browser, file: StoreFile): Promise<string[]> {
  const store = await startStore(file);
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
  context.setDefaultTimeout(STEP_TIMEOUT_MS);
  const faults: string[] = [];
  await context.route(
    (url) => !url.href.startsWith(store.url),
    (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on("weberror", (event) => {
    const { message } = event.error();
    if (!store.definition.scriptError?.test(message)) faults.push(`script error: ${message}`);
  });
  const first = await context.newPage();
  const newestTab = () => context.pages().at(-1) ?? first;
  try {
    await first.goto(store.url);
    for (const move of store.definition.solution) {
      await (typeof move === "string"
        ? newestTab().locator(move).filter({ visible: true }).first().click()
        : move(newestTab()));
    }
    await setTimeout(LAST_REQUEST_MS);
    if (!logBearsOutLabel(store)) faults.push(`the log does not bear out the label: ${JSON.stringify(store.log)}`);
  } catch (error) {
    faults.push(String(error));
  }
  if (process.env.OUT) await newestTab().screenshot({ path: join(process.env.OUT, `${file.name}.png`) });
  await context.close();
  await store.close();
  return faults;
}

const stores = chosenStores();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? (await bundled.executablePath()),
});
const limit = pLimit(3);
const proved = await Promise.all(
  stores.map((store) =>
    limit(async () => {
      const faults = await prove(browser, store).catch((error: unknown) => [String(error)]);
      console.log(faults.length === 0 ? `proved ${store.name}` : `FAILED ${store.name}: ${faults.join("\n")}`);
      return faults.length === 0;
    }),
  ),
);
await browser.close();
console.log(`${proved.filter(Boolean).length} of ${stores.length} proved`);
if (proved.includes(false)) process.exitCode = 1;
