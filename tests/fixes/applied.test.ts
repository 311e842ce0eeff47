import { describe, expect, it } from "vitest";
import { runScan } from "@/lib/engine/scan";
import { runWalk } from "@/lib/engine/walk";
import { fixCards } from "@/lib/report";
import { OUR_TOKEN, parseRobots } from "@/lib/robots";
import { notFound, text, xml } from "@/tests/stores/kit";
import { openStore } from "@/tests/support/open-store";
import { localRunOptions, resultsOf } from "@/tests/support/run-options";

const ROBOTS = `User-agent: *
Disallow: /admin
Disallow: /cart
Disallow: /checkout

User-agent: GPTBot
User-agent: ClaudeBot
User-agent: PerplexityBot
Disallow: /
`;
const OWNER_ANSWERS = {
  FILL_IN_CURRENCY: "USD",
  FILL_IN_IMAGE_URL: "https://shop.example/mug.jpg",
  FILL_IN_SUMMARY: "Kitchen goods that last.",
};

/** A store with every defect that has a generated fix, and an owner who pastes what the card gives. */
async function brokenStore(test, robotsAtFirst = ROBOTS) {
  const pasted = { robots: robotsAtFirst, heads: new Map() };
  const store = await openStore(test, {
    robots: pasted.robots,
    productHead: ({ slug }) => pasted.heads.get(`/products/${slug}`) ?? "",
    routes: { "GET /llms.txt": () => notFound(), "GET /sitemap.xml": () => notFound() },
  });
  function paste({ kind, content, fill_in }, productUrl) {
    const filled = fill_in.reduce((draft, { marker }) => draft.replace(marker, OWNER_ANSWERS[marker]), content);
    expect(filled).not.toMatch(/FILL_IN|undefined/);
    if (kind === "robots-txt") {
      pasted.robots += filled;
      store.change({ robots: pasted.robots });
    } else if (kind === "llms-txt") store.change({ routes: { "GET /llms.txt": () => text(filled) } });
    else if (kind === "sitemap") store.change({ routes: { "GET /sitemap.xml": () => xml(filled) } });
    else
      pasted.heads.set(new URL(productUrl).pathname, (pasted.heads.get(new URL(productUrl).pathname) ?? "") + filled);
  }
  return { store, paste, robots: () => parseRobots(pasted.robots) };
}

/** Applies the cards one by one, auditing again after each. */
async function applyInTurn(audit, { store, paste }, cardIds) {
  let { run } = await audit(store.url, localRunOptions());
  for (const id of cardIds) {
    const card = fixCards(run).find((candidate) => candidate.id === id);
    expect(card.fixes, id).toHaveLength(1);
    paste(card.fixes[0], run.product?.url);
    const after = (await audit(store.url, localRunOptions())).run;
    for (const check of card.checks) expect(resultsOf(after)[check.id], check.id).toBe("pass");
    expect(after.overall_score - run.overall_score, id).toBeCloseTo(card.points, 5);
    run = after;
  }
  return run;
}

describe.concurrent("a pasted fix passes its checks and wins the points on its card", () => {
  it("in a walk", async (test) => {
    const broken = await brokenStore(test);
    const cards = [
      "add-product-markup",
      "add-open-graph",
      "publish-llms-txt",
      "publish-sitemap",
      "admit-search-bots",
      "open-cart",
    ];
    const run = await applyInTurn(runWalk, broken, cards);
    expect(run).toMatchObject({ overall_score: 100, journey: { reached: "checkout" } });
    expect([broken.store.log.adds.length, broken.store.log.orders]).toEqual([1, []]);
  });

  it("in a scan, and the robots.txt changes open nothing else", async (test) => {
    const broken = await brokenStore(test);
    const cards = [
      "open-cart",
      "admit-search-bots",
      "admit-shopping-agents",
      "publish-sitemap",
      "publish-llms-txt",
      "add-product-markup",
    ];
    expect((await applyInTurn(runScan, broken, cards)).overall_score).toBe(100);
    const paths = ["/", "/products/oak-board", "/cart", "/checkout", "/admin", "/cartons"];
    const openTo = (bot) => paths.filter((path) => broken.robots().isAllowed(bot, path));
    for (const bot of [OUR_TOKEN, "Claude-User"]) expect(openTo(bot)).toEqual(paths.slice(0, 4));
    for (const bot of ["PerplexityBot", "Claude-SearchBot", "Googlebot"])
      expect(openTo(bot)).toEqual(paths.slice(0, 2));
    for (const bot of ["GPTBot", "ClaudeBot"]) expect(openTo(bot)).toEqual([]);
  });

  it("where every product was closed to us, it wins at most what the card says", async (test) => {
    const { store, paste } = await brokenStore(test, "User-agent: *\nDisallow: /products/\n");
    const { run } = await runScan(store.url, localRunOptions());
    const card = fixCards(run).find(({ id }) => id === "admit-our-shopper");
    paste(card.fixes[0]);
    const after = (await runScan(store.url, localRunOptions())).run;
    expect(resultsOf(after)).toMatchObject({ citation_fetchers_allowed: "pass", product_page_found: "pass" });
    expect(card.upTo).toBe(true);
    expect(after.overall_score - run.overall_score).toBeLessThanOrEqual(card.points);
  });
});
