import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diffRuns, formatDiff } from "@/lib/report";
import { ADD_FAILED, cartClosed, runWith } from "./runs";

const changesOf = (diff) => Object.fromEntries(diff.checks.map(({ id, change }) => [id, change]));

describe("diffRuns", () => {
  it("lists what got worse before what was fixed, with the change in score", () => {
    const diff = diffRuns(runWith("walk", { sitemap_present: "fail" }), runWith("walk", { price_readable: "fail" }));
    expect(diff).toMatchObject({ changed: true, score_change: 1.3 });
    expect(Object.entries(changesOf(diff))).toEqual([
      ["price_readable", "broke"],
      ["sitemap_present", "fixed"],
    ]);
    expect(formatDiff(diff, "text")).toContain("The score rose by 1.3 points, from 92.5 (A) to 93.8 (A).");
  });

  it("sees no change in timings or wording", () => {
    const slower = { result: "pass", evidence: "Other words.", measured: { confirm_ms: 900 } } as const;
    const diff = diffRuns(runWith("walk"), runWith("walk", { add_to_cart_succeeds: slower }, { duration_ms: 1 }));
    expect(diff).toMatchObject({ changed: false, score_change: 0, checks: [] });
  });

  it("calls a check that we could not test neither fixed nor worse", () => {
    const ours = runWith("walk", { ...ADD_FAILED, add_to_cart_succeeds: "environment" });
    for (const diff of [diffRuns(runWith("walk", ADD_FAILED), ours), diffRuns(runWith("walk"), ours)]) {
      expect(new Set(Object.values(changesOf(diff)))).toEqual(new Set(["changed"]));
      expect(diff).toMatchObject({ score_change: null });
    }
  });

  it("sees a Shopify channel lose credit", () => {
    const tier = (credit) => runWith("walk", cartClosed({ result: "platform_protocol_path", credit }));
    const diff = diffRuns(tier(0.5), tier(0.25));
    expect(changesOf(diff).add_to_cart_succeeds).toBe("broke");
    expect(formatDiff(diff, "markdown")).toContain("25% credit");
  });

  it.each([
    ["engines", runWith("scan"), "A scan and a walk"],
    ["versions", { ...runWith("walk"), rubric_version: "0.3" }, `(0.3 and ${runWith("walk").rubric_version})`],
  ])("never compares different %s", (_, other, reason) => {
    const diff = diffRuns(other, runWith("walk"));
    expect(diff).toEqual({ comparable: false, reason: expect.stringContaining(reason) });
    expect(formatDiff(diff, "text")).not.toContain("100");
  });

  it("calls a worse verdict a regression, even where no check broke", () => {
    const ours = runWith("walk", { ...ADD_FAILED, add_to_cart_succeeds: "environment" });
    expect(diffRuns(runWith("walk"), ours)).toMatchObject({ regressed: true });
    expect(diffRuns(runWith("walk", ADD_FAILED), ours)).toMatchObject({ regressed: false });
  });

  it.each([
    [{ url: "https://other.example/" }, "different stores"],
    [{ url: `${runWith("walk").url}products/mug` }, "different pages"],
    [{ device: "phone" }, "different journeys"],
    [{ variant: { Colour: "Ink" } }, "different journeys"],
  ] as const)("opens with a warning for %o", (other, warning) => {
    const diff = diffRuns(runWith("walk"), { ...runWith("walk"), ...other });
    expect(formatDiff(diff, "text")).toMatch(new RegExp(`^Warning: .*${warning}`));
  });

  it("is mirrored when the runs change places", () => {
    const ids = runWith("scan").checks.map(({ id }) => id);
    const scans = fc
      .dictionary(fc.constantFrom(...ids), fc.constantFrom("fail", "na", "environment"))
      .map((results) => runWith("scan", results));
    const mirror = { fixed: "broke", broke: "fixed", changed: "changed" };
    fc.assert(
      fc.property(scans, scans, (a, b) => {
        const [there, back] = [diffRuns(a, b), diffRuns(b, a)];
        expect(Object.fromEntries(there.checks.map(({ id, change }) => [id, mirror[change]]))).toEqual(changesOf(back));
        expect((there.score_change ?? 0) + (back.score_change ?? 0)).toBeCloseTo(0);
        expect(diffRuns(a, a)).toMatchObject({ changed: false });
      }),
    );
  });
});
