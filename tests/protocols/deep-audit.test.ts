import { expect, it } from "vitest";
import { runDeep } from "@/lib/engine/deep";
import { runDocumentSchema } from "@/lib/run/document";
import { openStore } from "../support/open-store";
import { localRunOptions } from "../support/run-options";
import { shopifyFeed } from "../support/shopify-feed";
import { merchant } from "./merchant";

const ROBOTS = "User-agent: *\nDisallow: /cart\nDisallow: /checkout\n";
const TOOLS = `<script>document.modelContext?.registerTool({ name: "show_reviews", description: "Reviews", execute() {} });
navigator.modelContext?.provideContext({ tools: [{ name: "search_catalog", description: "Search", execute() {} }] });</script>`;

it("tests the cart of a Shopify-like store through UCP when robots.txt closes it", {
  timeout: 120_000,
}, async (test) => {
  const { log, overrides } = merchant({ transport: "mcp" });
  const routes = { ...overrides.routes, "GET /products.json": shopifyFeed };
  const store = await openStore(test, { robots: ROBOTS, routes, productHead: () => TOOLS });

  const run = runDocumentSchema.parse((await runDeep(store.url, localRunOptions({ effort: "quick" }))).run);

  expect(run.status).toBe("complete");
  expect(run.deep.protocols).toMatchObject([
    { protocol: "UCP", state: "conforms" },
    { protocol: "ACP", state: "not_declared" },
    { protocol: "AP2", state: "not_declared" },
    { protocol: "WebMCP", state: "declared", detail: expect.stringContaining("search_catalog and show_reviews") },
  ]);
  expect(run.live_runs).toMatchObject(Array(2).fill({ driver: "T4", passed: true }));
  expect(log.sessions.map(({ resource }) => resource)).toEqual(["cart", "checkout", "checkout", "cart", "cart"]);
  expect(log.sessions.every(({ isCancelled }) => isCancelled)).toBe(true);
  expect(store.paths().filter((path) => /^\/(cart|checkout)/.test(path))).toEqual([]);
  expect(store.log.orders).toEqual([]);
});
