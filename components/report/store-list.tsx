import type { ReactElement } from "react";
import { Badge, Page } from "@/components/ui";
import { type StoreResult, storeCells, storesSummary } from "@/lib/report/store-table";
import { VERDICT_TONES } from "@/lib/report/verdict";
import { formatDateTime } from "@/lib/report/wording";

function StoreRow({ result }: { result: StoreResult }): ReactElement {
  const [store, journey, verdict, score, happened] = storeCells(result);
  const { run, folder } = result;
  return (
    <li className="grid gap-x-6 gap-y-2 px-5 py-4 sm:grid-cols-[11rem_1fr_auto]">
      <p>
        <Badge tone={run ? VERDICT_TONES[run.verdict.checkout] : "warn"}>{verdict}</Badge>
      </p>
      <div className="wrap-anywhere min-w-0 space-y-1">
        <p className="font-medium">
          {folder ? (
            <a href={`${encodeURIComponent(folder)}/report.html`} className="text-accent underline">
              {store}
            </a>
          ) : (
            store
          )}
          {run && run.engine !== "scan" && <span className="font-normal text-muted"> · {journey}</span>}
        </p>
        <p className="text-muted text-sm">{happened}</p>
      </div>
      {run?.overall_score != null && <p className="whitespace-nowrap font-medium tabular-nums">{score}</p>}
    </li>
  );
}

/** The index page of a folder that holds many stores' reports. */
export function StoreList({ results }: { results: readonly StoreResult[] }): ReactElement {
  const [began] = results.flatMap(({ run }) => run?.started_at ?? []).sort();
  return (
    <Page eyebrow={began && formatDateTime(began)} title="Stores, worst first" lead={storesSummary(results)}>
      <ul className="divide-y divide-line rounded-lg border border-line bg-surface">
        {results.map((result) => (
          <StoreRow key={result.line} result={result} />
        ))}
      </ul>
    </Page>
  );
}
