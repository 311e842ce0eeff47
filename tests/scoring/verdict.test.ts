import { describe, expect, test } from "vitest";
import { runDocumentSchema } from "@/lib/run/document";
import { verdictOf } from "@/lib/run/verdict";
import released from "../fixtures/releases/0.1.0/saved-run/run.json";
import { ADD_FAILED, CHECKOUT_FAILED, cartClosed, runWith } from "../report/runs";

const challenged = { ...ADD_FAILED, add_to_cart_succeeds: { measured: { cause: "challenge" } } };
const closed = cartClosed({ result: "blocked_by_robots_policy" });
const shopify = (credit) => cartClosed({ result: "platform_protocol_path", credit });
const undecided = { checkout_navigation_reached: "environment", journey_uninterrupted: "environment" };
const ucp = (outcome) => [{ route: "ucp", outcome }];

describe("the verdict", () => {
  test.each([
    ["a walk that got there", {}, ucp("failed"), "reached", "browser"],
    ["a checkout that fails", CHECKOUT_FAILED, [], "blocked", null],
    ["a broken page, whatever other routes did", ADD_FAILED, ucp("reached"), "blocked", null],
    ["a challenge", challenged, [], "blocked", null],
    ["a challenge, with a route around it", challenged, ucp("reached"), "reached", "ucp"],
    ["an undecided step", undecided, [], "not_tested", null],
    ["a closed cart with no other route", closed, [], "blocked", null],
    [
      "a closed cart with a manifest",
      { ...closed, ucp_discovery: { measured: { manifest: true } } },
      [],
      "not_tested",
      null,
    ],
    ["a closed cart with an undecided route", closed, ucp("undecided"), "not_tested", null],
    ["Shopify's cart with its route untried", shopify(1), [], "not_tested", null],
    ["Shopify's cart with no manifest", shopify(0), [], "blocked", null],
    ["Shopify's cart with a route that fails", shopify(0.5), ucp("failed"), "blocked", null],
    [
      "two working routes",
      shopify(1),
      [...ucp("reached"), { route: "webmcp", outcome: "reached" }],
      "reached",
      "webmcp",
    ],
  ])("of %s", (_, results, routes, checkout, route) => {
    expect(verdictOf({ ...runWith("walk", results), routes })).toEqual({ checkout, route });
  });

  test("of a scan is never more than not tested", () => {
    expect(runWith("scan").verdict.checkout).toBe("not_tested");
    expect(runWith("scan", { cart_path_open: "blocked_by_robots_policy" }).verdict.checkout).toBe("not_tested");
  });

  test("is given to a run that was stored without one, which keeps its score", () => {
    const { verdict, ...rest } = runDocumentSchema.parse(released);
    expect(rest).toEqual(released);
    expect(verdict.checkout).toBe(released.journey.reached === "checkout" ? "reached" : "blocked");
  });
});
