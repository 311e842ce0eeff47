import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fallsShort } from "@/lib/checks/catalog";
import { developerBrief, fixCards } from "@/lib/report";
import { observations, pointsLabel } from "@/lib/report/fix-cards";
import { ADD_FAILED, runWith, stoppedAt } from "./runs";

const NO_MARKUP = {
  product_structured_data: "fail",
  price_readable: "fail",
  availability_readable: "fail",
  currency_readable: "fail",
} as const;

const idsOf = (card) => card.checks.map(({ id }) => id);

describe("fixCards", () => {
  it("gives one card a cure, most points first and advice last", () => {
    const cards = fixCards(
      runWith("walk", { ...NO_MARKUP, llms_txt_present: "fail", sitemap_present: "fail", controls_accessible: "warn" }),
    );
    expect(cards.map((card) => [idsOf(card), card.points])).toEqual([
      [Object.keys(NO_MARKUP), 20],
      [["sitemap_present"], 7.5],
      [["llms_txt_present"], 2.5],
      [["controls_accessible"], 0],
    ]);
  });

  it("promises only a ceiling where the cure opens steps that were never reached", () => {
    expect(fixCards(runWith("walk", { ...ADD_FAILED, sitemap_present: "fail" })).map(pointsLabel)).toEqual([
      "up to +25.0 points",
      "+7.5 points",
    ]);
  });

  it("marks the cure for what stopped the shopper, wherever its points place it", () => {
    const cards = fixCards(
      runWith("walk", { ...NO_MARKUP, checkout_navigation_reached: "fail" }, stoppedAt("checkout", "sign_in")),
    );
    expect(cards.map((card) => card.endedJourney)).toEqual([false, true]);
  });

  it("says once what two checks saw", () => {
    const wall = (evidence) => ({ evidence, measured: { cause: "sign_in" } });
    const results = {
      checkout_navigation_reached: wall("A wall."),
      journey_uninterrupted: wall("Unfinished. A wall."),
    };
    expect(fixCards(runWith("walk", results)).map(observations)).toEqual([["A wall."]]);
  });

  it("promises no points in a run with no score", () => {
    const cards = fixCards(runWith("walk", NO_MARKUP, { incomplete_reason: "runtime_error" }));
    expect(cards.map(pointsLabel)).toEqual([null]);
  });

  it("gives the store's own platform's steps, and the general ones for any other", () => {
    const cardOn = (platform) => fixCards(runWith("walk", NO_MARKUP, { platform }))[0];
    expect(cardOn("woocommerce")).toMatchObject({ platform: "WooCommerce" });
    expect(cardOn("woocommerce").steps).not.toEqual(cardOn(null).steps);
    expect(cardOn("constructor")).toEqual(cardOn(null));
  });

  it("puts a generated fix on the card that it cures, and in the brief", () => {
    const fix = {
      kind: "llms-txt",
      cures: ["llms_txt_present"],
      where: "At /llms.txt.",
      content: "# Shop",
      fill_in: [],
    };
    const run = runWith("scan", { ...NO_MARKUP, llms_txt_present: "fail" }, { generated_fixes: [fix] });
    expect(fixCards(run).map((card) => card.fixes)).toEqual([[], [fix]]);
    expect(developerBrief(run)).toContain("```text untrusted\n# Shop\n```");
  });

  it("puts each failure on one card, whose points are what curing it really wins", () => {
    const ids = runWith("walk").checks.map(({ id }) => id);
    fc.assert(
      fc.property(fc.subarray(ids), (failed) => {
        const failing = (some) => runWith("walk", Object.fromEntries(some.map((id) => [id, "fail"])));
        const run = failing(failed);
        const cards = fixCards(run);
        expect(cards.flatMap(idsOf).sort()).toEqual(
          run.checks
            .filter(fallsShort)
            .map(({ id }) => id)
            .sort(),
        );
        expect(cards.map((card) => card.points)).toEqual(cards.map((card) => card.points).sort((a, b) => b - a));
        for (const card of cards) {
          const cured = failing(failed.filter((id) => !idsOf(card).includes(id)));
          expect(card.points).toBeCloseTo(cured.overall_score - run.overall_score, 5);
        }
      }),
    );
  });
});
