import { expect, test } from "vitest";
import { formatRun } from "@/lib/report";
import { move, obstacle, scanned, walked } from "./evidence";

function checkoutEvidence(stop) {
  const run = walked({ checkout: { obstacle: stop, confirm_ms: null }, log: { moves: [move("checkout")] } });
  return run.check("checkout_navigation_reached").evidence;
}

test("a checkout click is said to have done nothing only when it opened no page", () => {
  expect(checkoutEvidence(obstacle("script_error", "/products/kettle"))).toContain("acted, no confirmation");
  expect(checkoutEvidence(obstacle("script_error", "/checkout"))).not.toContain("acted, no confirmation");
});

test("a quoted sentence ends with one full stop", () => {
  const stop = obstacle("store_message", "/cart", { detail: "The store answered “Try later.”." });
  expect(checkoutEvidence(stop)).toBe("The store answered “Try later.”");
});

test("the report says once that a way in was used", () => {
  expect(formatRun(scanned({ way_in: ["basic-auth"] }), "markdown").match(/We were given/g)).toHaveLength(1);
});
