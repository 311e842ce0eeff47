import type { ReactElement } from "react";
import { Row, Rows } from "@/components/commerce/rows";
import { EmptyState, Notice, Section } from "@/components/ui";
import { ENGINE_NAMES, formatDateTime } from "@/lib/report";
import { FAILED_RUN_DAYS, type FailedRun, type OperatorQueue } from "@/lib/service/operator-queue";
import { listOffers } from "@/lib/service/orders/offers";
import { ago, MINUTE } from "@/lib/service/time";

const SWEEP_OVERDUE_MS = 10 * MINUTE;

function formatWait(seconds: number | null): string {
  if (seconds === null) return "None";
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

export function Health({ figures, unsentMail }: Pick<OperatorQueue, "figures" | "unsentMail">): ReactElement {
  const { lastSweepAt } = figures;
  const tiles = {
    Queued: figures.queued,
    Running: figures.running,
    "Longest wait": formatWait(figures.oldestQueuedSeconds),
    "Ended in 24 h": figures.finishedLastDay,
    "Of those, unfinished": figures.notCompleteLastDay,
    "Mail not yet sent": unsentMail,
  };
  return (
    <Section
      id="health"
      title="Health"
      lead={listOffers().billing ? undefined : "Billing is off: no Stripe key is set."}
    >
      {(!lastSweepAt || lastSweepAt < ago(SWEEP_OVERDUE_MS)) && (
        <Notice tone="bad" title="No worker or cron job is sweeping">
          {lastSweepAt && `The last sweep was on ${formatDateTime(lastSweepAt)}. `}Until one runs, lost payments,
          refunds and stopped runs are not taken up.
        </Notice>
      )}
      <dl className="grid grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-6">
        {Object.entries(tiles).map(([name, value]) => (
          <div key={name} className="rounded-lg border border-line bg-surface p-4">
            <dt className="text-muted text-sm">{name}</dt>
            <dd className="font-serif text-2xl">{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function FailedRuns({ runs }: { runs: FailedRun[] }): ReactElement {
  const lead = `From the last ${FAILED_RUN_DAYS} days: audits that we could not finish, and scans that failed on our side.`;
  return (
    <Section id="failed-runs" title="Failed runs" lead={lead}>
      {runs.length === 0 ? (
        <EmptyState title="No failed runs" />
      ) : (
        <Rows>
          {runs.map(({ id, engine, site, createdAt, cause }) => (
            <Row
              key={id}
              href={`/report/${id}`}
              title={`${ENGINE_NAMES[engine]} of ${site}`}
              detail={`${formatDateTime(createdAt)} · ${cause}`}
            />
          ))}
        </Rows>
      )}
    </Section>
  );
}
