import { db } from "@/lib/service/database/client";
import type { Order, Prisma, Run } from "@/lib/service/database/generated/client";
import { type DisputeCase, type DisputeSummary, listCases } from "@/lib/service/disputes/list";
import { queueFigures } from "@/lib/service/health";
import { documentOf } from "@/lib/service/runs/read";
import { latestRunsOf } from "@/lib/service/stores/history";
import type { RunSummary } from "@/lib/service/stores/schemas";
import { ago, DAY } from "@/lib/service/time";
import { requireOperator, type Viewer } from "@/lib/service/viewers/viewer";

export const FAILED_RUN_DAYS = 7;
const ROWS = 50;
const HISTORY_ROWS = 10;

export type OrderWithBuyer = Order & { user: { email: string } | null };
export type FailedRun = Pick<Run, "id" | "site" | "engine" | "orderId" | "createdAt"> & { cause: string };

/** A dispute with what went before it: the store's latest runs, and the decided disputes of its store or its owner. */
export interface OpenCase extends DisputeCase {
  runs: RunSummary[];
  decided: DisputeSummary[];
}

export interface OperatorQueue {
  disputes: OpenCase[];
  recentDecisions: DisputeSummary[];
  openDisputes: number;
  refundsNeedingHelp: OrderWithBuyer[];
  recentRefunds: OrderWithBuyer[];
  failedRuns: FailedRun[];
  unsentMail: number;
  figures: Awaited<ReturnType<typeof queueFigures>>;
}

/** Audits that were not complete, and scans that failed in our own code: a mistyped address is no news. */
async function listFailedRuns(): Promise<FailedRun[]> {
  const runs = await db().run.findMany({
    where: {
      state: "finished",
      finishedAt: { gt: ago(FAILED_RUN_DAYS * DAY) },
      status: { not: "complete" },
      OR: [{ engine: { not: "scan" } }, { lastError: { not: null } }],
    },
    orderBy: { finishedAt: "desc" },
    take: ROWS,
  });
  return runs.map((run) => {
    const { id, site, engine, orderId, createdAt } = run;
    const cause = run.lastError ?? documentOf(run)?.status_detail ?? "No cause was recorded.";
    return { id, site, engine, orderId, createdAt, cause };
  });
}

function listDecided(where: Prisma.DisputeWhereInput, take: number): Promise<DisputeSummary[]> {
  return db().dispute.findMany({
    where: { ...where, decision: { not: null } },
    include: { run: { select: { site: true, engine: true } } },
    orderBy: { decidedAt: "desc" },
    take,
  });
}

async function withHistory(dispute: DisputeCase): Promise<OpenCase> {
  const { site } = dispute.run;
  const [runs, decided] = await Promise.all([
    latestRunsOf(site, HISTORY_ROWS),
    listDecided({ OR: [{ userId: dispute.userId }, { run: { site } }] }, HISTORY_ROWS),
  ]);
  return { ...dispute, runs, decided };
}

export async function readOperatorQueue(viewer: Viewer): Promise<OperatorQueue> {
  const operator = requireOperator(viewer);
  const needsHelp = {
    OR: [{ refundState: "failed" as const }, { refundState: "due" as const, refundAttempt: { gt: 0 } }],
  };
  const listing = { include: { user: { select: { email: true } } }, take: ROWS };
  const [disputes, recentDecisions, openDisputes, refundsNeedingHelp, recentRefunds, failedRuns, unsentMail, figures] =
    await Promise.all([
      listCases(operator, { decision: null }).then((cases) => Promise.all(cases.map(withHistory))),
      listDecided({}, ROWS),
      db().dispute.count({ where: { decision: null } }),
      db().order.findMany({ ...listing, where: needsHelp, orderBy: { createdAt: "asc" } }),
      db().order.findMany({
        ...listing,
        where: { refundState: { not: "none" }, NOT: needsHelp },
        orderBy: { createdAt: "desc" },
      }),
      listFailedRuns(),
      db().notice.count(),
      queueFigures(),
    ]);
  return {
    disputes,
    recentDecisions,
    openDisputes,
    refundsNeedingHelp,
    recentRefunds,
    failedRuns,
    unsentMail,
    figures,
  };
}
