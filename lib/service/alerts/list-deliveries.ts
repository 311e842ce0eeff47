import { db } from "@/lib/service/database/client";
import type { Member } from "@/lib/service/viewers/viewer";
import { alertMessageSchema } from "./message";
import { type DeliveryView, MAILBOX } from "./schemas";

export const DELIVERIES_LISTED = 50;

/** Newest first. */
export async function listDeliveries(
  { userId, email }: Member,
  { id, incidentId, take }: { id?: string; incidentId?: string; take?: number } = {},
): Promise<DeliveryView[]> {
  const deliveries = await db().delivery.findMany({
    where: { id, alert: { userId, incidentId } },
    include: { alert: true, channel: { select: { kind: true, host: true } } },
    orderBy: [{ alert: { createdAt: "desc" } }, { channelId: "desc" }],
    take,
  });
  return deliveries.map(({ alert, channel, ...delivery }) => {
    const { type, title, action } = alertMessageSchema.parse(alert.message);
    return {
      id: delivery.id,
      type,
      title,
      url: action.url,
      kind: channel?.kind ?? MAILBOX,
      to: channel?.host ?? email,
      state: delivery.state,
      attempts: delivery.attempts,
      result: delivery.result,
      created_at: alert.createdAt.toISOString(),
      next_attempt_at: delivery.nextAttemptAt?.toISOString() ?? null,
    };
  });
}
