import { journeyName } from "@/lib/report/incident";
import { db } from "@/lib/service/database/client";
import { isId } from "@/lib/service/ids";
import { requireStore } from "@/lib/service/stores/find";
import type { Member } from "@/lib/service/viewers/viewer";
import { optionsOf } from "./journey-options";
import { incidentUrl } from "./messages";
import type { IncidentView } from "./schemas";

const MOST_LISTED = 100;

async function incidentViews(
  userId: string,
  only: { id?: string; storeId?: string; take?: number },
): Promise<IncidentView[]> {
  const incidents = await db().incident.findMany({
    where: { id: only.id, journey: { storeId: only.storeId, watch: { store: { userId } } } },
    include: { journey: { include: { watch: { select: { store: { select: { site: true } } } } } } },
    orderBy: { startedAt: "desc" },
    take: only.take,
  });
  return incidents.map(({ journey, ...incident }) => ({
    id: incident.id,
    store_id: journey.storeId,
    site: journey.watch.store.site,
    journey_id: journey.id,
    journey: journeyName({ url: journey.url, ...optionsOf(journey) }),
    headline: incident.headline,
    started_at: incident.startedAt.toISOString(),
    closed_at: incident.closedAt?.toISOString() ?? null,
    runs: {
      before: incident.beforeRunId,
      first: incident.firstRunId,
      confirming: incident.confirmingRunId,
      closing: incident.closingRunId,
    },
    url: incidentUrl(incident.id),
  }));
}

/** Newest first. */
export async function listIncidents(member: Member, storeId?: string): Promise<IncidentView[]> {
  if (storeId !== undefined) await requireStore(member, storeId);
  return incidentViews(member.userId, { storeId, take: MOST_LISTED });
}

export function allIncidents({ userId }: Member): Promise<IncidentView[]> {
  return incidentViews(userId, {});
}

export async function findIncident({ userId }: Member, id: string): Promise<IncidentView | null> {
  return isId(id) ? ((await incidentViews(userId, { id }))[0] ?? null) : null;
}
