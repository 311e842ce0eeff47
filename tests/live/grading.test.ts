import fc from "fast-check";
import { expect, test } from "vitest";
import type { DeepFacts } from "@/lib/checks/deep/facts";
import { gradeCart } from "@/lib/checks/deep/live/grade-cart";
import { LIVE_CHECKS } from "@/lib/checks/deep/live/live-checks";
import type { LiveCart, LiveCartLine, LiveTask } from "@/lib/run/live-task";

const url = "https://shop.example/products/apron";
const options = [{ name: "Size", value: "Large", others: ["Small", "Extra Large"] }];
const item = {
  url,
  name: "Apron",
  product_id: null,
  variant_id: null,
  sku: null,
  options,
  quantity: 2,
  unit_price: "50.00",
};
const task: LiveTask = {
  name: "exact_variant",
  instruction: "",
  items: [item],
  currency: "USD",
  dropped: [],
  shortlist: null,
  returns_url: null,
};

function cartOf(line: Partial<LiveCartLine> = {}, more: Partial<LiveCart> = {}): LiveCart {
  const lines = [{ text: "Apron Large", urls: [], variant_id: null, quantity: 2, amounts: ["50.00"], ...line }];
  return { url, lines, subtotal: "100.00", currency: "USD", ...more };
}

test.each([
  ["the right cart", cartOf(), undefined],
  ["a line that names no variant", cartOf({ text: "Apron" }), undefined],
  ["a value that holds the wanted one", cartOf({ text: "Apron Extra Large" }), "wrong_variant"],
  ["several faults at once", cartOf({ text: "Apron Small", quantity: 1 }, { subtotal: "1.00" }), "wrong_variant"],
  ["another currency", cartOf({}, { currency: "EUR" }), "wrong_price"],
  ["a dearer line and no subtotal", cartOf({ amounts: ["104.00"] }, { subtotal: null }), "wrong_price"],
  ["an empty cart", cartOf({}, { lines: [] }), "wrong_items"],
])("grades %s", (_, cart, failure) => {
  expect(gradeCart(task, cart)?.failure_class).toBe(failure);
});

test("a subtotal is wrong exactly when it is over 1% off", () => {
  fc.assert(
    fc.property(fc.integer({ min: 9800, max: 10_200 }), (cents) => {
      const isWrong = gradeCart(task, cartOf({}, { subtotal: (cents / 100).toFixed(2) })) !== null;
      return isWrong === Math.abs(cents - 10_000) > 100;
    }),
  );
});

function flagged(run: object) {
  const ending = { kind: "stop_point", detail: "", url, obstacle: null };
  const runs = [{ task, driver: "scripted", steps: [], adds: [], cart: cartOf(), ending, ...run }];
  const facts = { evidence: { home_url: url, live: { runs }, walk: { log: {} } } } as unknown as DeepFacts;
  return LIVE_CHECKS.map((check) => `${check.dimension} ${check.id} ${check.run(facts)?.result}`).filter((line) =>
    /(fail|warn)$/.test(line),
  );
}

test("a failure attaches to one check, and our limit to none", () => {
  const ending = (kind: string, obstacle: object | null = null) => ({ ending: { kind, detail: "", url, obstacle } });
  expect(flagged({})).toEqual([]);
  expect(flagged(ending("our_limit"))).toEqual([]);
  expect(flagged(ending("obstacle", { kind: "challenge" }))).toEqual(["reach live_no_challenge fail"]);
  expect(flagged({ cart: cartOf({ text: "Apron Small" }) })).toEqual(["cart live_right_variant fail"]);
  expect(flagged({ cart: cartOf({ text: "Apron Small" }), driver: "T3" })).toEqual(["cart live_right_variant warn"]);
});

test("a task that asks for the cheapest product takes any of its variants", () => {
  const cart = cartOf({ text: "Apron Small" });
  expect(flagged({ cart })).not.toEqual([]);
  expect(flagged({ cart, task: { ...task, shortlist: { urls: [url], budget: "100" } } })).toEqual([]);
});
