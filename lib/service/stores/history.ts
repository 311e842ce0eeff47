import { parseStoreAddress } from "@/lib/consent/store-address";
import { heldClaim } from "@/lib/service/claims/standing";
import { db } from "@/lib/service/database/client";
import type { Prisma, Run } from "@/lib/service/database/generated/client";
import { reportUrl } from "@/lib/service/runs/read";
import type { Member } from "@/lib/service/viewers/viewer";
import type { History, HistoryQuery, RunSummary, StoreView } from "./schemas";

const SUMMARY = {
  id: true,
  site: true,
  url: true,
  engine: true,
  state: true,
  status: true,
  score: true,
  grade: true,
  rubricVersion: true,
  createdAt: true,
} as const;

/** Newest first. A verified store's history also has the anonymous scans of it, such as its owner's first. */
export async function listRuns({ userId }: Member, { url, engine, limit, after }: HistoryQuery): Promise<History> {
  const address = url === undefined ? undefined : parseStoreAddress(url);
  const verified = address && (await heldClaim(userId, address)) ? [address.key] : [];
  const rows = await db().run.findMany({
    where: { site: address?.key, engine, AND: [theirs(userId, verified), after ? olderThan(after) : {}] },
    select: SUMMARY,
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { runs: rows.slice(0, limit).map(summarize), next: last ? `${last.createdAt.getTime()}.${last.id}` : null };
}

/** The newest graded run of each store and engine. */
export async function latestGrades({ userId }: Member, stores: StoreView[]): Promise<RunSummary[]> {
  const verified = stores.filter((store) => store.state === "verified").map((store) => store.site);
  const rows = await db().run.findMany({
    where: { ...theirs(userId, verified), grade: { not: null } },
    select: SUMMARY,
    distinct: ["site", "engine"],
    orderBy: [{ engine: "asc" }, { createdAt: "desc" }],
  });
  return rows.map(summarize);
}

function theirs(userId: string, verifiedSites: string[]): Prisma.RunWhereInput {
  return { OR: [{ userId }, { userId: null, engine: "scan", site: { in: verifiedSites } }] };
}

function olderThan(cursor: string): Prisma.RunWhereInput {
  const [time, id] = cursor.split(".");
  const createdAt = new Date(Number(time));
  return { OR: [{ createdAt: { lt: createdAt } }, { createdAt, id: { lt: id } }] };
}

function summarize({ score, rubricVersion, createdAt, ...run }: Pick<Run, keyof typeof SUMMARY>): RunSummary {
  return {
    ...run,
    overall_score: score,
    rubric_version: rubricVersion,
    created_at: createdAt.toISOString(),
    report_url: reportUrl(run.id),
  };
}
