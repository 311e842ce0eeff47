import { parseStoreAddress } from "@/lib/consent/store-address";
import { heldClaim } from "@/lib/service/claims/standing";
import { db } from "@/lib/service/database/client";
import { type Prisma, RunPurpose } from "@/lib/service/database/generated/client";
import { WATCH_PURPOSES } from "@/lib/service/runs/create";
import { reportUrl, spellingsOf } from "@/lib/service/runs/read";
import { verdictsOf } from "@/lib/service/runs/verdicts";
import type { Member } from "@/lib/service/viewers/viewer";
import type { History, HistoryQuery, RunSummary, StoreView } from "./schemas";

/** Named one by one, so that an index finds them among a year of hourly walks. */
const LISTED_PURPOSES = Object.values(RunPurpose).filter((purpose) => !WATCH_PURPOSES.includes(purpose));

const SUMMARY = {
  id: true,
  site: true,
  url: true,
  engine: true,
  state: true,
  status: true,
  score: true,
  grade: true,
  verdict: true,
  rubricVersion: true,
  createdAt: true,
  annotations: { where: { kind: "corrected" }, select: { id: true } },
} as const;
type SummaryRow = Prisma.RunGetPayload<{ select: typeof SUMMARY }>;

/** Newest first, without a watch's walks. A verified store's history also has visitors' scans of its home page, such as its owner's first. */
export async function listRuns({ userId }: Member, { url, engine, limit, after }: HistoryQuery): Promise<History> {
  const address = url === undefined ? undefined : parseStoreAddress(url);
  const theirs: Prisma.RunWhereInput[] = [{ userId }];
  if (address && (await heldClaim(userId, address))) {
    theirs.push({ userId: null, engine: "scan", url: { in: spellingsOf(new URL("/", address.url).href) } });
  }
  const rows = await db().run.findMany({
    where: {
      site: address?.key,
      engine,
      purpose: { in: LISTED_PURPOSES },
      AND: [{ OR: theirs }, after ? olderThan(after) : {}],
    },
    select: SUMMARY,
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { runs: await summarize(rows.slice(0, limit)), next: last ? `${last.createdAt.getTime()}.${last.id}` : null };
}

/** The newest scored run of each store and engine. In SQL, as Prisma's `distinct` would load every run to find them. */
export async function latestGrades({ userId }: Member, stores: StoreView[]): Promise<RunSummary[]> {
  const sites = stores.map((store) => store.site);
  const verified = stores.map((store) => store.state === "verified");
  const newest = await db().$queryRaw<{ id: string }[]>`
    SELECT run.id
    FROM unnest(${sites}::text[], ${verified}::boolean[]) AS store(site, verified),
      unnest(enum_range(NULL::"RunEngine")) AS kind(engine),
      LATERAL (
        SELECT id FROM "Run"
        WHERE site = store.site AND engine = kind.engine AND score IS NOT NULL
          AND ("userId" = ${userId} OR ("userId" IS NULL AND engine = 'scan' AND store.verified AND url ~ '^[^/]+//[^/]+/$'))
        ORDER BY "createdAt" DESC LIMIT 1
      ) AS run`;
  const where = { id: { in: newest.map(({ id }) => id) } };
  return summarize(await db().run.findMany({ where, select: SUMMARY, orderBy: { engine: "asc" } }));
}

/** Everyone's, so for the operator alone. */
export async function latestRunsOf(site: string, take: number): Promise<RunSummary[]> {
  return summarize(await db().run.findMany({ where: { site }, select: SUMMARY, orderBy: { createdAt: "desc" }, take }));
}

function olderThan(cursor: string): Prisma.RunWhereInput {
  const [time, id] = cursor.split(".");
  const createdAt = new Date(Number(time));
  return { OR: [{ createdAt: { lt: createdAt } }, { createdAt, id: { lt: id } }] };
}

async function summarize(rows: SummaryRow[]): Promise<RunSummary[]> {
  const verdicts = await verdictsOf(rows);
  return rows.map(({ score, rubricVersion, createdAt, annotations, ...run }) => ({
    ...run,
    verdict: verdicts.get(run.id) ?? null,
    overall_score: score,
    corrected: annotations.length > 0,
    rubric_version: rubricVersion,
    created_at: createdAt.toISOString(),
    report_url: reportUrl(run.id),
  }));
}
