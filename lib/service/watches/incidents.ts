import { headline, plainText } from "@/lib/report";
import type { RunDocument } from "@/lib/run/document";
import { raiseAlert } from "@/lib/service/alerts/raise";
import type { Queryable, Transaction } from "@/lib/service/database/client";
import type { Incident } from "@/lib/service/database/generated/client";
import { newId } from "@/lib/service/ids";
import { documentOf } from "@/lib/service/runs/read";
import { closedMessage, openedMessage, type WalkOfJourney } from "./messages";
import type { Walked } from "./rules";

export interface SavedWalk {
  runId: string;
  document: RunDocument;
}

export async function savedWalk(client: Queryable, runId: string | null | undefined): Promise<SavedWalk | null> {
  const run = runId
    ? await client.run.findUnique({ where: { id: runId }, select: { id: true, document: true } })
    : null;
  const document = run && documentOf(run);
  return document && { runId: run.id, document };
}

export async function openIncident(tx: Transaction, walk: WalkOfJourney, first: Walked): Promise<void> {
  const journeyId = walk.journey.id;
  const lastReached = await tx.journeyWalk.findFirst({
    where: { journeyId, verdict: "reached" },
    orderBy: { endedAt: "desc" },
  });
  const incident = await tx.incident.create({
    data: {
      id: newId(),
      journeyId,
      headline: plainText(headline(walk.document)),
      beforeRunId: lastReached?.runId,
      firstRunId: first.runId,
      confirmingRunId: walk.runId,
      startedAt: first.endedAt,
    },
  });
  await raiseAlert(tx, walk.store.userId, openedMessage(walk, incident, await savedWalk(tx, lastReached?.runId)));
}

export async function closeIncident(tx: Transaction, walk: WalkOfJourney, { id }: Incident): Promise<void> {
  const incident = await tx.incident.update({
    where: { id },
    data: { closedAt: walk.endedAt, closingRunId: walk.runId },
  });
  const blocked = await savedWalk(tx, incident.confirmingRunId);
  await raiseAlert(tx, walk.store.userId, closedMessage(walk, incident, blocked));
}
