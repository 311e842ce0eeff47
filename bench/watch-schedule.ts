import { db, transaction } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { leaseNextRun } from "@/lib/service/queue/lease";
import { startFirstRun } from "@/lib/service/runs/create";
import { fromNow, MINUTE } from "@/lib/service/time";
import { startDueJourneys } from "@/lib/service/watches/schedule";
import { INTERVAL_MS, nextStart } from "@/lib/service/watches/timetable";
import { query } from "@/tests/support/postgres";
import { startStripe } from "@/tests/support/stripe/server";
import type { Figure } from "./figure";
import { serviceOn, staged } from "./support/stage";

const WATCHES = 10_000;
const STORES_PER_ACCOUNT = 20;
/** The schedulers are down for the second of three hours. */
const OUTAGE = { after: 60, until: 120 };
const MINUTES = 180;

/** The walks are stubbed: each has ended by the next minute. */
const END_WALKS = `
  UPDATE "Run" SET state = 'finished', "browserLock" = NULL WHERE state IN ('queued', 'running');
  UPDATE "Journey" SET "pendingRunId" = NULL WHERE "pendingRunId" IS NOT NULL;
  DELETE FROM pgboss.job`;

/** Paid watches of one journey each, with intervals at random. Returns the ids of the hourly journeys. */
async function seed(start: Date): Promise<string[]> {
  const users = Array.from({ length: WATCHES / STORES_PER_ACCOUNT }, newId);
  const intervals = Object.keys(INTERVAL_MS);
  const stores = Array.from({ length: WATCHES }, (_, index) => ({
    id: newId(),
    site: `shop${index}.example`,
    url: `https://shop${index}.example/`,
    userId: users[index % users.length],
    interval: intervals[Math.floor(Math.random() * intervals.length)],
  }));
  await db().user.createMany({ data: users.map((id) => ({ id, email: `${id}@mail.example` })) });
  await db().subscription.createMany({
    data: users.map((userId) => ({ userId, customerId: userId, status: "active", stores: STORES_PER_ACCOUNT })),
  });
  await db().store.createMany({ data: stores.map(({ interval: _, ...store }) => ({ ...store, token: store.id })) });
  await db().storeWatch.createMany({
    data: stores.map(({ id, interval }) => ({ storeId: id, interval, provenAt: start })),
  });
  await db().journey.createMany({
    data: stores.map(({ id, url, interval }, number) => ({
      id,
      number,
      storeId: id,
      url,
      options: {},
      nextDueAt: nextStart(number, interval, start),
    })),
  });
  await db().$executeRaw`ANALYZE`;
  return stores.filter(({ interval }) => interval === "hourly").map(({ id }) => id);
}

async function paidAuditFigure(waiting: number): Promise<Figure> {
  const audit = {
    id: newId(),
    kind: "walk",
    url: "https://paid.example/",
    site: "paid.example",
    state: "paid",
    amount: 4900,
    currency: "usd",
  } as const;
  const began = performance.now();
  const { id } = await transaction(async (tx) => startFirstRun(tx, await tx.order.create({ data: audit })));
  const isFirst = (await leaseNextRun("browser"))?.id === id;
  const value = `${isFirst ? "first" : "not first"}, in ${Math.round(performance.now() - began)} ms`;
  return { measure: `a paid audit ordered behind ${waiting} walks is taken`, value, target: "first", met: isFirst };
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    const [postgres, stripe] = [await stage.database(), stage.keep(await startStripe())];
    serviceOn(stage, postgres.url, stripe.env);
    const column = async (sql: string, values = []) =>
      (await query(postgres.url, sql, values)).rows.map(({ id }) => id);
    const start = new Date();
    const hourly = await seed(start);
    const figures: Figure[] = [];
    const perMinute: number[] = [];
    const starts = new Map<string, number>();
    let wrongMinutes = 0;
    for (let minute = 1; minute <= MINUTES; minute++) {
      if (minute > OUTAGE.after && minute < OUTAGE.until) continue;
      const now = fromNow(minute * MINUTE, start);
      const due = await column(`SELECT id FROM "Journey" WHERE "nextDueAt" <= $1 ORDER BY 1`, [now.toISOString()]);
      const began = performance.now();
      await Promise.all([1, 2, 3].map(() => startDueJourneys(now)));
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      const queued = await column(
        `SELECT "journeyId" AS id FROM pgboss.job JOIN "JourneyWalk" ON "runId" = data->>'runId' ORDER BY 1`,
      );
      if (String(queued) !== String(due)) wrongMinutes++;
      for (const id of queued) starts.set(id, (starts.get(id) ?? 0) + 1);
      if (minute !== OUTAGE.until) perMinute.push(queued.length);
      else
        figures.push(
          { measure: "the catch-up", value: `${queued.length} walks queued in ${seconds} s` },
          await paidAuditFigure(queued.length),
        );
      await query(postgres.url, END_WALKS);
    }
    const mean = perMinute.reduce((sum, count) => sum + count) / perMinute.length;
    const most = Math.max(...perMinute);
    const thrice = hourly.filter((id) => starts.get(id) === 3).length;
    return [
      {
        measure: "minutes in which the queued journeys were not exactly the due ones",
        value: String(wrongMinutes),
        target: "none",
        met: wrongMinutes === 0,
      },
      {
        measure: "hourly journeys queued once for each of three hours",
        value: `${thrice} of ${hourly.length}`,
        target: "all",
        met: thrice === hourly.length,
      },
      {
        measure: "the busiest minute against the mean",
        value: `${(most / mean).toFixed(2)} (${most} against ${mean.toFixed(1)})`,
        target: "at most 2",
        met: most <= 2 * mean,
      },
      ...figures,
    ];
  });
}
