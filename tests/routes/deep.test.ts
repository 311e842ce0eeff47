import { describe, expect, it } from "vitest";
import { runDeep } from "@/lib/engine/deep";
import { openStore } from "../support/open-store";
import { localRunOptions, resultsOf } from "../support/run-options";
import { shopify } from "./stores/shopify";

async function audit(test, settings, options = {}) {
  const { log, overrides } = shopify(settings);
  const store = await openStore(test, overrides);
  const { run } = await runDeep(store.url, localRunOptions({ effort: "quick", ...options }));
  return { run, store, endpoint: log };
}

describe.concurrent("a deep audit of a store as Shopify sets it up", () => {
  it("shares its tasks between WebMCP and UCP, and claims nothing about payment", async (test) => {
    const { run, store, endpoint } = await audit(test, {});
    expect(run.live_runs).toMatchObject([
      { driver: "WebMCP", passed: true },
      { driver: "T4", passed: true },
    ]);
    expect([run.status, resultsOf(run).live_reaches_payment]).toEqual(["complete", "na"]);
    expect([endpoint.sessions.filter(({ isCancelled }) => !isCancelled), store.log.orders]).toEqual([[], []]);
  });

  it("fails a task whose tool adds nothing", async (test) => {
    const { run } = await audit(test, { brokenTools: { add: "() => ({})" } }, { driver: "WebMCP" });
    expect([run.live_runs[0].failure_class, resultsOf(run).live_cart_filled]).toEqual(["stopped_early", "fail"]);
  });

  it.for([
    ["closed", {}, {}],
    ["open", { robots: "" }, { driver: "T4" }],
  ])(
    "is partial when its cart is %s and every call is refused, and keeps away as it was told",
    async ([_, store, options], test) => {
      const ucp = { refuse: () => ({ status: 429, body: {}, headers: { "retry-after": "3600" } }) };
      const { run, endpoint } = await audit(test, { tools: null, ucp, ...store }, options);
      expect([run.status, endpoint.calls.length]).toEqual(["partial", 1]);
      expect(run.checks.filter(({ id, result }) => /^(live|ucp)_/.test(id) && result === "fail")).toEqual([]);
    },
  );
});
