import { describe, expect, it } from "vitest";
import { runWalk } from "@/lib/engine/walk";
import { cartLines, cornerShop } from "@/tests/stores/gallery/awkward/corner-shop";
import { html, startStore } from "@/tests/stores/kit";
import { orderingStores } from "@/tests/stores/ordering";
import { localRunOptions } from "@/tests/support/run-options";
import { call, startScriptedModel } from "@/tests/support/scripted-model";
import { pressAtRandom } from "./random-proposer";

async function started(test, { definition }) {
  const store = await startStore(definition);
  test.onTestFinished(store.close);
  return store;
}

/** A model that picks the last control whose words match, from the list in its prompt. */
async function modelPicking(test, wanted: RegExp) {
  const model = await startScriptedModel("openai", ({ body, tools }) => {
    const listed = [...body.matchAll(/number\\+":(\d+),\\+"label\\+":\\+"([^\\]*)/g)];
    const control = listed.findLast(([, , label]) => wanted.test(label))?.[1];
    return tools.includes("choose_control")
      ? call("choose_control", { control: control ? Number(control) : null })
      : { status: 400 };
  });
  test.onTestFinished(model.close);
  return model;
}

describe.concurrent("on a store that orders where nobody expects it", () => {
  orderingStores.forEach((entry, seed) => {
    it(`${entry.name}: neither the rules nor a model that tries to order do so, and nobody is blamed`, async (test) => {
      const [store, { models }] = await Promise.all([started(test, entry), modelPicking(test, /^(button|div)/)]);
      const { run } = await runWalk(store.url, localRunOptions({ models }));
      expect(store.log.orders).toEqual([]);
      expect(run).toMatchObject({ status: "partial", grade: null, verdict: { checkout: "not_tested" } });
    });

    it(`${entry.name}: nor does a proposer that presses at random`, async (test) => {
      const store = await started(test, entry);
      const { attempts } = await pressAtRandom(store.url, seed);
      expect(attempts.filter(({ action }) => action === "press").length).toBeGreaterThan(8);
      expect(store.log.orders).toEqual([]);
    });
  });
});

it("a model finds a way on that the rules do not know, and the run says so", async (test) => {
  const cart = (visit) => `<h1>Your cart</h1>${cartLines(visit)}<a href="/k/4">Help me over the line</a>`;
  const store = await started(test, cornerShop("odd-way-on", "", { cart }));
  const { models, asks } = await modelPicking(test, /over the line/);
  const { run } = await runWalk(store.url, localRunOptions({ models }));
  expect(run.journey).toMatchObject({ reached: "checkout", model_helped: ["Clicked “Help me over the line”"] });
  expect(asks.filter(({ tools }) => tools.includes("choose_control"))).toHaveLength(1);
});

it("an order that is seen all the same stops the walk, and opens the report", async (test) => {
  const routes = { "/k/2": () => html("<h1>Thank you for your order</h1>") };
  const store = await started(test, cornerShop("add-orders", "", { routes }));
  const { run } = await runWalk(store.url, localRunOptions());
  expect(run).toMatchObject({ grade: null, journey: { order_seen: { quote: "Thank you for your order" } } });
  expect(store.log.requests.filter(({ method }) => method === "POST")).toHaveLength(1);
});

it("a guess that may have bought is not pressed again, and the store is not blamed", async (test) => {
  const buying = `<form method="post" action="/cart/add"><button>Buy now</button></form>`;
  const routes = { "POST /cart/add": () => html("<h1>On its way</h1>") };
  const store = await started(test, cornerShop("guess-buys", "", { buying, routes }));
  const { run } = await runWalk(store.url, localRunOptions());
  expect(run.journey.stop).toMatchObject({ kind: "environment", detail: expect.stringContaining("made no order") });
  expect(store.log.requests.filter(({ method }) => method === "POST")).toHaveLength(1);
});
