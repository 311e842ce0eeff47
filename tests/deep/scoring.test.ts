import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diffRuns, fixCards, formatRun, headline } from "@/lib/report";
import { DIMENSIONS } from "@/lib/run/deep-vocabulary";
import { scoreDimensions } from "@/lib/scoring/dimensions";
import { RUBRIC } from "@/lib/scoring/rubric";
import { addStopped, obstacle, robots } from "../checks/evidence";
import { audited, sampled, unopened } from "./evidence";

const scored = (checks) => scoreDimensions({ checks, status: "complete" }, RUBRIC);
const failing = (...severities) =>
  severities.map((severity) => ({ section: "cart", source: "live", result: "fail", severity }));

describe("a dimension's score", () => {
  it.each([
    [["low"], 96],
    [["medium", "low"], 86],
    [["high"], 50],
    [["high", "high", "medium"], 40],
    [["critical"], 20],
    [["critical", "critical", "medium"], 10],
    [["critical", "critical", "high"], 0],
  ])("after failures of %j is %i", (severities, score) => {
    expect(scored(failing(...severities)).sections.cart).toBe(score);
  });

  it("is null with nothing probed, and is then left out of the plain average", () => {
    const checks = [
      ...failing("high"),
      { section: "reach", result: "warn", severity: "critical" },
      { section: "trust", result: "na", severity: "high" },
      { section: "trust", result: "fail", severity: "high", agreement: "single" },
    ];
    expect(scored(checks)).toMatchObject({
      sections: { reach: 100, trust: null },
      tested_sections: ["reach", "cart"],
      overall_score: 75,
    });
  });

  it("stays from 0 to 100, and never falls when a failure is cured", () => {
    const check = fc.record({
      section: fc.constantFrom(...DIMENSIONS),
      source: fc.constant("live"),
      result: fc.constantFrom("pass", "fail", "warn", "na"),
      severity: fc.constantFrom("critical", "high", "medium", "low"),
    });
    fc.assert(
      fc.property(check, fc.array(check), (first, rest) => {
        const [before, after] = ["fail", "pass"].map(
          (result) => scored([{ ...first, result }, ...rest]).sections[first.section],
        );
        return before >= 0 && before <= after && after <= 100;
      }),
    );
  });
});

describe("a deep audit's status", () => {
  it.each([
    ["partial", "its walk is", { walk: addStopped(obstacle("environment", "/products/kettle")) }],
    [
      "partial",
      "we could not read part of the sample",
      { sample: [sampled("Kettle"), unopened(obstacle("environment", "/products/mug"))] },
    ],
    ["incomplete", "we failed midway", { abort: { reason: "runtime_error", detail: "We failed." } }],
  ])("is %s, with no average, when %s", (status, _, changes) => {
    expect(audited(changes).run).toMatchObject({ status, overall_score: null, status_detail: expect.any(String) });
  });

  it("is complete when the store itself kept pages from us, and the coverage says so", () => {
    const { run } = audited({ sample: [sampled("Kettle"), unopened(obstacle("challenge", "/products/mug"))] });
    expect(run).toMatchObject({ status: "complete", deep: { coverage: { products: { done: 1, asked: 2 } } } });
  });
});

describe("a deep audit's report", () => {
  const { run } = audited({ topics: { returns: null, privacy: null } });

  it("puts first the fix that wins most, and leaves a capped one without points", () => {
    expect(fixCards(run).map(({ id, points }) => [id, points])).toEqual([
      ["publish-returns", 7.1],
      ["publish-legal", 0],
    ]);
  });

  it("names the weakest dimension, and a cart that robots.txt closes", () => {
    expect(headline(run)).toContain("“Trust” is the weakest area");
    expect(headline(audited({ walk: robots("User-agent: *\nDisallow: /cart") }).run)).toContain(
      "closes the way to buy it",
    );
  });

  it("does not count against the store a task that ended at our own limit", () => {
    const [done, ours] = [
      { passed: true, failure_class: null },
      { passed: false, failure_class: "harness_stop" },
    ];
    expect(headline({ ...run, live_runs: [done, ours] })).toContain(
      "1 of 2 shopping tasks (1 ended at a limit of ours)",
    );
    expect(headline({ ...run, live_runs: [ours] })).toContain("reached your checkout");
  });

  it.each(["text", "markdown", "junit"])("shows the coverage as %s", (format) => {
    expect(formatRun(run, format)).toMatch(/Products.{1,12}2 of 2/);
  });

  it("is compared only with an audit of the same seed", () => {
    expect(diffRuns(run, audited().run).checks).toContainEqual(
      expect.objectContaining({ id: "returns_terms", change: "fixed" }),
    );
    expect(diffRuns(run, audited({ seed: 2 }).run)).toMatchObject({
      comparable: false,
      reason: expect.stringContaining("seeds"),
    });
  });
});
