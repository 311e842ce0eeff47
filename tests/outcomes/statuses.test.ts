import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CONSENT_WITHDRAWN } from "@/lib/engine/options";
import { regrade, saveRun } from "@/lib/engine/saved-run";
import { runWalk } from "@/lib/engine/walk";
import { headline } from "@/lib/report";
import { hang, redirect, text } from "@/tests/stores/kit";
import { openStore, temporaryFolder } from "@/tests/support/open-store";
import { localRunOptions, resultsOf } from "@/tests/support/run-options";
import { isPurchasePath, PURCHASE_CHECKS, walkStore } from "./walk-store";

function expectUngraded(run, status, reason) {
  expect(run).toMatchObject({
    status,
    incomplete_reason: reason,
    overall_score: null,
    grade: null,
    store_caused_stop: false,
  });
  expect(run.checks.filter(({ result }) => result === "fail")).toEqual([]);
}

describe.concurrent("complete", () => {
  it("a healthy store scores 100, and its saved evidence can be judged again", async (test) => {
    const { store, run, evidence, blobs } = await walkStore(test);
    expect(run).toMatchObject({
      status: "complete",
      overall_score: 100,
      journey: { reached: "checkout", stopped_by: "none" },
    });
    expect([store.log.adds.length, store.log.checkoutsShown.length]).toEqual([1, 1]);
    expect(run.product.url).toBe(`${store.origin}/products/${store.log.adds[0].product}`);
    expect(Object.values(run.step_timing).map(({ ready_ms }) => typeof ready_ms)).toEqual(Array(4).fill("number"));
    expect(headline(run)).toContain("reached your checkout");

    const folder = await temporaryFolder(test);
    await saveRun(folder, { run, evidence }, blobs);
    await rm(join(folder, "run.json"));
    const requests = store.log.requests.length;
    expect((await regrade(folder)).run).toEqual(run);

    await writeFile(join(folder, "blobs", evidence.robots[0].response.body), "User-agent: *\nDisallow: /cart\n");
    const edited = (await regrade(folder)).run;
    expect([edited.overall_score, resultsOf(edited).add_to_cart_succeeds]).toEqual([75, "blocked_by_robots_policy"]);
    expect(store.log.requests).toHaveLength(requests);
  });

  it("a cart that robots.txt closes is graded, and never opened", async (test) => {
    const { store, run, results } = await walkStore(test, { robots: "User-agent: *\nDisallow: /checkout\n" });
    expect(run).toMatchObject({ status: "complete", overall_score: 75, journey: { reached: "product" } });
    expect(PURCHASE_CHECKS.map((id) => results[id])).toEqual(Array(3).fill("blocked_by_robots_policy"));
    expect(store.paths().filter(isPurchasePath)).toEqual([]);
  });

  it.for([
    ["/", /^\/robots\.txt$/],
    ["/products/", /^(?!\/products\/)/],
  ])("robots.txt closing %s to us is the store's stop", async ([closed, mayAsk], test) => {
    const { store, run, results } = await walkStore(test, {
      robots: `User-agent: AIStoreShopperCheck\nDisallow: ${closed}\n`,
    });
    expect(run).toMatchObject({ status: "complete", store_caused_stop: true, tested_sections: ["bot_config"] });
    expect(results).toMatchObject({ citation_fetchers_allowed: "fail", training_crawlers_reported: "fail" });
    expect(store.paths().filter((path) => !mayAsk.test(path))).toEqual([]);
  });
});

describe.concurrent("partial", () => {
  it("robots.txt answers 503", async (test) => {
    const { store, run, results } = await walkStore(test, { routes: { "/robots.txt": () => text("Down", 503) } });
    expectUngraded(run, "partial", null);
    expect(results).toMatchObject({
      citation_fetchers_allowed: "environment",
      training_crawlers_reported: "environment",
    });
    expect(new Set(store.paths())).toEqual(new Set(["/robots.txt"]));
  });

  it("the checkout answers a bare 429", async (test) => {
    const { store, run, results } = await walkStore(test, {
      routes: { "GET /checkout": () => text("Slow down", 429) },
    });
    expectUngraded(run, "partial", null);
    expect(results).toMatchObject({ add_to_cart_succeeds: "pass", checkout_navigation_reached: "environment" });
    expect(store.log.adds).toHaveLength(1);
  });
});

describe.concurrent("incomplete", () => {
  it("aborted_offsite names the host, which gets no request", async (test) => {
    const elsewhere = await openStore(test);
    const { store, run } = await walkStore(test, {
      routes: { "GET /checkout": () => redirect(`${elsewhere.origin}/checkout`) },
    });
    expectUngraded(run, "incomplete", "aborted_offsite");
    expect(run.status_detail).toContain(new URL(elsewhere.url).host);
    expect([run.journey.reached, store.log.adds.length, elsewhere.paths()]).toEqual(["cart", 1, []]);
  });

  it("environment_unreachable, for a host that takes no connection", async (test) => {
    const store = await openStore(test);
    await store.close();
    expectUngraded((await runWalk(store.url, localRunOptions())).run, "incomplete", "environment_unreachable");
  });

  it("runtime_error, for a browser that will not start", async (test) => {
    const chromiumPath = join(await temporaryFolder(test), "no-such-browser");
    const { store, run } = await walkStore(test, {}, { chromiumPath });
    expectUngraded(run, "incomplete", "runtime_error");
    expect(store.log.adds).toEqual([]);
  });

  it("no_section_was_testable, for a robots.txt at an address that we refuse", async (test) => {
    const { store, run } = await walkStore(test, { routes: { "/robots.txt": () => redirect(`/${"x".repeat(3000)}`) } });
    expectUngraded(run, "incomplete", "no_section_was_testable");
    expect(store.paths()).toEqual(["/robots.txt"]);
  });

  it("consent_withdrawn stops the walk where it stands", async (test) => {
    const controller = new AbortController();
    const withdraw = () => {
      controller.abort(CONSENT_WITHDRAWN);
      return hang();
    };
    const { store, run } = await walkStore(
      test,
      { routes: { "GET /products/:slug": withdraw } },
      { signal: controller.signal },
    );
    expectUngraded(run, "incomplete", "consent_withdrawn");
    expect(store.paths().filter(isPurchasePath)).toEqual([]);
  });
});
