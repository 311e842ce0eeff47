import { z } from "zod";
import { headline, plainText } from "@/lib/report";
import { findCheck } from "@/lib/report/assess";
import type { RunDocument } from "@/lib/run/document";
import { raiseAlert } from "@/lib/service/alerts/raise";
import { db, type Transaction, transaction } from "@/lib/service/database/client";
import type { Journey, Store } from "@/lib/service/database/generated/client";
import { log } from "@/lib/service/log";
import { documentOf } from "@/lib/service/runs/read";
import { ago, DAY } from "@/lib/service/time";
import { closeIncident, openIncident } from "./incidents";
import { slippedMessage, untestedMessage, type WalkOfJourney } from "./messages";
import { pruneEvidence } from "./prune";
import { lockJourneys, queueWalk } from "./queue-walk";
import { nextMove, type Outcome, outcomeOf, slipped, WALKS_LOOKED_AT, type Walked } from "./rules";
import { isRunning, standingOfWatch } from "./standing";

function confirmMsOf(document: RunDocument): number | null {
  const ms = z.number().safeParse(findCheck(document, "add_to_cart_succeeds")?.measured.confirm_ms).data;
  return ms === undefined ? null : Math.round(ms);
}

/** With the reason where there is no verdict, since that is often the owner's to mend: a variant that is gone, say. */
function summaryOf(document: RunDocument): string {
  return plainText(`${headline(document)} ${document.status_detail ?? ""}`);
}

/** The first verdict makes the watch sellable. Where a place is paid for already, its other journeys start at once. */
async function markProven(tx: Transaction, { id, storeId }: Journey, now: Date): Promise<void> {
  const { count } = await tx.storeWatch.updateMany({ where: { storeId, provenAt: null }, data: { provenAt: now } });
  if (count === 0) return;
  const unwalked = { storeId, id: { not: id }, walks: { none: {} } };
  await tx.journey.updateMany({ where: unwalked, data: { nextDueAt: now } });
}

/** A notice that today's has crowded out waits for tomorrow: its checks stay among those that passed. */
async function noticeSlips(tx: Transaction, walk: WalkOfJourney, outcome: Outcome, before: string[]): Promise<void> {
  const { journey, store, document, endedAt } = walk;
  const known = journey.rubricVersion === document.rubric_version ? journey.passed : [];
  const passed = [...new Set([...known, ...outcome.passing])];
  await tx.journey.updateMany({ where: { id: journey.id }, data: { passed, rubricVersion: document.rubric_version } });
  const ids = slipped(passed, before, outcome.failing);
  if (ids.length === 0) return;
  const { count } = await tx.storeWatch.updateMany({
    where: { storeId: store.id, OR: [{ noticedAt: null }, { noticedAt: { lte: ago(DAY, endedAt) } }] },
    data: { noticedAt: endedAt },
  });
  if (count === 0) return;
  await tx.$executeRaw`
    UPDATE "Journey" SET passed = ARRAY(SELECT unnest(passed) EXCEPT SELECT unnest(${ids}::text[]))
    WHERE "storeId" = ${store.id}`;
  await raiseAlert(tx, store.userId, slippedMessage(walk, ids));
}

async function act(tx: Transaction, walk: WalkOfJourney, walked: Walked, outcome: Outcome): Promise<void> {
  const { journey, store } = walk;
  const rows = await tx.journeyWalk.findMany({
    where: { journeyId: journey.id, endedAt: { not: null }, runId: { not: walk.runId } },
    orderBy: { endedAt: "desc" },
    take: WALKS_LOOKED_AT,
  });
  const earlier = rows.flatMap(({ endedAt, ...row }) => (endedAt ? [{ ...row, endedAt }] : []));
  const incident = await tx.incident.findFirst({ where: { journeyId: journey.id, closedAt: null } });
  const move = nextMove(walked, earlier, incident !== null);
  if (move.to === "open") await openIncident(tx, walk, move.first);
  if (move.to === "close" && incident) await closeIncident(tx, walk, incident);
  if (move.to === "say_untested") await raiseAlert(tx, store.userId, untestedMessage(walk));
  await noticeSlips(tx, walk, outcome, earlier[0]?.failing ?? []);
  if (move.to === "confirm") await queueWalk(tx, journey, store.userId, "confirm");
  else if (journey.walkAgain) await queueWalk(tx, journey, store.userId, "request");
}

async function record(tx: Transaction, store: Store, run: Omit<WalkOfJourney, "journey" | "store">): Promise<void> {
  const { runId, document, endedAt } = run;
  const journey = (await lockJourneys(tx, store.id)).find(({ pendingRunId }) => pendingRunId === runId);
  if (!journey) return;
  const outcome = outcomeOf(document);
  const { verdict, step, failing } = outcome;
  const { cause } = await tx.journeyWalk.update({
    where: { runId },
    data: { verdict, step, failing, endedAt, headline: summaryOf(document), confirmMs: confirmMsOf(document) },
  });
  await tx.journey.updateMany({ where: { id: journey.id }, data: { pendingRunId: null, walkAgain: false } });
  if (verdict !== "not_tested") await markProven(tx, journey, endedAt);
  if (isRunning(await standingOfWatch(tx, store, endedAt))) {
    await act(tx, { ...run, journey, store }, { runId, cause, verdict, step, endedAt }, outcome);
  }
  await pruneEvidence(tx, journey.id);
}

/** Acts, once, on a run that is a watch's finished walk. Its incident, alert and next walk are stored together. */
export async function recordWalk(runId: string): Promise<void> {
  const store = await db().store.findFirst({ where: { watch: { journeys: { some: { pendingRunId: runId } } } } });
  const run = store && (await db().run.findUnique({ where: { id: runId } }));
  const document = run && documentOf(run);
  if (!store || !document || !run.finishedAt) return;
  const endedAt = run.finishedAt;
  await transaction((tx) => record(tx, store, { runId, document, endedAt }));
}

/** For the walks whose worker died between saving the run and acting on it. */
export async function recordFinishedWalks(): Promise<void> {
  const finished = await db().$queryRaw<{ id: string }[]>`
    SELECT run.id FROM "Journey" JOIN "Run" run ON run.id = "pendingRunId" WHERE run.state = 'finished'`;
  for (const { id } of finished) {
    await recordWalk(id).catch((err) => log.error({ err, runId: id }, "A watch's walk could not be recorded"));
  }
}
