import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { addChannel } from "@/lib/service/alerts/channels";
import { db } from "@/lib/service/database/client";
import { documentOf } from "@/lib/service/runs/read";
import { HOUR, MINUTE, SECOND } from "@/lib/service/time";
import { startDueJourneys } from "@/lib/service/watches/schedule";
import { hang, notFound, plainStore, type Route, redirect, signInWall, startStore, text } from "@/tests/stores/kit";
import { createMember } from "@/tests/support/accounts";
import { useHosts } from "@/tests/support/hosts";
import { startMailServer } from "@/tests/support/mail-server";
import { startWorkerProcess } from "@/tests/support/processes";
import { eventually } from "@/tests/support/programs";
import { startReceiver, watchStore } from "@/tests/watching/walks";
import type { Figure } from "./figure";
import { startHavoc } from "./support/havoc";
import { everyHostAt, serviceOn, staged } from "./support/stage";

const WALKS = Number(process.env.BENCH_WALKS ?? 500);
const BREAKS = Number(process.env.BENCH_BREAKS ?? 50);
const QUIET_FOR_MS = Number(process.env.BENCH_MINUTES ?? Number.POSITIVE_INFINITY) * MINUTE;
const DROPPED_SHARE = 0.02;
const PACE = { runsPerWorkerKill: 40, walksPerBrowserKill: 15 };

const at =
  (where: string, route: Route): Route =>
  (visit) =>
    visit.path === where ? route(visit) : undefined;

const FAULTS: Route[] = [
  at("/checkout", () => text("Server error", 500)),
  at("/cart/add", () => text("Server error", 500)),
  at("/checkout", signInWall),
  at("/cart/add", () => redirect("/cart")),
  at("/checkout", notFound),
];

type Postgres = { stop(): Promise<void>; start(): Promise<void> };

const recorded = (): Promise<number> => db().journeyWalk.count({ where: { endedAt: { not: null } } });

/** Waits until every walk, confirming walk and delivery has ended, and crashes the database once `crashAt` walks have. */
async function settle(postgres: Postgres, crashAt: number[]): Promise<void> {
  async function isQuiet(): Promise<boolean> {
    if ((await recorded()) >= (crashAt[0] ?? Number.POSITIVE_INFINITY)) {
      crashAt.shift();
      await postgres.stop();
      await sleep(3 * SECOND).then(postgres.start);
    }
    const walking = await db().journey.count({ where: { pendingRunId: { not: null } } });
    return walking + (await db().delivery.count({ where: { state: "pending" } })) === 0;
  }
  await eventually(isQuiet, HOUR, SECOND);
}

async function verdictCounts(): Promise<string> {
  const groups = await db().journeyWalk.groupBy({ by: ["verdict"], _count: true });
  return groups.map(({ verdict, _count }) => `${_count} ${verdict}`).join(", ");
}

async function quietFigures(dropped: number, requests: number): Promise<Figure[]> {
  const alerts = await db().alert.findMany();
  for (const run of await db().run.findMany({ where: { journeyWalk: { verdict: { not: "reached" } } } })) {
    console.error(`  ${documentOf(run)?.journey?.stop?.detail ?? documentOf(run)?.status_detail}`);
  }
  for (const { message } of alerts) console.error(`  ${JSON.stringify(message)}`);
  return [
    {
      measure: "walks of working stores",
      value: `${await recorded()}: ${await verdictCounts()}; ${dropped} of ${requests} requests dropped`,
    },
    {
      measure: "alerts or notices of any kind",
      value: String(alerts.length),
      target: "none",
      met: alerts.length === 0,
    },
  ];
}

/** What the mail server and the receiver got is the judge: `ids` has each place's ids of the alerts about a site. */
async function breakFigures(sites: string[], ids: (site: string) => string[][]): Promise<Figure[]> {
  const incidents = await db().incident.findMany({ include: { journey: true } });
  const opened = sites.filter(
    (site) => incidents.filter(({ journey }) => journey.url.includes(`//${site}/`)).length === 1,
  );
  const told = sites.filter((site) => ids(site).every((got) => new Set(got).size === 1));
  const repeats = sites.flatMap(ids).filter((got) => got.length > 1).length;
  const ofAll = (some: string[], more = "") => ({
    value: `${some.length} of ${sites.length}${more}`,
    target: "all",
    met: some.length === sites.length,
  });
  return [
    { measure: "breaks that opened one incident", ...ofAll(opened) },
    {
      measure: "breaks told by mail and by verified webhook, each under one id",
      ...ofAll(told, `; ${repeats} sent again under the same id`),
    },
  ];
}

/** `BENCH_WALKS` and `BENCH_BREAKS` set its size, and `BENCH_MINUTES` ends the first part early. Every site is one store on loopback that drops requests throughout. */
export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    const faults = new Map<string | undefined, Route | undefined>();
    let dropped = 0;
    const before: Route = (visit) => {
      if (Math.random() >= DROPPED_SHARE) return faults.get(visit.headers.host)?.(visit);
      dropped++;
      visit.response.destroy();
      return hang();
    };
    const store = stage.keep(await startStore(plainStore({ before })));
    const [mail, receiver] = [stage.keep(await startMailServer()), stage.keep(await startReceiver())];
    const [postgres, TMPDIR] = [await stage.database(), stage.folder()];
    const hosts = { ...everyHostAt(store), "hooks.example": receiver.port };
    const env = serviceOn(stage, postgres.url, {
      SMTP_URL: mail.url,
      WATCH_CONFIRM_SECONDS: "2",
      WORKER_BROWSERS: "1",
      TMPDIR,
    });
    useHosts(hosts);
    const owner = await createMember();
    const { secret } = await addChannel(owner, { kind: "webhook", url: "http://hooks.example/" });
    const sites = Array.from({ length: BREAKS }, (_, index) => `shop${index}.example`);
    for (const site of sites) await watchStore(owner, site, { interval: "daily" });
    const havoc = stage.keep(startHavoc(3, () => startWorkerProcess(env, { hosts }), TMPDIR, PACE));
    const crashAt = [Math.floor(WALKS / 4)];
    async function walkAll(): Promise<void> {
      await eventually(
        () =>
          db()
            .journey.updateMany({ data: { nextDueAt: new Date(0) } })
            .then(() => startDueJourneys())
            .then(() => true),
        MINUTE,
      );
      await settle(postgres, crashAt);
      console.error(`  ${await verdictCounts()}`);
    }

    const quietUntil = Date.now() + QUIET_FOR_MS;
    await settle(postgres, crashAt);
    while ((await recorded()) < WALKS && Date.now() < quietUntil) await walkAll();
    const quiet = await quietFigures(dropped, store.log.requests.length);

    for (const [index, site] of sites.entries()) faults.set(site, FAULTS[index % FAULTS.length]);
    crashAt.push((await recorded()) + Math.floor(1.5 * BREAKS));
    const verified = [];
    // On arrival, as the library refuses a signature that is five minutes old.
    receiver.answer = (response) => {
      const { body, headers } = receiver.posts.at(-1);
      verified.push({ id: headers["webhook-id"], ...new Webhook(secret).verify(body, headers) });
      response.end();
    };
    // The second round must open nothing that the first did.
    for (const _ of [1, 2]) await walkAll();
    await havoc.calmDown();
    const ids = (site: string): string[][] => [
      mail.messages
        .filter(({ subject }) => subject === `Checkout blocked at ${site}`)
        .map(({ messageId }) => messageId),
      verified.filter(({ type, data }) => type === "incident.opened" && data.walk.site === site).map(({ id }) => id),
    ];
    const killed = `${havoc.killed.workers} workers and ${havoc.killed.browsers} browsers killed, ${2 - crashAt.length} database crashes`;
    return [
      ...quiet,
      ...(await breakFigures(sites, ids)),
      { measure: `${await recorded()} walks in all, over 3 workers`, value: killed },
    ];
  });
}
