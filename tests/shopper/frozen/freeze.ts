import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { openSession } from "@/lib/engine/session";
import { look } from "@/lib/shopper/browser/eyes";
import { openGuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { goTo } from "@/lib/shopper/browser/hands";
import { html, startStore } from "@/tests/stores/kit";
import { localRunOptions } from "@/tests/support/run-options";
import { PAGES } from "./pages";

let shown = "";
const store = await startStore({ products: [], currency: "USD", robots: null, routes: { "*": () => html(shown) } });
const session = await openSession(store.url, "walk", localRunOptions());
const browser = await openGuardedBrowser(session);
const frozen = {};
for (const [name, [path, markup]] of Object.entries(PAGES)) {
  shown = markup;
  await goTo(browser, store.origin + path);
  frozen[name] = { markup, snapshot: (await look(browser)).snapshot };
}
await Promise.all([browser.close(), session.close(), store.close()]);
const json = JSON.stringify(frozen).replaceAll(store.origin, "https://shop.example");
writeFileSync(new URL("snapshots.json.gz", import.meta.url), gzipSync(json));
