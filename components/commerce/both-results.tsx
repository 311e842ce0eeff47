import type { ReactElement } from "react";
import { paletteFor, STANDING_TONES } from "@/components/report/tones";
import { Badge } from "@/components/ui";
import { assess, findCheck, standingOf } from "@/lib/report/assess";
import { sideLabel } from "@/lib/report/diff";
import { verdictLabel } from "@/lib/report/verdict";
import { checkTitle, formatDateTime, gradeLine } from "@/lib/report/wording";
import type { RunDocument } from "@/lib/run/document";

interface BothResultsProps {
  checkIds: string[];
  first: RunDocument;
  /** Null while the second run is under way, and when there is none. */
  second: RunDocument | null;
}

function Result({ side, run, id }: { side: string; run: RunDocument; id: string }): ReactElement {
  const check = findCheck(run, id) ?? null;
  return (
    <div className={`min-w-0 space-y-1.5 ${paletteFor(run.verdict)}`}>
      <p>
        <span className="sr-only">{side}: </span>
        <Badge tone={check ? STANDING_TONES[standingOf(check)] : "neutral"}>{sideLabel(check)}</Badge>
      </p>
      {check && <p className="wrap-anywhere text-muted text-sm">{check.evidence}</p>}
    </div>
  );
}

/** The disputed checks as the first run and the second found them, side by side at every width. */
export function BothResults({ checkIds, first, second }: BothResultsProps): ReactElement {
  const sides = [{ side: "First run", run: first }, ...(second ? [{ side: "Second run", run: second }] : [])];
  const columns = `grid gap-x-5 gap-y-2 p-4 ${second ? "grid-cols-2" : ""}`;
  return (
    <div className="divide-y divide-line overflow-hidden rounded-lg border border-line">
      <div className={`${columns} bg-sunken`}>
        {sides.map(({ side, run }) => (
          <div key={side}>
            <p className="eyebrow">{side}</p>
            <p className="font-semibold">{verdictLabel(run.verdict)}</p>
            <p className="font-medium">{gradeLine(assess(run))}</p>
            <p className="text-muted text-sm">{formatDateTime(run.started_at)}</p>
          </div>
        ))}
      </div>
      {checkIds.map((id) => (
        <div key={id} className={columns}>
          <p className="col-span-full font-medium">{checkTitle(id)}</p>
          {sides.map(({ side, run }) => (
            <Result key={side} side={side} run={run} id={id} />
          ))}
        </div>
      ))}
    </div>
  );
}
