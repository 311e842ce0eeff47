import type { ReactElement } from "react";
import { ENGINE_NAMES, formatDate, formatScore } from "@/lib/report";
import type { Engine } from "@/lib/run/vocabulary";
import { type ScoredRun, type ScorePoint, type ScoreSeries, scoreSeries } from "./score-series";

/** Told apart by dash and dot as well as by colour. */
const LOOKS: Record<Engine, { colour: string; dot: string; dash?: string }> = {
  scan: { colour: "stroke-muted", dot: "fill-surface", dash: "5 5" },
  walk: { colour: "stroke-accent", dot: "fill-accent" },
  deep: { colour: "stroke-warn", dot: "fill-warn", dash: "1 5" },
};
const GRID = [0, 25, 50, 75, 100];

// Percentages and no viewBox: the chart stretches to any width while its text keeps its size.
const x = (point: ScorePoint): string => `${2 + point.position * 96}%`;
const y = (score: number): string => `${100 - score}%`;

export function ScoreChart({ runs }: { runs: readonly ScoredRun[] }): ReactElement | null {
  const series = scoreSeries(runs);
  const dates = series.flatMap((line) => line.points.map((point) => point.date)).sort();
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return null;
  return (
    <figure className="rounded-lg border border-line bg-surface p-5 sm:p-6">
      <div className="pt-2 pl-8">
        <svg role="img" aria-label={series.map(describe).join(" ")} className="h-44 w-full overflow-visible">
          {GRID.map((score) => (
            <g key={score}>
              <line x1="0" x2="100%" y1={y(score)} y2={y(score)} className="stroke-line" />
              <text x="-8" y={y(score)} dy="4" textAnchor="end" className="fill-muted text-xs">
                {score}
              </text>
            </g>
          ))}
          {series.map((line) => (
            <Line key={name(line)} line={line} />
          ))}
        </svg>
        <p className="mt-2 flex justify-between text-muted text-xs *:only:mx-auto">
          <span>{formatDate(first)}</span>
          {formatDate(last) !== formatDate(first) && <span>{formatDate(last)}</span>}
        </p>
      </div>
      <figcaption className="mt-4 flex flex-wrap gap-x-6 gap-y-1 text-sm">
        {series.map((line) => (
          <LegendEntry key={name(line)} line={line} />
        ))}
      </figcaption>
    </figure>
  );
}

function Line({ line }: { line: ScoreSeries }): ReactElement {
  const { colour, dot, dash } = LOOKS[line.engine];
  return (
    <g className={colour} strokeWidth="2" strokeLinecap="round">
      {line.points.map((point, index) => {
        const next = line.points[index + 1];
        const from = { x1: x(point), y1: y(point.score) };
        return (
          <g key={point.id}>
            {next && <line {...from} x2={x(next)} y2={y(next.score)} strokeDasharray={dash} />}
            <circle cx={from.x1} cy={from.y1} r="4" className={dot} />
          </g>
        );
      })}
    </g>
  );
}

function LegendEntry({ line }: { line: ScoreSeries }): ReactElement {
  const { colour, dot, dash } = LOOKS[line.engine];
  return (
    <span className="flex items-center gap-2">
      <svg aria-hidden="true" width="36" height="12" strokeWidth="2" strokeLinecap="round" className={colour}>
        <line x1="1" x2="35" y1="6" y2="6" strokeDasharray={dash} />
        <circle cx="18" cy="6" r="4" className={dot} />
      </svg>
      <span>
        {name(line)}: <strong>{formatScore(line.points.at(-1)?.score ?? null)}</strong>
      </span>
    </span>
  );
}

function name(line: ScoreSeries): string {
  return `${ENGINE_NAMES[line.engine]}, method ${line.version}`;
}

function describe(line: ScoreSeries): string {
  return `${name(line)}: ${line.points.map((point) => formatScore(point.score)).join(", ")}.`;
}
