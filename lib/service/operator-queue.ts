import { db } from "@/lib/service/database/client";
import type { Order, Run } from "@/lib/service/database/generated/client";
import { type DisputeCase, listCases } from "@/lib/service/disputes/list";
import { queueFigures } from "@/lib/service/health";
import { documentOf } from "@/lib/service/runs/read";
import { ago, DAY } from "@/lib/service/time";
import { requireOperator, type Viewer } from "@/lib/service/viewers/viewer";

export const FAILED_RUN_DAYS = 7;
const ROWS = 50;

export type OrderWithBuyer = Order & { user: { email: string } | null };
export type FailedRun = Pick<Run, "id" | "site" | "engine" | "orderId" | "createdAt"> & { cause: string };

export interface OperatorQueue {
  disputes: DisputeCase[];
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

export async function readOperatorQueue(viewer: Viewer): Promise<OperatorQueue> {
  const operator = requireOperator(viewer);
  const needsHelp = {
    OR: [{ refundState: "failed" as const }, { refundState: "due" as const, refundAttempt: { gt: 0 } }],
  };
  const listing = { include: { user: { select: { email: true } } }, take: ROWS };
  const [disputes, openDisputes, refundsNeedingHelp, recentRefunds, failedRuns, unsentMail, figures] =
    await Promise.all([
      listCases(operator, { decision: null }),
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
  return { disputes, openDisputes, refundsNeedingHelp, recentRefunds, failedRuns, unsentMail, figures };
}
