import type { ReactElement } from "react";
import { ENGINE_NAMES, formatDateTime, storeName } from "@/lib/report";
import type { RunSummary } from "@/lib/service/stores/schemas";
import { RunOutcome } from "./badges";

export function RunList({ runs, withSite = false }: { runs: RunSummary[]; withSite?: boolean }): ReactElement {
  return (
    <ul className="divide-y divide-line rounded-lg border border-line bg-surface">
      {runs.map((run) => (
        <li key={run.id} className="flex items-center justify-between gap-4 px-5 py-3">
          <div className="min-w-0 sm:flex sm:flex-1 sm:items-baseline sm:gap-4">
            <a href={`/report/${run.id}`} className="link wrap-anywhere font-medium sm:w-2/5">
              {ENGINE_NAMES[run.engine]}
              {withSite && ` of ${storeName(run.url)}`}
            </a>
            <p className="text-muted text-sm">{formatDateTime(run.created_at)}</p>
          </div>
          <div className="flex shrink-0 justify-end sm:w-32">
            <RunOutcome run={run} />
          </div>
        </li>
      ))}
    </ul>
  );
}
