import { describe, expect, it } from "vitest";
import { headline } from "@/lib/report";
import { incompleteReasonSchema } from "@/lib/run/vocabulary";
import { obstacleSchema } from "@/lib/run/walk-evidence";
import { ADD_FAILED, CHECKOUT_FAILED, cartClosed, runWith, stoppedAt } from "./runs";

const NO_PRODUCT = { product_reachable_within_3_hops: "fail" } as const;

describe("a walk's first sentence", () => {
  it("times the journey, and not the work around it", () => {
    expect(headline(runWith("walk"))).toBe("An AI shopper reached your checkout in 6 seconds.");
  });

  it.each([
    ["add", "error_response", ADD_FAILED, "at “add to cart”: your store answered with an error"],
    ["add", "no_effect", ADD_FAILED, "at “add to cart”: pressing the button did nothing"],
    ["checkout", "sign_in", CHECKOUT_FAILED, "at your checkout: it was asked to sign in"],
    ["checkout", "no_control", CHECKOUT_FAILED, "on the way to your checkout: it found no button to press"],
    ["find", "challenge", NO_PRODUCT, "at your home page: a bot check blocked the way"],
    ["find", "no_product", NO_PRODUCT, "on the way to a product: it found none within three clicks"],
  ] as const)("names the step and the cause of a stop at %s by %s", (stage, kind, results, ending) => {
    expect(headline(runWith("walk", results, stoppedAt(stage, kind)))).toBe(`An AI shopper stopped ${ending}.`);
  });

  it("has a sentence of its own for every obstacle, and quotes none of the store's words", () => {
    const kinds = obstacleSchema.shape.kind.options;
    const sentences = kinds.map((kind) => headline(runWith("walk", ADD_FAILED, stoppedAt("add", kind, "STORE WORDS"))));
    expect(new Set(sentences).size).toBe(kinds.length);
    expect(sentences.join()).not.toMatch(/undefined|STORE WORDS/);
  });

  it("opens by saying that a closed cart was not tried, and whose policy closed it", () => {
    const stop = stoppedAt("add", "robots_closed");
    const byOwner = runWith("walk", cartClosed({ result: "blocked_by_robots_policy" }), stop);
    const byShopify = runWith("walk", cartClosed({ result: "platform_protocol_path", credit: 1 }), stop);
    expect(headline(byOwner)).toMatch(/^Your cart was not tried: .*your robots\.txt/);
    expect(headline(byShopify)).toMatch(/^Your cart was not tried: Shopify/);
  });

  it("does not call the cart untried when only the checkout was closed", () => {
    const results = { ...cartClosed({ result: "blocked_by_robots_policy" }), add_to_cart_succeeds: "pass" } as const;
    expect(headline(runWith("walk", results, stoppedAt("checkout", "robots_closed")))).toMatch(
      /^Your checkout was not tried/,
    );
  });
});

describe("a scan's first sentence", () => {
  it.each([
    [{}, "An AI agent can find your product and read its price and stock"],
    [{ price_readable: "fail", availability_readable: "fail" }, "must guess its price and stock"],
    [{ cart_path_open: "blocked_by_robots_policy" }, "robots.txt closes your cart"],
    [{ product_page_found: "fail" }, "found no product page"],
    [{ product_page_found: "fail", homepage_served: "fail" }, "could not open your home page"],
    [{ product_page_found: "fail", homepage_served: { measured: { walled: true } } }, "turned away at your home page"],
    [
      { product_page_found: "na", citation_fetchers_allowed: { measured: { own_token_closed: true } } },
      "robots.txt keeps",
    ],
  ] as const)("says what was found, and that no purchase was attempted: %j", (results, finding) => {
    const sentence = headline(runWith("scan", results));
    expect(sentence).toContain(finding);
    expect(sentence).toMatch(/; no purchase was attempted\.$/);
  });
});

describe("the first sentence of a run that we could not finish", () => {
  const aborts = incompleteReasonSchema.exclude(["no_section_was_testable"]).options;

  it("speaks of us, differently for each reason", () => {
    const sentences = aborts.map((incomplete_reason) => headline(runWith("walk", {}, { incomplete_reason })));
    expect(new Set(sentences).size).toBe(aborts.length);
    for (const sentence of sentences) expect(sentence).toMatch(/^We /);
  });

  it("names an unreadable robots.txt", () => {
    const unread = { result: "environment", measured: { robots_unreachable: true } } as const;
    const run = runWith("scan", { product_page_found: "na", citation_fetchers_allowed: unread });
    expect(headline(run)).toContain("could not read your robots.txt");
  });

  it("works completeness out from the checks, whatever status was stored", () => {
    const partial = runWith(
      "walk",
      { ...ADD_FAILED, add_to_cart_succeeds: "environment" },
      stoppedAt("add", "environment"),
    );
    const forged = { ...partial, status: "complete", overall_score: 100, grade: "A" } as const;
    expect(headline(forged)).toBe("We could not finish this walk at “add to cart”, so it has no grade.");
  });
});
