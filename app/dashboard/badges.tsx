import type { ReactElement } from "react";
import { VerdictBadge } from "@/components/report/verdict-badge";
import { Badge, type Tone } from "@/components/ui";
import { formatScore } from "@/lib/report";
import type { RunSummary, StoreView } from "@/lib/service/stores/schemas";

const STATES: Record<StoreView["state"], [Tone, string]> = {
  verified: ["good", "Verified"],
  unclaimed: ["warn", "Needs a proof"],
  lost: ["bad", "Proof is gone"],
  expired: ["bad", "Proof expired"],
};

export function StoreBadges({ store }: { store: StoreView }): ReactElement {
  const [tone, label] =
    store.own_store && store.state !== "verified" ? (["info", "Own store"] as const) : STATES[store.state];
  return (
    <span className="inline-flex flex-wrap gap-2">
      <Badge tone={tone}>{label}</Badge>
      {store.opted_out && <Badge tone="neutral">Opted out</Badge>}
    </span>
  );
}

export function RunOutcome({ run }: { run: RunSummary }): ReactElement {
  if (run.state !== "finished") return <Badge tone="info">{run.state === "queued" ? "Waiting" : "Running"}</Badge>;
  return (
    <span className="inline-flex flex-wrap items-center gap-2">
      {run.verdict && <VerdictBadge verdict={run.verdict} />}
      {run.corrected && <Badge tone="info">Corrected</Badge>}
      {run.overall_score === null ? <Badge tone="neutral">No grade</Badge> : <Score run={run} />}
    </span>
  );
}

function Score({ run }: { run: RunSummary }): ReactElement {
  return (
    <span className="inline-flex items-baseline gap-2 whitespace-nowrap">
      {run.grade && (
        <span className="font-serif text-2xl leading-none">
          <span className="sr-only">Grade </span>
          {run.grade}
        </span>
      )}
      <span className="min-w-9 text-right text-muted text-sm tabular-nums">
        {formatScore(run.overall_score)}
        <span className="sr-only"> of 100</span>
      </span>
    </span>
  );
}
