import type { ReactElement } from "react";
import { incidentPath } from "@/components/account/paths";
import { Row, Rows } from "@/components/commerce/rows";
import { Badge } from "@/components/ui";
import { timeBetween } from "@/components/watch/states";
import { formatDateTime } from "@/lib/report";
import type { IncidentView } from "@/lib/service/watches/schemas";

export function IncidentBadge({ incident: { started_at, closed_at } }: { incident: IncidentView }): ReactElement {
  const time = timeBetween(started_at, closed_at);
  return closed_at ? <Badge>Over after {time}</Badge> : <Badge tone="bad">Open for {time}</Badge>;
}

export function IncidentList({ incidents }: { incidents: IncidentView[] }): ReactElement {
  return (
    <Rows>
      {incidents.map((incident) => (
        <Row
          key={incident.id}
          href={incidentPath(incident.id)}
          title={incident.headline}
          detail={`${formatDateTime(incident.started_at)} · ${incident.journey}`}
          badge={<IncidentBadge incident={incident} />}
        />
      ))}
    </Rows>
  );
}
