import { transaction } from "@/lib/service/database/client";
import { parseInput, ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import { notifyUser } from "@/lib/service/mail/notices";
import { requireOperator, type Viewer } from "@/lib/service/viewers/viewer";
import { annotationView } from "./annotations";
import { disputeDecidedMail } from "./mails";
import { decisionSchema } from "./schemas";

/** The run is never edited: the decision becomes a dated annotation on it, and the owner is told. */
export async function decideDispute(viewer: Viewer, id: string, input: unknown): Promise<void> {
  requireOperator(viewer);
  const { decision, text, passed } = parseInput(decisionSchema, input);
  await transaction(async (tx) => {
    const [dispute] = await tx.dispute.updateManyAndReturn({
      where: { id, decision: null },
      data: { decision, decidedAt: new Date() },
      include: { run: { select: { site: true } } },
    });
    if (!dispute) throw new ServiceError(409, "dispute_closed", "This dispute has been decided or withdrawn.");
    const { runId, checkIds } = dispute;
    const passedCheckIds = decision === "corrected" ? checkIds.filter((checkId) => passed.includes(checkId)) : [];
    if (decision === "corrected" && passedCheckIds.length === 0) {
      const message = "Tick at least one check that the correction counts as passed, or choose Annotate.";
      throw new ServiceError(400, "nothing_corrected", message);
    }
    const annotation = await tx.annotation.create({
      data: { id: newId(), runId, kind: decision, checkIds, passedCheckIds, text },
    });
    await notifyUser(tx, dispute.userId, disputeDecidedMail(dispute, dispute.run.site, annotationView(annotation)));
  });
}
