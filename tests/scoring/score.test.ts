import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkResultSchema } from "@/lib/run/check";
import { opensUntested, pointsWon } from "@/lib/scoring/points-won";
import { RUBRIC } from "@/lib/scoring/rubric";
import { gradeFor, latencyBand, scoreRun } from "@/lib/scoring/score";
import {
  answer,
  challenged,
  checkoutStopped,
  findStopped,
  missing,
  obstacle,
  robots,
  scanned,
  walked,
} from "@/tests/checks/evidence";

const LEFT_OUT = ["na", "not_tested_robots_disallow", "environment"];
const outcome = fc.record({
  result: fc.constantFrom(...checkResultSchema.options.filter((result) => result !== "warn")),
  credit: fc.constantFrom(0, 0.25, 0.5, 1),
});
const anyRun = fc.constantFrom("walk", "scan").chain((engine) => {
  const rules = RUBRIC.sections[engine].flatMap(({ id: section, checks }) =>
    checks.map((rule) => ({ ...rule, section })),
  );
  const checks = fc.tuple(...rules.map((rule) => outcome.map((drawn) => ({ ...rule, ...drawn, measured: {} }))));
  return checks.map((drawn) => ({ engine, rubric_version: "0.4", incomplete_reason: null, checks: drawn }));
});

describe("for any results", () => {
  test("a score lies between its sections', and only a complete run has one", () => {
    fc.assert(
      fc.property(anyRun, (run) => {
        const { overall_score, grade, status, sections } = scoreRun(run);
        expect([overall_score !== null, grade !== null]).toEqual([status === "complete", status === "complete"]);
        if (overall_score === null) return;
        const tested = Object.values(sections).filter((score) => score !== null);
        expect(overall_score).toBeGreaterThanOrEqual(Math.max(0, Math.min(...tested)));
        expect(overall_score).toBeLessThanOrEqual(Math.min(100, Math.max(...tested)));
        expect(Number(overall_score.toFixed(1))).toBe(overall_score);
      }),
    );
  });

  test("what is left out counts as if it were not there, and so do order and findings", () => {
    fc.assert(
      fc.property(anyRun, (run) => {
        const finding = {
          id: "schema_coverage",
          section: "readable",
          weight: 0,
          result: "warn",
          credit: null,
          measured: {},
        };
        const checks = [finding, ...run.checks.filter(({ result }) => !LEFT_OUT.includes(result)).reverse()];
        expect(scoreRun({ ...run, checks })).toEqual(scoreRun(run));
      }),
    );
  });

  test("a section is null exactly when nothing in it was tested", () => {
    fc.assert(
      fc.property(anyRun, (run) => {
        const tested = run.checks.filter(({ result }) => !LEFT_OUT.includes(result)).map(({ section }) => section);
        expect(scoreRun(run).tested_sections).toEqual([...new Set(tested)]);
      }),
    );
  });

  test("a cure never lowers a score, and wins what was promised", () => {
    fc.assert(
      fc.property(anyRun, fc.nat(), (run, pick) => {
        const failing = run.checks.filter(({ result }) => result === "fail");
        const cured = failing[pick % failing.length];
        const after = scoreRun({
          ...run,
          checks: run.checks.map((check) => (check === cured ? { ...check, result: "pass" } : check)),
        });
        const before = scoreRun(run).overall_score;
        fc.pre(cured !== undefined && before !== null && after.overall_score !== null);
        expect(after.overall_score).toBeGreaterThanOrEqual(before);
        expect(pointsWon(run, [cured.id])).toBeCloseTo(after.overall_score - before, 5);
      }),
    );
  });

  test("an abort always takes the grade away", () => {
    fc.assert(
      fc.property(anyRun, (run) => {
        expect(scoreRun({ ...run, incomplete_reason: "runtime_error" })).toMatchObject({
          status: "incomplete",
          grade: null,
        });
      }),
    );
  });
});

test("each engine's weights, and each section's, add up to 100", () => {
  const total = (parts) => parts.reduce((sum, { weight }) => sum + weight, 0);
  for (const sections of Object.values(RUBRIC.sections)) {
    expect([total(sections), ...sections.map(({ checks }) => total(checks))]).toEqual(Array(5).fill(100));
  }
});

test("the grade is read from the rounded score", () => {
  expect([100, 89.95, 89.94, 80, 79.9, 60, 59.9, 40, 39.9, 0, null].map((score) => gradeFor(score))).toEqual([
    ..."AABBCCDDFF",
    null,
  ]);
});

test("latency bands include their upper bound", () => {
  expect([2000, 2001, 8000, 8001].map((ms) => latencyBand(ms).band)).toEqual(["good", "slow", "slow", "at_risk"]);
});

test("a failed reading check does not explain a missed floor", () => {
  const run = walked({ html: "<h1>Kettle</h1>", add: null, checkout: null });
  expect(run).toMatchObject({ status: "partial", store_caused_stop: false });
});

test("the stored verdict is not trusted", () => {
  expect(scoreRun({ ...walked({ checkout: null }), status: "complete", overall_score: 100 }).status).toBe("partial");
});

test("an unknown version is refused by name", () => {
  expect(() => scoreRun({ ...walked(), rubric_version: "9.9" })).toThrow("9.9");
});

describe("points won", () => {
  const noSitemap = { files: { sitemaps: [missing("/sitemap.xml")] } };

  test.each([
    ["a missing product", walked, findStopped(obstacle("no_product", "/")), ["product_reachable_within_3_hops"], true],
    [
      "a closed home page",
      scanned,
      robots("User-agent: *\nDisallow: /$\nDisallow: /products"),
      ["citation_fetchers_allowed"],
      true,
    ],
    [
      "a wall and its cap",
      scanned,
      { home: challenged("/"), pages: [] },
      ["homepage_served", "product_page_found"],
      true,
    ],
    [
      "a sign-in",
      walked,
      checkoutStopped(obstacle("sign_in", "/checkout")),
      ["checkout_navigation_reached", "journey_uninterrupted"],
      false,
    ],
  ])("curing %s is worth the way to the same store without it", (_, engine, defect, ids, upTo) => {
    const before = engine({ ...noSitemap, ...defect });
    expect(pointsWon(before, ids)).toBeCloseTo(engine(noSitemap).overall_score - before.overall_score, 5);
    expect(opensUntested(before, ids)).toBe(upTo);
  });

  test("nothing is won under a cap, or by a finding", () => {
    expect(pointsWon(scanned({ ...noSitemap, home: answer("/", "", { status: 403 }) }), ["sitemap_present"])).toBe(0);
    expect(pointsWon(walked(), ["schema_coverage"])).toBe(0);
  });
});
