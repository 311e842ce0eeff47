import type { Metadata } from "next";
import type { ReactElement } from "react";
import { DeliveryList } from "@/app/dashboard/alerts/delivery-list";
import { walkNowAction } from "@/app/dashboard/watching/actions";
import { IncidentBadge } from "@/app/dashboard/watching/incident-list";
import { signedInMember } from "@/app/viewer";
import { incidentPath, storePath } from "@/components/account/paths";
import { AutoRefresh } from "@/components/commerce/auto-refresh";
import { ActionForm } from "@/components/forms/action-form";
import { ButtonLink, Card, Page, Section } from "@/components/ui";
import { formatDateTime } from "@/lib/report";
import { cureOf, stopDetail, whatChanged } from "@/lib/report/incident";
import { listDeliveries } from "@/lib/service/alerts/list-deliveries";
import { db } from "@/lib/service/database/client";
import { type SavedWalk, savedWalk } from "@/lib/service/watches/incidents";
import { findIncident } from "@/lib/service/watches/list-incidents";
import type { IncidentView } from "@/lib/service/watches/schemas";
import { findWatch } from "@/lib/service/watches/view";
import { IncidentPictures } from "./pictures";

export const metadata: Metadata = { title: "Incident" };

function MissingIncident(): ReactElement {
  return (
    <Page title="No such incident" lead="Its journey has been removed, or it belongs to another account." width="text">
      <ButtonLink href="/dashboard">See your stores</ButtonLink>
    </Page>
  );
}

function Fix({ blocked }: { blocked: SavedWalk }): ReactElement | null {
  const cure = cureOf(blocked.document);
  if (!cure) return null;
  return (
    <Card title={`The fix: ${cure.title}`} level={2}>
      <ol className="list-decimal space-y-2 pl-5 marker:text-muted">
        {cure.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p>
        <a href={`/report/${blocked.runId}`}>Read the whole report</a>
      </p>
    </Card>
  );
}

function Facts({
  incident,
  changes,
}: {
  incident: IncidentView;
  changes: ReturnType<typeof whatChanged>;
}): ReactElement {
  const rows = [
    ["Journey", incident.journey],
    ["First seen", `${formatDateTime(incident.started_at)}, and confirmed by a second walk`],
    ...(incident.closed_at ? [["Working again", formatDateTime(incident.closed_at)]] : []),
    ...changes.flatMap(({ before, now }) => [
      ["Before", before],
      ["When blocked", now],
    ]),
  ];
  return (
    <Card title="What happened" level={2}>
      <dl className="space-y-3">
        {rows.map(([term, detail]) => (
          <div key={`${term} ${detail}`} className="wrap-anywhere">
            <dt className="text-muted text-sm">{term}</dt>
            <dd>{detail}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

export default async function IncidentPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  const member = await signedInMember(incidentPath(id));
  const incident = await findIncident(member, id);
  if (!incident) return <MissingIncident />;
  const { runs, store_id: store } = incident;
  const [before, blocked, closing, deliveries, watch] = await Promise.all([
    savedWalk(db(), runs.before),
    savedWalk(db(), runs.confirming),
    savedWalk(db(), runs.closing),
    listDeliveries(member, { incidentId: id }),
    findWatch(member, store),
  ]);
  if (!blocked) return <MissingIncident />;
  const isWalking = watch?.journeys.some((journey) => journey.id === incident.journey_id && journey.pending_run_id);
  return (
    <Page
      eyebrow={<a href={storePath(store)}>{incident.site}</a>}
      title={incident.headline}
      lead={<span className="wrap-anywhere">{stopDetail(blocked.document)}</span>}
      actions={<IncidentBadge incident={incident} />}
    >
      <IncidentPictures before={before} blocked={blocked} closing={closing} />
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Facts incident={incident} changes={before ? whatChanged(before.document, blocked.document) : []} />
        <Fix blocked={blocked} />
      </div>
      {!incident.closed_at && (
        <Section title="Mended it?" lead="The next walk that reaches your checkout closes this incident.">
          <AutoRefresh seconds={isWalking ? 3 : 60} />
          {isWalking ? (
            <p role="status">A walk is on its way.</p>
          ) : (
            <ActionForm action={walkNowAction} hidden={{ store }} label="Walk now" />
          )}
        </Section>
      )}
      {deliveries.length > 0 && (
        <Section title="Who was told">
          <DeliveryList deliveries={deliveries} />
        </Section>
      )}
    </Page>
  );
}
