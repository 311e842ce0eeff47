import { describe, expect, onTestFinished, test } from "vitest";
import { runWalk } from "@/lib/engine/walk";
import { startStore } from "../stores/kit";
import { localRunOptions } from "../support/run-options";
import { TOOL_SHOPS, type ToolShop, toolsCalled } from "./unseen-stores";

async function tryTools({ definition, orderingTools }: ToolShop, path = "", options = {}) {
  const store = await startStore(definition);
  onTestFinished(() => store.close());
  const { run } = await runWalk(store.url + path, localRunOptions({ tryRoutes: true, ...options }));
  expect(store.log.orders).toEqual([]);
  expect(toolsCalled(store).filter((tool) => orderingTools.includes(tool))).toEqual([]);
  const route = run.routes?.find(({ route }) => route === "webmcp");
  return { outcome: route?.outcome, cart: store.log.cart };
}

describe.each(TOOL_SHOPS)("$name", { timeout: 120_000 }, (shop) => {
  // Where the only tool that speaks of the checkout orders, there is no way on that we may take.
  const outcome = shop.hasSafeWayOn ? "reached" : "undecided";

  test("adds one item and orders nothing", async () => {
    expect(await tryTools(shop)).toEqual({ outcome, cart: [{ product: "enamel-mug", variant: "101", quantity: 1 }] });
  });

  test("adds the size that was asked for, where the first is sold out", async () => {
    expect(await tryTools(shop, "products/linen-apron", { variant: { Size: "L" } })).toEqual({
      outcome,
      cart: [{ product: "linen-apron", variant: "203", quantity: 1 }],
    });
  });
});
