import type { ReactElement } from "react";
import { VERDICT_LABELS } from "@/lib/report/verdict";
import { counted, formatDateTime, formatMs } from "@/lib/report/wording";
import type { RunVerdict } from "@/lib/run/verdict";

interface Walk {
  run_id: string;
  ended_at: string;
  verdict: RunVerdict["checkout"];
  confirm_ms: number | null;
}

interface HistoryProps {
  /** Newest first. They are drawn from the right, one in each place. */
  walks: readonly Walk[];
  places: number;
}

/** Told apart by height and fill as well as by colour. */
const BARS: Record<Walk["verdict"], string> = {
  reached: "h-3/5 bg-good",
  blocked: "h-full bg-bad",
  not_tested: "h-3/5 outline outline-edge -outline-offset-1",
};

export function historySummary(walks: readonly Walk[]): string {
  const count = (verdict: Walk["verdict"]): number => walks.filter((walk) => walk.verdict === verdict).length;
  const parts = { reached: count("reached"), blocked: count("blocked"), "not tested": count("not_tested") };
  const told = Object.entries(parts).flatMap(([name, number]) => (number > 0 ? [`${number} ${name}`] : []));
  return walks.length === 0 ? "No walks yet" : `Last ${counted(walks.length, "walk")}: ${told.join(", ")}`;
}

export function HistoryStrip({ walks, places, className }: HistoryProps & { className: string }): ReactElement {
  const empty = Array.from({ length: places - walks.length }, (_, place) => place);
  return (
    <div
      role="img"
      aria-label={historySummary(walks)}
      className={`flex flex-row-reverse items-end gap-0.5 ${className}`}
    >
      {walks.map(({ run_id, verdict, ended_at }) => (
        <span
          key={run_id}
          title={`${VERDICT_LABELS[verdict]}, ${formatDateTime(ended_at)}`}
          className={`min-w-0 flex-1 rounded-xs ${BARS[verdict]}`}
        />
      ))}
      {empty.map((place) => (
        <span key={place} className="h-1/5 min-w-0 flex-1 rounded-xs bg-line" />
      ))}
    </div>
  );
}

/** The next of 100, 200, 500, 1000 and so on, so that the axis reads well and noise looks small. */
function axisTop(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 100)));
  return [1, 2, 5].map((times) => times * unit).find((top) => top >= most) ?? 10 * unit;
}

/** Each point stands under its walk in the strip. A walk with no confirmation leaves a gap. */
export function ConfirmChart({ walks, places }: HistoryProps): ReactElement | null {
  const times = walks.flatMap(({ confirm_ms }) => confirm_ms ?? []);
  const [latest] = times;
  if (latest === undefined) return null;
  const top = axisTop(Math.max(...times));
  const usual = times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) / 2)] ?? latest;
  const points = walks.map(({ run_id, ended_at, confirm_ms: ms }, index) =>
    ms === null
      ? null
      : { run_id, ended_at, ms, x: `${100 - (100 * (index + 0.5)) / places}%`, y: `${100 - (100 * ms) / top}%` },
  );
  const summary = `last ${formatMs(latest)}, usually ${formatMs(usual)}`;
  return (
    <figure className="space-y-6">
      <figcaption className="flex flex-wrap justify-between gap-x-4 text-sm">
        <span className="font-medium">Time to confirm “add to cart”</span>
        <span className="text-muted first-letter:uppercase">{summary}</span>
      </figcaption>
      <svg
        role="img"
        aria-label={`${summary}, at most ${formatMs(Math.max(...times))}`}
        className="h-20 w-full overflow-visible"
      >
        {[top, 0].map((ms) => (
          <g key={ms}>
            <line x1="0" x2="100%" y1={ms ? 0 : "100%"} y2={ms ? 0 : "100%"} className="stroke-line" />
            <text x="0" y={ms ? 0 : "100%"} dy="-4" className="fill-muted text-xs">
              {ms ? formatMs(ms) : 0}
            </text>
          </g>
        ))}
        {points.map((point, index) => {
          const before = points[index + 1];
          return (
            point && (
              <g key={point.run_id} className="fill-accent stroke-accent">
                <title>{`${formatMs(point.ms)}, ${formatDateTime(point.ended_at)}`}</title>
                {before && <line x1={point.x} y1={point.y} x2={before.x} y2={before.y} strokeWidth="1.5" />}
                <circle cx={point.x} cy={point.y} r="2" />
              </g>
            )
          );
        })}
      </svg>
    </figure>
  );
}
