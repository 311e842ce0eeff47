import { grantFor, holdsClaim } from "@/lib/service/consent/grant";
import { lock, type Transaction, transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import { takeLimit } from "@/lib/service/limits";
import { notifyOperators, notifyUser } from "@/lib/service/mail/notices";
import { isGivenBack } from "@/lib/service/refunds/state";
import { requireVisibleRun } from "@/lib/service/reports/access";
import { repeatRun } from "@/lib/service/runs/create";
import { documentOf, reportUrl } from "@/lib/service/runs/read";
import { DAY } from "@/lib/service/time";
import { type Member, requireMember, userIdOf, type Viewer } from "@/lib/service/viewers/viewer";
import { disputeOpenedMail, disputeToDecideMail } from "./mails";
import type { DisputeAccepted, DisputeRequest } from "./schemas";

/** Whether a viewer may dispute a report, or what stands in the way. A paid report is its buyer's alone to dispute. */
export async function disputeStanding(viewer: Viewer, run: Run): Promise<"owner" | "needs-claim" | "not-the-buyer"> {
  const userId = userIdOf(viewer);
  if (run.orderId !== null && run.userId !== userId) return "not-the-buyer";
  return userId && (await holdsClaim(viewer, run.url)) ? "owner" : "needs-claim";
}

const DISPUTES_PER_DAY = 20;

async function requireOwner(member: Member, run: Run): Promise<void> {
  const standing = await disputeStanding(member, run);
  if (standing === "not-the-buyer")
    throw new ServiceError(403, "not_the_buyer", "Only its buyer can dispute this report.");
  if (standing === "needs-claim") {
    throw new ServiceError(403, "claim_required", `Claim ${run.site} first: only its owner can dispute this report.`);
  }
  await grantFor({ url: run.url, engine: run.engine, userId: member.userId });
}

function requireChecks(run: Run, ids: string[]): string[] {
  const document = documentOf(run);
  if (!document) throw new ServiceError(409, "run_not_finished", "This run has not finished yet.");
  const unknown = ids.find((id) => !document.checks.some((check) => check.id === id));
  if (unknown !== undefined) throw new ServiceError(400, "unknown_check", `This report has no check "${unknown}".`);
  return [...new Set(ids)];
}

/** One free re-run a report. A re-run's own report and a refunded order get none, or audits would never end. */
async function rerunIdFor(tx: Transaction, run: Run, userId: string): Promise<string | null> {
  const earlier = await tx.dispute.findFirst({ where: { runId: run.id }, orderBy: { createdAt: "asc" } });
  if (earlier) return earlier.rerunId;
  const order = run.orderId ? await tx.order.findUnique({ where: { id: run.orderId } }) : null;
  const refunded = order?.state === "paid" && (isGivenBack(order) || order.delivered === false);
  return run.purpose === "dispute" || refunded ? null : (await repeatRun(tx, run, "dispute", userId)).id;
}

export async function openDispute(viewer: Viewer, runId: string, request: DisputeRequest): Promise<DisputeAccepted> {
  const member = requireMember(viewer);
  const { userId } = member;
  const { run } = await requireVisibleRun(runId, member);
  await requireOwner(member, run);
  const checkIds = requireChecks(run, request.checks);

  return transaction(async (tx) => {
    await lock(tx, `dispute:${runId}`);
    if (await tx.dispute.count({ where: { runId, userId, decision: null } })) {
      throw new ServiceError(409, "dispute_open", "Your dispute of this report is still waiting for a decision.");
    }
    const refusal = `You have opened ${DISPUTES_PER_DAY} disputes today.`;
    await takeLimit({ key: `dispute:${userId}`, limit: DISPUTES_PER_DAY, windowMs: DAY, refusal }, tx);
    const rerunId = await rerunIdFor(tx, run, userId);
    const underWay =
      rerunId !== null && (await tx.run.count({ where: { id: rerunId, state: { not: "finished" } } })) > 0;
    const dispute = await tx.dispute.create({
      data: { id: newId(), runId, userId, checkIds, note: request.note, rerunId, rerunAnnounced: !underWay },
    });
    await notifyUser(tx, userId, disputeOpenedMail(dispute, run.site, underWay));
    await notifyOperators(tx, disputeToDecideMail(dispute, run.site));
    return { id: dispute.id, report_url: reportUrl(runId), rerun_id: rerunId };
  });
}
