import type { Engine } from "@/lib/run/vocabulary";

export interface ScoredRun {
  id: string;
  engine: Engine;
  rubric_version: string | null;
  overall_score: number | null;
  created_at: string;
}

export interface ScorePoint {
  id: string;
  score: number;
  date: string;
  /** From 0 (the oldest run) to 1 (the newest). */
  position: number;
}

export interface ScoreSeries {
  engine: Engine;
  version: string;
  points: ScorePoint[];
}

/** Scores compare only within one engine and one version of the method, so each pair gets a line of its own. */
export function scoreSeries(runs: readonly ScoredRun[]): ScoreSeries[] {
  const scored = runs
    .flatMap(({ overall_score: score, rubric_version: version, created_at: date, id, engine }) =>
      score === null || version === null ? [] : [{ id, engine, version, score, date }],
    )
    .sort((a, b) => a.date.localeCompare(b.date));
  const series = new Map<string, ScoreSeries>();
  for (const [index, { engine, version, ...point }] of scored.entries()) {
    const key = `${engine} ${version}`;
    const line = series.get(key) ?? { engine, version, points: [] };
    line.points.push({ ...point, position: scored.length === 1 ? 0.5 : index / (scored.length - 1) });
    series.set(key, line);
  }
  return [...series.values()];
}
