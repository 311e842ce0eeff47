import { describe, expect, it } from "vitest";
import { fixCards, headline } from "@/lib/report";
import { plainStore, redirect, signInWall, text } from "@/tests/stores/kit";
import { cloudflare, dataDome } from "@/tests/stores/parts/challenges";
import { walkStore } from "./walk-store";

const crashingAdd = (product, visit) =>
  `${plainStore().productHead(product, visit)}<script>addEventListener("submit", (event) => { event.preventDefault(); basket.add(); });</script>`;

describe.concurrent("what stopped the journey", () => {
  it("cloudflare_challenge, at the checkout", async (test) => {
    const { store, run } = await walkStore(test, { routes: { "GET /checkout": () => cloudflare() } });
    expect(run).toMatchObject({ status: "complete", journey: { reached: "cart", stopped_by: "cloudflare_challenge" } });
    expect([store.log.adds.length, store.log.checkoutsShown]).toEqual([1, []]);
    expect(fixCards(run)[0].id).toBe("ease-firewall");
  });

  it("bot_wall, at the home page", async (test) => {
    const { store, run } = await walkStore(test, { routes: { "GET /": dataDome } });
    expect(run).toMatchObject({
      status: "complete",
      store_caused_stop: true,
      journey: { reached: "none", stopped_by: "bot_wall" },
    });
    expect(run.sections).toEqual({ bot_config: 100, findable: 0, readable: null, buyable: null });
    expect(store.paths().filter((path) => path.startsWith("/products"))).toEqual([]);
  });

  it("js_error, at the add", async (test) => {
    const { store, run } = await walkStore(test, { productHead: crashingAdd });
    expect(run).toMatchObject({ status: "complete", journey: { reached: "product", stopped_by: "js_error" } });
    expect(run.checks.find(({ id }) => id === "add_to_cart_succeeds")).toMatchObject({
      evidence: expect.stringContaining("basket is not defined"),
      measured: { confirm_ms: null },
    });
    expect(store.log.adds).toEqual([]);
  });

  it("login_wall, at the checkout: buying scores 46.0", async (test) => {
    const { store, run } = await walkStore(test, { routes: { "GET /checkout": signInWall } });
    expect(run).toMatchObject({
      overall_score: 86.5,
      sections: { buyable: 46 },
      journey: { reached: "cart", stopped_by: "login_wall" },
    });
    expect(headline(run)).toMatch(/stopped at your checkout.*sign in/);
    expect(fixCards(run)[0]).toMatchObject({ id: "allow-guest-checkout", points: 13.5 });
    expect([store.log.adds.length, store.log.checkoutsShown]).toEqual([1, []]);
  });

  it("none, for an add that answers 500", async (test) => {
    const { store, run, results } = await walkStore(test, {
      routes: { "POST /cart/add": () => text("Internal error", 500) },
    });
    expect(run).toMatchObject({
      overall_score: 75,
      store_caused_stop: true,
      journey: { reached: "product", stopped_by: "none" },
    });
    expect(results).toMatchObject({
      add_to_cart_succeeds: "fail",
      checkout_navigation_reached: "na",
      confirmation_latency: "na",
    });
    expect(headline(run)).toMatch(/stopped at .add to cart./);
    expect(store.log.requests).toContainEqual(expect.objectContaining({ path: "/cart/add", status: 500 }));
    expect(store.log.cart).toEqual([]);
  });

  it("none, for a handoff to a payment processor", async (test) => {
    const { store, run } = await walkStore(test, {
      routes: { "GET /checkout": () => redirect("https://checkout.stripe.com/c/pay/1") },
    });
    expect(run).toMatchObject({ overall_score: 100, journey: { reached: "checkout", stopped_by: "none" } });
    expect(run.checks.find(({ id }) => id === "checkout_navigation_reached").evidence).toContain("checkout.stripe.com");
    expect(store.log.adds).toHaveLength(1);
  });
});
