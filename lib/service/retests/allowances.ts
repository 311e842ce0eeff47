import type { Queryable } from "@/lib/service/database/client";
import type { Order } from "@/lib/service/database/generated/client";
import type { Limit } from "@/lib/service/limits/take";
import { DAY, fromNow } from "@/lib/service/time";

export const OWNER_SCANS_PER_DAY = 10;
export const RERUNS_PER_ORDER = 10;
export const RERUN_DAYS = 30;

export function publicScanLimit(site: string): Limit & { refusal: string } {
  const refusal = "This site has been re-tested in the last 24 hours. Its owner can claim it to re-test more often.";
  return { key: `retest:${site}`, limit: 1, windowMs: DAY, refusal };
}

export function ownerScanLimit(site: string, userId: string): Limit & { refusal: string } {
  const refusal = `You have used your ${OWNER_SCANS_PER_DAY} scans of this store for today.`;
  return { key: `retest:${site}:${userId}`, limit: OWNER_SCANS_PER_DAY, windowMs: DAY, refusal };
}

export type Reruns = { open: true; left: number; until: Date } | { open: false; reason: string };

export async function rerunsOf(client: Queryable, order: Order): Promise<Reruns> {
  if (order.refundState !== "none" || order.delivered === false) {
    const cause = order.refundState === "charged_back" ? "charged back" : "refunded";
    const why = order.state === "paid" ? `This order was ${cause}` : "This audit could not be finished";
    return { open: false, reason: `${why}, so it has no re-runs.` };
  }
  const until = fromNow(RERUN_DAYS * DAY, order.startedAt ?? order.createdAt);
  if (until < new Date()) return { open: false, reason: `The ${RERUN_DAYS} days for re-runs of this audit are over.` };
  const left = RERUNS_PER_ORDER - (await client.run.count({ where: { orderId: order.id, purpose: "retest" } }));
  if (left <= 0) return { open: false, reason: `All ${RERUNS_PER_ORDER} re-runs of this audit are used.` };
  return { open: true, left, until };
}
