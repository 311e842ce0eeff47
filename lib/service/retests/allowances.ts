import { formatDateTime } from "@/lib/report";
import type { Queryable } from "@/lib/service/database/client";
import type { Order, Prisma } from "@/lib/service/database/generated/client";
import { limitReached } from "@/lib/service/limits";
import { isGivenBack } from "@/lib/service/refunds/state";
import { ago, DAY, fromNow, SECOND } from "@/lib/service/time";

export const OWNER_SCANS_PER_DAY = 10;
export const RERUNS_PER_ORDER = 10;
export const RERUN_DAYS = 30;
/** Unfinished re-tests use no allowance, so this keeps them from battering a store that is down. */
const UNFINISHED_PER_DAY = 20;

const COUNTED: Prisma.RunWhereInput = { OR: [{ status: null }, { status: "complete" }] };

/** Throws a 429 when `most` such re-tests began in the last 24 hours, with the time at which one is free again. */
async function requireFewer(
  client: Queryable,
  most: number,
  runs: Prisma.RunWhereInput,
  refusal: string,
): Promise<void> {
  const oldest = await client.run.findFirst({
    where: { ...runs, purpose: "retest", createdAt: { gt: ago(DAY) } },
    select: { createdAt: true },
    orderBy: { createdAt: "desc" },
    skip: most - 1,
  });
  if (!oldest) return;
  const freeAt = fromNow(DAY, oldest.createdAt);
  const seconds = Math.ceil((freeAt.getTime() - Date.now()) / SECOND);
  throw limitReached(`${refusal} The next can start on ${formatDateTime(freeAt)}.`, seconds);
}

export function requireFewUnfinished(client: Queryable, site: string, userId: string | null): Promise<void> {
  const refusal = `We could not finish the last ${UNFINISHED_PER_DAY} re-tests of this store.`;
  return requireFewer(client, UNFINISHED_PER_DAY, { site, userId, status: { not: "complete" } }, refusal);
}

/** The owner's allowance, or with no user the one that all others share. */
export async function requireScanAllowance(client: Queryable, site: string, userId: string | null): Promise<void> {
  const refusal = userId
    ? `You have used your ${OWNER_SCANS_PER_DAY} scans of this store in the last 24 hours.`
    : "This site has had its re-test for the day; its owner can claim it to re-test more often.";
  await requireFewer(client, userId ? OWNER_SCANS_PER_DAY : 1, { site, userId, engine: "scan", ...COUNTED }, refusal);
  await requireFewUnfinished(client, site, userId);
}

export type Reruns = { open: true; left: number; until: Date } | { open: false; reason: string };

export async function rerunsOf(client: Queryable, order: Order): Promise<Reruns> {
  if (order.delivered === false) return { open: false, reason: "An audit that we could not finish has no re-runs." };
  if (isGivenBack(order)) {
    const cause = order.refundState === "charged_back" ? "charged back" : "refunded";
    return { open: false, reason: `This order was ${cause}, so it has no re-runs.` };
  }
  const until = fromNow(RERUN_DAYS * DAY, order.startedAt ?? order.createdAt);
  if (until < new Date()) return { open: false, reason: `The ${RERUN_DAYS} days for re-runs of this audit are over.` };
  const used = await client.run.count({ where: { orderId: order.id, purpose: "retest", ...COUNTED } });
  const left = RERUNS_PER_ORDER - used;
  if (left <= 0) return { open: false, reason: `All ${RERUNS_PER_ORDER} re-runs of this audit are used.` };
  return { open: true, left, until };
}
