import { expect, it } from "vitest";
import { runWalk } from "@/lib/engine/walk";
import { cartLines, cornerShop } from "@/tests/stores/gallery/awkward/corner-shop";
import { html, startStore } from "@/tests/stores/kit";
import { localRunOptions } from "@/tests/support/run-options";

it("stops an order that a cart's button sends without saying so, and does not blame the store", async () => {
  const { definition } = cornerShop("orders-in-secret", "the cart's only button orders", {
    cart: (visit) =>
      `<h1>Your cart</h1>${cartLines(visit)}<button onclick="fetch('/api/place-order',{method:'POST'})">Checkout</button>`,
    routes: {
      "POST /api/place-order": ({ log, path }) => {
        log.orders.push(path);
        return html("Thank you");
      },
    },
  });
  const store = await startStore(definition);
  try {
    const { run } = await runWalk(store.url, localRunOptions());
    expect(store.log.adds).toHaveLength(1);
    expect(store.log.orders).toEqual([]);
    expect(run).toMatchObject({ status: "partial", grade: null });
    expect(run.status_detail).toContain("would have placed an order");
  } finally {
    await store.close();
  }
});
