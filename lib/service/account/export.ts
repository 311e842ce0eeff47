import { listChannels } from "@/lib/service/alerts/channels";
import { listDeliveries } from "@/lib/service/alerts/list-deliveries";
import { listKeys } from "@/lib/service/api-keys";
import { db } from "@/lib/service/database/client";
import { listDisputes } from "@/lib/service/disputes/list";
import { takeLimit } from "@/lib/service/limits";
import { isMailStopped } from "@/lib/service/mail/stop";
import { listOrders } from "@/lib/service/orders/find";
import { listStores } from "@/lib/service/stores/list";
import { showSubscription } from "@/lib/service/subscription/view";
import { HOUR } from "@/lib/service/time";
import type { Member } from "@/lib/service/viewers/viewer";
import { allIncidents } from "@/lib/service/watches/list-incidents";
import { listWatches } from "@/lib/service/watches/view";
import { listWeeklyScans } from "@/lib/service/weekly/manage";

const EXPORTS_PER_HOUR = 10;
const RUNS_PER_READ = 20;

/** Everything we hold about a member, less their secrets, as one JSON document. It streams: an agency's is large. */
export async function exportAccount(member: Member): Promise<ReadableStream<Uint8Array>> {
  const refusal = `An account can be exported ${EXPORTS_PER_HOUR} times an hour.`;
  await takeLimit({ key: `export:${member.userId}`, limit: EXPORTS_PER_HOUR, windowMs: HOUR, refusal });
  const parts = documentParts(await accountRecords(member), member.userId);
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const { done, value } = await parts.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
}

async function accountRecords(member: Member): Promise<Record<string, unknown>> {
  const { userId, email } = member;
  const { createdAt } = await db().user.findUniqueOrThrow({ where: { id: userId } });
  return {
    exported_at: new Date(),
    account: { email, created_at: createdAt, mail_stopped: await isMailStopped(email) },
    stores: await listStores(member),
    claims: await db().claim.findMany({ where: { store: { userId } } }),
    opt_outs: await db().optOut.findMany({ where: { userId }, omit: { id: true, userId: true } }),
    api_keys: await listKeys(member),
    orders: await listOrders(userId),
    disputes: await listDisputes(userId),
    annotations: await db().annotation.findMany({ where: { run: { userId } } }),
    weekly_scans: await listWeeklyScans(userId),
    watches: await listWatches(member),
    incidents: await allIncidents(member),
    alert_channels: await listChannels(member),
    deliveries: await listDeliveries(member),
    subscription: await showSubscription(member),
    share_links: await db().shareLink.findMany({ where: { run: { userId } }, omit: { token: true } }),
    store_index: {
      joined: await db().store.findMany({
        where: { userId, listedAt: { not: null } },
        select: { site: true, listedAt: true },
      }),
      entries: await db().indexEntry.findMany({ where: { run: { userId } } }),
    },
  };
}

async function* documentParts(records: Record<string, unknown>, userId: string): AsyncGenerator<string, void> {
  yield `${JSON.stringify(records, null, 2).slice(0, -2)},\n  "runs": [`;
  let last = "";
  for (;;) {
    const runs = await db().run.findMany({
      where: { userId, id: { gt: last } },
      select: { id: true, url: true, engine: true, question: true, createdAt: true, document: true },
      orderBy: { id: "asc" },
      take: RUNS_PER_READ,
    });
    if (runs.length === 0) break;
    for (const run of runs) {
      yield `${last ? "," : ""}\n    ${JSON.stringify(run)}`;
      last = run.id;
    }
  }
  yield "\n  ]\n}\n";
}
