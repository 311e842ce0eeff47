import { db, transaction } from "@/lib/service/database/client";
import { notifyUser } from "@/lib/service/mail/notices";
import { rerunEndedMail } from "./mails";

/** Tells owners, once, that the re-run of their open dispute has ended: this run's, or with no id any that was missed. */
export async function announceReruns(rerunId?: string): Promise<void> {
  const disputes = await db().dispute.findMany({
    where: { rerunId, decision: null, rerunAnnounced: false, rerun: { state: "finished" } },
    include: { run: { select: { site: true } } },
  });
  for (const dispute of disputes) {
    await transaction(async (tx) => {
      const where = { id: dispute.id, rerunAnnounced: false };
      const { count } = await tx.dispute.updateMany({ where, data: { rerunAnnounced: true } });
      if (count > 0) await notifyUser(tx, dispute.userId, rerunEndedMail(dispute, dispute.run.site));
    });
  }
}
