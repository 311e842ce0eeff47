import type { RunDocument } from "@/lib/run/document";
import { db } from "@/lib/service/database/client";
import type { Dispute, Prisma, Run } from "@/lib/service/database/generated/client";
import { findVisibleRun } from "@/lib/service/reports/access";
import { documentOf } from "@/lib/service/runs/read";
import type { Member } from "@/lib/service/viewers/viewer";

export type DisputeSummary = Dispute & { run: Pick<Run, "site" | "engine"> };

/** A dispute with both results. The re-run's document is null while it is under way. */
export interface DisputeCase extends DisputeSummary {
  email: string;
  orderId: string | null;
  first: RunDocument | null;
  second: { id: string; document: RunDocument | null } | null;
}

/** Newest first. */
export function listDisputes(userId: string): Promise<DisputeSummary[]> {
  return db().dispute.findMany({
    where: { userId },
    include: { run: { select: { site: true, engine: true } } },
    orderBy: { createdAt: "desc" },
  });
}

/** Oldest first. The caller's filter decides whose; each re-run is shown only if the member may see it. */
export async function listCases(member: Member, where: Prisma.DisputeWhereInput): Promise<DisputeCase[]> {
  const disputes = await db().dispute.findMany({
    where,
    include: { run: true, user: { select: { email: true } } },
    orderBy: { createdAt: "asc" },
    take: 25,
  });
  return Promise.all(
    disputes.map(async ({ run, user, ...dispute }) => {
      const rerun = dispute.rerunId ? await findVisibleRun(dispute.rerunId, member) : null;
      const second = rerun && { id: rerun.run.id, document: documentOf(rerun.run) };
      return {
        ...dispute,
        run: { site: run.site, engine: run.engine },
        email: user.email,
        orderId: run.orderId,
        first: documentOf(run),
        second,
      };
    }),
  );
}

export function listOwnCases(member: Member, runId: string): Promise<DisputeCase[]> {
  return listCases(member, { runId, userId: member.userId });
}
