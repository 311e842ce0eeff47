import type { ReactElement } from "react";
import { RunList } from "@/app/dashboard/run-list";
import { storePath } from "@/components/account/paths";
import { ScoreChart } from "@/components/account/score-chart";
import { EmptyState, Section } from "@/components/ui";
import type { History } from "@/lib/service/stores/schemas";

export function HistorySection({
  storeId,
  history: { runs, next },
}: {
  storeId: string;
  history: History;
}): ReactElement {
  if (runs.length === 0) {
    return (
      <Section title="History" id="history">
        <EmptyState title="No reports yet">Each scan and audit will appear here, with its score over time.</EmptyState>
      </Section>
    );
  }
  return (
    <Section
      title="History"
      id="history"
      lead="Scans, walks and deep audits measure different things, so each has its own line. A new version of our method starts a new one."
    >
      <ScoreChart runs={runs} />
      <RunList runs={runs} />
      {next && (
        <p>
          <a href={`${storePath(storeId)}?after=${next}#history`}>Older reports</a>
        </p>
      )}
    </Section>
  );
}
