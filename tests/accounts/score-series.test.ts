import fc from "fast-check";
import { expect, it } from "vitest";
import { scoreSeries } from "@/components/account/score-series";

const run = fc.record({
  id: fc.uuid(),
  engine: fc.constantFrom("scan", "walk", "deep"),
  rubric_version: fc.constantFrom("0.3", "0.4"),
  overall_score: fc.option(fc.integer({ min: 0, max: 100 })),
  created_at: fc.integer({ min: 0, max: 2e9 }).map((seconds) => new Date(seconds * 1000).toISOString()),
});

it("draws every score once, oldest first, and never joins engines or versions", () => {
  fc.assert(
    fc.property(fc.uniqueArray(run, { selector: ({ id }) => id }), (runs) => {
      const series = scoreSeries(runs);
      const drawn = series.flatMap(({ engine, version, points }) =>
        points.map(({ id, score, date }) => ({
          id,
          engine,
          rubric_version: version,
          overall_score: score,
          created_at: date,
        })),
      );
      expect(new Set(drawn)).toEqual(
        new Set(runs.filter((each) => each.overall_score !== null).map((each) => ({ ...each }))),
      );
      for (const { points } of series) {
        expect(points).toEqual(points.toSorted((a, b) => a.date.localeCompare(b.date) || a.position - b.position));
      }
    }),
  );
});
