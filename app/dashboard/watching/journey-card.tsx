import type { ReactElement } from "react";
import { incidentPath } from "@/components/account/paths";
import { ActionForm } from "@/components/forms/action-form";
import { Card, Disclosure, Notice } from "@/components/ui";
import { ConfirmChart, HistoryStrip, historySummary } from "@/components/watch/history";
import { paletteOf, StateBadge, timeAgo, timeAhead, timeBetween } from "@/components/watch/states";
import { formatDateTime, VERDICT_LABELS } from "@/lib/report";
import { journeyName } from "@/lib/report/incident";
import type { JourneyView } from "@/lib/service/watches/schemas";
import { WALKS_OF_ONE_STORE } from "@/lib/service/watches/view";
import { removeJourneyAction } from "./actions";

function Latest({ journey: { open_incident: incident, walks, state } }: { journey: JourneyView }): ReactElement | null {
  const [last] = walks;
  if (incident) {
    return (
      <Notice tone="bad" title={incident.headline}>
        <p>
          Blocked for {timeBetween(incident.started_at, null)}.{" "}
          <a href={incidentPath(incident.id)}>See the pictures and the fix</a>
        </p>
      </Notice>
    );
  }
  if (!last) return null;
  return (
    <p>
      {last.headline} {state === "confirming" && "We alert you only if a second walk stops there too. "}
      <a href={`/report/${last.run_id}`}>Read the report</a>
    </p>
  );
}

function Timing({ journey: { walks, pending_run_id, next_walk_at } }: { journey: JourneyView }): ReactElement {
  const [last] = walks;
  return (
    <p className="text-muted text-sm">
      {last && `Walked ${timeAgo(last.ended_at)}. `}
      {pending_run_id ? (
        <a href={`/report/${pending_run_id}`}>A walk is on its way</a>
      ) : (
        next_walk_at && `Next ${timeAhead(next_walk_at)}.`
      )}
    </p>
  );
}

export function JourneyCard({ journey, removable }: { journey: JourneyView; removable: boolean }): ReactElement {
  const { walks } = journey;
  const name = journeyName(journey) + (journey.try_routes ? ", with routes" : "");
  return (
    <Card
      title={<span className="wrap-anywhere">{name}</span>}
      aside={<StateBadge state={journey.state} />}
      className={paletteOf(journey.state)}
    >
      <Latest journey={journey} />
      <div className="space-y-2">
        <HistoryStrip walks={walks} places={WALKS_OF_ONE_STORE} className="h-9" />
        <div className="flex flex-wrap justify-between gap-x-4">
          <p className="text-muted text-sm">{historySummary(walks)}</p>
          <Timing journey={journey} />
        </div>
      </div>
      <ConfirmChart walks={walks} places={WALKS_OF_ONE_STORE} />
      <Disclosure summary={removable ? "List the walks, or remove it" : "List the walks"} look="flush">
        <ul className="grid gap-x-8 text-sm sm:grid-cols-2">
          {walks.map(({ run_id, ended_at, verdict }) => (
            <li key={run_id} className="flex flex-wrap justify-between gap-x-4 py-1">
              <a href={`/report/${run_id}`}>{formatDateTime(ended_at)}</a>
              <span className={verdict === "blocked" ? "font-medium text-bad" : "text-muted"}>
                {VERDICT_LABELS[verdict]}
              </span>
            </li>
          ))}
        </ul>
        {removable && (
          <ActionForm
            action={removeJourneyAction}
            hidden={{ journey: journey.id }}
            label="Remove this journey and its incidents"
            variant="danger"
            size="small"
          />
        )}
      </Disclosure>
    </Card>
  );
}
