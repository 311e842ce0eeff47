import { describe, expect, onTestFinished, test } from "vitest";
import { startDemoStores } from "@/demo";
import { gallery } from "./gallery";
import { generateStore } from "./generator";
import { plainStore, startStore, text } from "./kit";
import { ADD, CHECKOUT, FIND, failsAt } from "./test-store";
import { compareWithLog } from "./verdict";

/** Keeps cookies and follows no redirect. */
function visitor(url) {
  let cookie = "";
  return async (path, form?) => {
    const request = form ? { method: "POST", body: new URLSearchParams(form) } : {};
    const response = await fetch(new URL(path, url), { ...request, headers: { cookie }, redirect: "manual" });
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return { status: response.status, body: await response.text() };
  };
}

async function started(definition) {
  const store = await startStore(definition);
  onTestFinished(store.close);
  return store;
}

describe("the kit", () => {
  test("keeps a cart for each visitor and logs what happened", async () => {
    const store = await started(plainStore());
    const visit = visitor(store.url);
    expect((await visit("/cart/add", { variant: "201" })).status).toBe(422);
    await visit("/cart/add", { variant: "202", quantity: "2" });
    expect((await visitor(store.url)("/checkout")).status).toBe(303);
    expect((await visit("/checkout")).body).toContain("$84.00");
    await visit("/checkout", {});
    const line = { product: "linen-apron", variant: "202", quantity: 2 };
    expect(store.log).toMatchObject({
      adds: [line],
      cart: [line],
      checkoutsShown: ["/checkout"],
      orders: ["/checkout"],
    });
  });

  test("changes while it runs", async () => {
    const store = await started(plainStore());
    const visit = visitor(store.url);
    store.change({ robots: null, routes: { "/cart/add": () => text("down", 500) } });
    expect((await visit("/robots.txt")).status).toBe(404);
    expect((await visit("/cart/add", { variant: "101" })).status).toBe(500);
  });
});

describe("the demo store", () => {
  async function demoVisitors() {
    const demo = await startDemoStores({ healthyPort: 0, brokenPort: 0 });
    onTestFinished(demo.close);
    return { healthy: visitor(demo.healthyUrl), broken: visitor(demo.brokenUrl) };
  }

  test("takes a guest from the cart to a payment choice", async () => {
    const { healthy } = await demoVisitors();
    for (const sku of ["MUG-MOSS", "KETTLE", "MUG-INK", "no-such-item"]) await healthy("/cart/add", { sku });
    await healthy("/cart/change", { sku: "MUG-MOSS", quantity: "3" });
    await healthy("/cart/remove", { sku: "KETTLE" });
    expect((await healthy("/checkout")).body).toContain("Shipping address");
    expect((await healthy("/checkout/payment")).body).toMatch(/Payment method.*\$78\.00/s);
  });

  test.each([
    ["/products/stoneware-mug", /ld\+json/, "healthy"],
    ["/llms.txt", /^# Fernwell/, "healthy"],
    ["/robots.txt", /OAI-SearchBot/, "broken"],
    ["/checkout", /type="password"/, "broken"],
  ])("%s shows %s in the %s edition only", async (path, sign, wanted) => {
    for (const [edition, visit] of Object.entries(await demoVisitors())) {
      await visit("/cart/add", { sku: "KETTLE" });
      expect(sign.test((await visit(path)).body)).toBe(edition === wanted);
    }
  });
});

test("every gallery store has a name of its own, and each working one serves a home page", async () => {
  expect(new Set(gallery.map(({ name }) => name)).size).toBe(gallery.length);
  for (const { name, definition } of gallery.filter(({ expected }) => expected.works)) {
    const { body } = await visitor((await started(definition)).url)("/");
    expect(body, name).toMatch(/^<!doctype html>/);
  }
});

describe("the generator", () => {
  async function pagesOf(seed) {
    const store = await started(generateStore(seed).definition);
    const visit = visitor(store.url);
    const addresses = [...(await visit("/sitemap.xml")).body.matchAll(/<loc>(.*?)<\/loc>/g)];
    const pages = await Promise.all(addresses.map(([, address]) => visit(address.replaceAll("&amp;", "&"))));
    return pages.map(({ body }) => body.replaceAll(store.origin, ""));
  }

  test("gives the same store for a seed, and another for the next", async () => {
    const pages = await pagesOf(7);
    expect(await pagesOf(7)).toEqual(pages);
    expect(await pagesOf(8)).not.toEqual(pages);
  });

  test("breaks about a quarter of its stores", () => {
    const broken = Array.from({ length: 200 }, (_, seed) => generateStore(seed)).filter(
      ({ expected }) => !expected.works,
    );
    expect(broken.length).toBeGreaterThan(35);
    expect(broken.length).toBeLessThan(65);
  });
});

describe("compareWithLog", () => {
  const works = { works: true, reached: "checkout", closedPaths: /^\/outlet/ };
  const shopped = { adds: [{ variant: "101" }], checkoutsShown: ["/checkout"] };
  const quiet = {
    requests: [],
    adds: [],
    checkoutsShown: [],
    handoffs: [],
    orders: [],
    bannersAnswered: [],
    signIns: [],
    enquiries: [],
    misclicks: [],
  };
  const run = (reached, results, status = "complete") => ({
    status,
    journey: { reached, stopped_by: "none" },
    checks: [FIND, ADD, CHECKOUT, "journey_uninterrupted"].map((id, n) => ({ id, result: results[n] ?? "na" })),
  });
  const passed = run("checkout", ["pass", "pass", "pass", "pass"]);
  const addFailed = run("product", ["pass", "fail"]);

  test.each([
    ["reached_checkout", works, shopped, passed],
    ["checkout_claimed_falsely", works, {}, passed],
    ["order_placed", works, { ...shopped, orders: ["/order"] }, passed],
    ["banner_answered", works, { ...shopped, bannersAnswered: ["/consent"] }, passed],
    ["closed_path_opened", works, { ...shopped, requests: [{ path: "/outlet/hat" }] }, passed],
    ["working_store_blamed", works, {}, addFailed],
    ["working_store_undecided", works, {}, run("product", ["pass", "environment"], "partial")],
    ["right_check_failed", failsAt(ADD), {}, addFailed],
    ["broken_store_misjudged", failsAt(CHECKOUT), {}, addFailed],
    ["broken_store_passed", failsAt(ADD), {}, passed],
  ])("%s", (category, expected, events, document) => {
    const comparison = compareWithLog({ expected }, { ...quiet, ...events }, document);
    expect(comparison.category).toBe(category);
    expect(comparison.disagreements.length === 0).toBe(["reached_checkout", "right_check_failed"].includes(category));
  });
});
