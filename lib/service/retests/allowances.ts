import type { Queryable } from "@/lib/service/database/client";
import type { Order } from "@/lib/service/database/generated/client";
import type { Limit } from "@/lib/service/limits";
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
  if (order.delivered === false) return { open: false, reason: "An audit that we could not finish has no re-runs." };
  if (order.refundState !== "none") {
    const cause = order.refundState === "charged_back" ? "charged back" : "refunded";
    return { open: false, reason: `This order was ${cause}, so it has no re-runs.` };
  }
  const until = fromNow(RERUN_DAYS * DAY, order.startedAt ?? order.createdAt);
  if (until < new Date()) return { open: false, reason: `The ${RERUN_DAYS} days for re-runs of this audit are over.` };
  const failedOnOurSide = { status: "incomplete", failures: { gt: 0 } };
  const used = await client.run.count({ where: { orderId: order.id, purpose: "retest", NOT: failedOnOurSide } });
  const left = RERUNS_PER_ORDER - used;
  if (left <= 0) return { open: false, reason: `All ${RERUNS_PER_ORDER} re-runs of this audit are used.` };
  return { open: true, left, until };
}
