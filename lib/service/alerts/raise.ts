import { plainText } from "@/lib/report";
import { afterCommit, type Transaction } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { deliver } from "./deliver";
import type { AlertMessage } from "./message";

/** A store's words can hold what steers a terminal, or what the database refuses. */
function asPlainText(message: AlertMessage): AlertMessage {
  const paragraphs = message.paragraphs.map((lines) => lines.map(plainText).filter(Boolean));
  return { ...message, title: plainText(message.title), paragraphs: paragraphs.filter((lines) => lines.length > 0) };
}

/** Stores an alert with a delivery to each place, null being the mailbox. Each is first tried on commit. */
export async function raiseAlertAt(
  tx: Transaction,
  userId: string,
  message: AlertMessage,
  channelIds: (string | null)[],
): Promise<string[]> {
  const { id: alertId, createdAt } = await tx.alert.create({
    data: { id: newId(), userId, incidentId: message.incident?.id, message: asPlainText(message) },
  });
  const deliveries = channelIds.map((channelId) => ({ id: newId(), alertId, channelId, nextAttemptAt: createdAt }));
  await tx.delivery.createMany({ data: deliveries });
  for (const { id } of deliveries) afterCommit(tx, async () => void (await deliver(id)));
  return deliveries.map(({ id }) => id);
}

export async function raiseAlert(tx: Transaction, userId: string, message: AlertMessage): Promise<void> {
  const channels = await tx.$queryRaw<
    { id: string }[]
  >`SELECT id FROM "AlertChannel" WHERE "userId" = ${userId} FOR KEY SHARE`;
  await raiseAlertAt(tx, userId, message, [null, ...channels.map(({ id }) => id)]);
}
