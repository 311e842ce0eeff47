import { z } from "zod";
import { db, type Queryable, type Transaction, transaction } from "@/lib/service/database/client";
import { ServiceError } from "@/lib/service/errors";
import { mailAddressSchema } from "@/lib/service/mail/address";
import { recordDelivery } from "@/lib/service/orders/record-delivery";
import { cancelSubscription } from "@/lib/service/subscription/buy";
import type { Member } from "@/lib/service/viewers/viewer";

/** Orders stay, without the buyer, as the record of payments and refunds. So do opt-outs and a stop of our mail. */
export async function deleteAccount({ userId, email }: Member, typedEmail: string): Promise<void> {
  if (mailAddressSchema.safeParse(typedEmail).data !== email) {
    throw new ServiceError(400, "not_confirmed", `Type ${email} to confirm. Nothing was deleted.`);
  }
  // Whether a refund is owed is read from the run, which is about to go.
  const undecided = { userId, state: "paid", startedAt: { not: null }, delivered: null } as const;
  for (const { id } of await db().order.findMany({ where: undecided })) await recordDelivery(id);
  async function refuseWhileAuditRuns(client: Queryable): Promise<void> {
    if ((await client.order.count({ where: undecided })) === 0) return;
    const message = "An audit that you paid for is still running. Try again when it has ended.";
    throw new ServiceError(409, "audit_running", message);
  }

  await refuseWhileAuditRuns(db());
  await cancelSubscription(userId);
  await transaction(async (tx) => {
    await refuseWhileAuditRuns(tx);
    await tx.order.updateMany({ where: { userId }, data: { question: null } });
    await tx.verificationToken.deleteMany({ where: { identifier: email } });
    await forgetQueuedMail(tx, email);
    await tx.user.deleteMany({ where: { id: userId } });
  });
}

async function forgetQueuedMail(tx: Transaction, email: string): Promise<void> {
  const queued = await tx.notice.findMany({ select: { id: true, mail: true } });
  const theirs = queued.filter(({ mail }) => z.object({ to: z.literal(email) }).safeParse(mail).success);
  await tx.notice.deleteMany({ where: { id: { in: theirs.map(({ id }) => id) } } });
}
