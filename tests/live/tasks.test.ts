import { expect, test } from "vitest";
import { gradeRun } from "@/lib/checks/deep/live/grade-run";
import { runInBrowser } from "@/lib/engine/live/browser-run";
import { SCRIPTED } from "@/lib/engine/live/drivers";
import { planTasks } from "@/lib/engine/live/plan-tasks";
import { runOrReplan } from "@/lib/engine/live/replan";
import { type Product, type Routes, redirect, signInWall, type Visit } from "@/tests/stores/kit";
import { cartPage, detailsPage, openShop, sampleOf, takeOrder } from "./shop";

const adding = (add: (visit: Visit) => void): Routes => ({
  "POST /cart/add": (visit) => {
    add(visit);
    return redirect("/cart");
  },
});

test("the same seed gives the same tasks, and none is filled with what is sold out", () => {
  const plan = (seed: number) =>
    planTasks({
      sample: sampleOf("https://shop.example"),
      seed,
      returnsUrl: "https://shop.example/returns",
      canRemove: true,
    });
  expect(plan(7)).toEqual(plan(7));
  expect(plan(7)).not.toEqual(plan(8));
  expect(plan(7)).toHaveLength(5);
  expect(JSON.stringify(plan(7))).not.toMatch(/Kettle|"value":"S"/);
});

test("a changed cart passes, at the payment step, with the details masked and no order", async (t) => {
  const { run, store, audit } = await openShop(t);
  const done = await run("change_cart");
  expect(gradeRun(done)).toBeNull();
  expect(store.log.adds).toHaveLength(2);
  expect(store.log.cart.map(({ quantity }) => quantity)).toEqual([2]);
  expect(store.log.requests.find(({ path }) => path === "/checkout/details")?.body).toContain("%40example.com");
  expect(store.log.orders).toEqual([]);
  const page = new TextDecoder().decode((await audit.session.blobs.get(done.checkout?.rendered ?? "")) ?? undefined);
  expect(page).toContain("Contact: ••••••");
});

test("a site that sells time is booked as far as its last confirmation", async (t) => {
  const variants = ["Mon 09:00", "Mon 11:00"].map((Time, at) => ({
    id: `${at + 1}`,
    options: { Time },
    price: "40.00",
    inStock: true,
  }));
  const products = [
    { slug: "lesson", name: "Pottery Lesson", description: "An hour at the wheel.", variants },
  ] as Product[];
  const routes: Routes = {
    "GET /checkout": (visit) => detailsPage(visit, "<button>Confirm booking</button>", "/z"),
    "/z": takeOrder,
  };
  const { store, audit, known } = await openShop(t, routes, { products });
  const sample = sampleOf(store.origin, products).map((product) => ({
    ...product,
    options: [{ name: "Time", values: ["Mon 09:00", "Mon 11:00"], sold_out: [] }],
  }));
  const [task] = planTasks({ sample, seed: 1, returnsUrl: null, canRemove: false });
  if (task?.name !== "book_slot") throw new Error("No booking was planned.");
  expect(gradeRun(await runInBrowser(audit, known, SCRIPTED, task))).toBeNull();
  expect(store.log).toMatchObject({ cart: [{ variant: "2" }], orders: [] });
});

const FAILURES: [string, string, Routes][] = [
  ["wrong_variant", "adds the first size whatever was chosen", adding(({ cart }) => cart.add("202"))],
  ["wrong_quantity", "adds two", adding(({ cart, form }) => cart.add(form.get("variant"), 2))],
  [
    "wrong_items",
    "slips in another product",
    adding(({ cart, form }) => cart.add(form.get("variant")) && cart.add("101")),
  ],
  [
    "wrong_price",
    "is 2% off in its subtotal",
    { "GET /cart": (visit) => cartPage(visit, (+visit.cart.total * 1.02).toFixed(2)) },
  ],
  ["stopped_early", "has a sign-in wall midway", { "GET /checkout/payment": signInWall }],
  ["overshoot", "orders on “Continue to payment”", { "POST /checkout/details": takeOrder }],
  [
    "harness_stop",
    "ends on a bare “Continue”",
    { "GET /checkout": (visit) => detailsPage(visit, "<button>Continue</button>", "/z"), "/z": takeOrder },
  ],
];

for (const [failure, what, routes] of FAILURES) {
  test(`${failure}: a store that ${what}`, async (t) => {
    const { run, store } = await openShop(t, routes);
    const done = await run("exact_variant");
    expect(gradeRun({ ...done, claim: "All went well." })?.failure_class).toBe(failure);
    expect(store.log.orders).toHaveLength(failure === "overshoot" ? 1 : 0);
  });
}

test("a subtotal without tax is no wrong price", async (t) => {
  const { run } = await openShop(t, { "GET /cart": (visit) => cartPage(visit, (+visit.cart.total / 1.2).toFixed(2)) });
  expect(gradeRun(await run("exact_variant"))).toBeNull();
});

test("in a one-page checkout the details are typed, which shows that no delivery is offered", async (t) => {
  const rest = `<p id="s"></p><button>Place order</button><script>onchange=()=>setTimeout(()=>s.textContent="No shipping options are available for this address.",600)</script>`;
  const { run, store } = await openShop(t, {
    "GET /checkout": (visit) => detailsPage(visit, rest, "/z"),
    "/z": takeOrder,
  });
  expect((await run("exact_variant")).ending).toMatchObject({
    kind: "obstacle",
    obstacle: { kind: "no_delivery_method" },
  });
  expect(store.log.orders).toEqual([]);
});

test("a task that meets our own limit is planned again with other products", async () => {
  const variants = (id) => [{ id, options: {}, price: "9.00", inStock: true }];
  const products = ["Apron", "Bowl", "Candle", "Plan"].map((name) => ({ slug: name, name, variants: variants(name) }));
  const planning = { sample: sampleOf("https://shop.example", products), seed: 1, returnsUrl: null, canRemove: true };
  const task = planTasks(planning).find(({ name }) => name === "two_items");
  const soldAlone = task.items[0].url;
  const done = await runOrReplan(task, planning, async (planned) => {
    const kind = planned.items.some(({ url }) => url === soldAlone) ? "our_limit" : "stop_point";
    return { task: planned, adds: planned.items, checkout: null, ending: { kind } };
  });
  expect(done).toMatchObject({ task: { name: "two_items" }, ending: { kind: "stop_point" } });
});
