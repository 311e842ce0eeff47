import type { ReactElement } from "react";
import { TONE_TEXT } from "@/components/ui/tone";
import { type SpeedRow, speedTables } from "@/lib/report/speed";
import type { RunDocument } from "@/lib/run/document";

const BAND_TONES = { good: "good", slow: "warn", at_risk: "bad" } as const;

function Row({ row }: { row: SpeedRow }): ReactElement {
  return (
    <div className="flex justify-between gap-x-4 sm:py-1.5">
      <dt className="shrink-0">{row.step}</dt>
      <dd className="text-right">
        <span className={row.ms === null ? "text-muted" : "font-mono"}>{row.reading}</span>
        {row.band && <span className={`font-medium ${TONE_TEXT[BAND_TONES[row.band.band]]}`}> {row.band.label}</span>}
      </dd>
    </div>
  );
}

export function SpeedTables({ run }: { run: RunDocument }): ReactElement {
  return (
    <div className="grid gap-x-12 gap-y-3 empty:hidden md:grid-cols-2 print:grid-cols-2">
      {speedTables(run).map(({ title, explanation, rows }) => (
        <div key={title} className="min-w-0 break-inside-avoid sm:space-y-1">
          <h3 className="font-semibold">{title}</h3>
          <p className="text-muted text-sm max-sm:sr-only">{explanation}</p>
          <dl className="divide-line text-sm sm:divide-y">
            {rows.map((row) => (
              <Row key={row.step} row={row} />
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
