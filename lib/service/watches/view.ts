import { db } from "@/lib/service/database/client";
import type { Incident, Journey, JourneyWalk, Prisma } from "@/lib/service/database/generated/client";
import { requireStore } from "@/lib/service/stores/find";
import type { Member } from "@/lib/service/viewers/viewer";
import { optionsOf } from "./journey-options";
import { JOURNEY_STATES, type JourneyState, type JourneyView, type WalkView, type WatchView } from "./schemas";
import { isRunning, type Standing, standingsOf } from "./standing";
import { watchNotFound } from "./walk-now";

export const WALKS_IN_LIST = 24;
export const WALKS_OF_ONE_STORE = 60;

/** In SQL, as Prisma's nested `take` would load every walk to find them. */
function latestWalks(journeyIds: string[], most: number): Promise<JourneyWalk[]> {
  return db().$queryRaw<JourneyWalk[]>`
    SELECT walk.* FROM unnest(${journeyIds}::text[]) AS journey(id), LATERAL (
      SELECT * FROM "JourneyWalk" WHERE "journeyId" = journey.id AND "endedAt" IS NOT NULL
      ORDER BY "endedAt" DESC LIMIT ${most}
    ) AS walk ORDER BY "endedAt" DESC`;
}

function walkView({ runId, endedAt, verdict, headline, confirmMs }: JourneyWalk): WalkView[] {
  if (!endedAt || !verdict) return [];
  return [{ run_id: runId, ended_at: endedAt.toISOString(), verdict, headline: headline ?? "", confirm_ms: confirmMs }];
}

function stateOf(standing: Standing, latest: WalkView | undefined, hasIncident: boolean): JourneyState {
  if (standing === "unpaid") return "paused";
  if (hasIncident) return "blocked";
  if (!latest) return "waiting";
  return latest.verdict === "blocked" ? "confirming" : latest.verdict;
}

function journeyView(journey: Journey & { incidents: Incident[] }, walks: WalkView[], standing: Standing): JourneyView {
  const { device = "desktop", variant = {}, tryRoutes = false } = optionsOf(journey);
  const [open] = journey.incidents;
  return {
    id: journey.id,
    url: journey.url,
    device,
    variant,
    try_routes: tryRoutes,
    state: stateOf(standing, walks[0], open !== undefined),
    open_incident: open ? { id: open.id, started_at: open.startedAt.toISOString(), headline: open.headline } : null,
    pending_run_id: journey.pendingRunId,
    next_walk_at: isRunning(standing) ? journey.nextDueAt.toISOString() : null,
    walks,
  };
}

async function watchViews(userId: string, where: Prisma.StoreWatchWhereInput, mostWalks: number): Promise<WatchView[]> {
  const watches = await db().storeWatch.findMany({
    where: { ...where, store: { userId } },
    include: {
      store: { select: { site: true } },
      journeys: { orderBy: { number: "asc" }, include: { incidents: { where: { closedAt: null } } } },
    },
    orderBy: { store: { site: "asc" } },
  });
  if (watches.length === 0) return [];
  const journeyIds = watches.flatMap(({ journeys }) => journeys.map(({ id }) => id));
  const [walks, standings] = await Promise.all([
    latestWalks(journeyIds, mostWalks),
    standingsOf(db(), [userId], new Date()),
  ]);
  return watches.map(({ storeId, store, interval, hookHash, journeys: rows }) => {
    const standing = standings.get(storeId) ?? "unpaid";
    const journeys = rows.map((row) =>
      journeyView(row, walks.filter(({ journeyId }) => journeyId === row.id).flatMap(walkView), standing),
    );
    const state = journeys.toSorted(worstFirst)[0]?.state ?? "waiting";
    return { store_id: storeId, site: store.site, interval, standing, state, has_hook: hookHash !== null, journeys };
  });
}

export function worstFirst(a: { state: JourneyState }, b: { state: JourneyState }): number {
  return JOURNEY_STATES.indexOf(a.state) - JOURNEY_STATES.indexOf(b.state);
}

export async function listWatches({ userId }: Member): Promise<WatchView[]> {
  const watches = await watchViews(userId, {}, WALKS_IN_LIST);
  return watches.sort(worstFirst);
}

export async function findWatch(member: Member, storeId: string): Promise<WatchView | null> {
  const { id } = await requireStore(member, storeId);
  return (await watchViews(member.userId, { storeId: id }, WALKS_OF_ONE_STORE))[0] ?? null;
}

export async function showWatch(member: Member, storeId: string): Promise<WatchView> {
  const watch = await findWatch(member, storeId);
  if (!watch) throw watchNotFound();
  return watch;
}
