import type { ReactElement } from "react";
import { TONE_TEXT } from "@/components/ui/tone";
import { formatScore, gradeLine } from "@/lib/report/wording";
import type { RunDocument } from "@/lib/run/document";
import { RUBRIC, rubricFor } from "@/lib/scoring/rubric";
import { overallTone, scoreTone } from "./tones";

const SWEEP_DEGREES = 250;
const TICKS = Array.from({ length: 51 }, (_, index) => index * 2);

/** Where a score lies on the dial, at a distance from its centre. */
function point(score: number, radius: number): { x: number; y: number } {
  const angle = ((score / 100 - 0.5) * SWEEP_DEGREES * Math.PI) / 180;
  return { x: Number((radius * Math.sin(angle)).toFixed(2)), y: Number((-radius * Math.cos(angle)).toFixed(2)) };
}

function spoke(score: number, inner: number, outer: number): string {
  const [from, to] = [point(score, inner), point(score, outer)];
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

type Scored = Pick<RunDocument, "overall_score" | "grade" | "rubric_version" | "verdict">;

export function Gauge({ run, className = "w-60" }: { run: Scored; className?: string }): ReactElement {
  const { overall_score: score, grade } = run;
  const bands = grade ? (rubricFor(run.rubric_version) ?? RUBRIC).grades : [];
  const ticks = (values: number[]): string =>
    values.map((value) => spoke(value, bands.some((band) => band.from === value) ? 76 : 84, 98)).join("");
  const lit = TICKS.filter((value) => score !== null && value <= score);
  const tone = TONE_TEXT[overallTone(run)];
  return (
    <svg viewBox="-120 -120 240 198" role="img" aria-label={gradeLine(run)} className={`shrink-0 ${tone} ${className}`}>
      <g strokeWidth="2.5" strokeLinecap="round" className="fill-none">
        <path d={ticks(TICKS.slice(lit.length))} className="stroke-line" />
        <path d={ticks(lit)} className="stroke-current" />
        {score !== null && <path d={spoke(score, 68, 102)} strokeWidth="4" className="stroke-ink" />}
      </g>
      <g textAnchor="middle" className="fill-muted font-mono" fontSize="11">
        {bands.map((band, index) => (
          <text key={band.grade} dy="4" {...point((band.from + (bands[index - 1]?.from ?? 100)) / 2, 111)}>
            {band.grade}
          </text>
        ))}
        <text y="28" fontSize={grade ? 88 : 56} className="fill-current font-serif">
          {grade ?? (score === null ? "–" : Math.round(score))}
        </text>
        <text y="72" fontSize="15" className="fill-ink">
          {score === null ? "No grade" : `${formatScore(score)} / 100`}
        </text>
      </g>
    </svg>
  );
}

/** A section's score on a straight scale, in the dial's own ticks. The number beside it carries the meaning. */
export function Meter({ score }: { score: number | null }): ReactElement {
  const ticks = { y1: 5, y2: 5, strokeWidth: 10, strokeDasharray: "1.1 1.4" };
  return (
    <svg
      viewBox="0 0 100 10"
      preserveAspectRatio="none"
      aria-hidden="true"
      className={`h-3 w-full ${TONE_TEXT[scoreTone(score)]}`}
    >
      <line x2="100" {...ticks} className="stroke-line" />
      <line x2={score ?? 0} {...ticks} className="stroke-current" />
    </svg>
  );
}
