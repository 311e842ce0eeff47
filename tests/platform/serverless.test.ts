import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { blobNamesIn } from "@/lib/run/blobs";
import { db } from "@/lib/service/database/client";
import { migrate } from "@/lib/service/database/migrate";
import { newId } from "@/lib/service/ids";
import { lapseAllLeases, leaseNextRun } from "@/lib/service/queue/lease";
import { loadSettings } from "@/lib/service/settings";
import { addStore } from "@/lib/service/stores/manage";
import { plainStore, signInWall, startStore } from "@/tests/stores/kit";
import { createMember } from "@/tests/support/accounts";
import { awaitDocument, requestScan } from "@/tests/support/api";
import { startApp } from "@/tests/support/app";
import { blankDatabase } from "@/tests/support/database";
import { lacksPgbouncer, startPgbouncer } from "@/tests/support/pgbouncer";
import { lacksPostgres } from "@/tests/support/postgres";
import { eventually } from "@/tests/support/programs";
import { lacksS3, startS3 } from "@/tests/support/s3";
import { queueRun } from "./runs";
import { readEvents } from "./server-sent-events";

const CRON_SECRET = "c".repeat(32);

describe.skipIf(lacksPostgres() || lacksPgbouncer())(
  "the built app with no worker, behind a transaction pooler",
  () => {
    const started = [];
    const keep = (thing) => started.unshift(thing) && thing;
    let app = null;
    let store = null;

    beforeAll(async () => {
      store = keep(await startStore(plainStore()));
      const pooler = keep(await startPgbouncer(keep(await blankDatabase({ postgres: true })).url));
      await migrate(pooler.url);
      const env = { DATABASE_URL: pooler.url, RUN_HOST: "function", CRON_SECRET, OWN_STORES: store.ownStores };
      app = keep(await startApp({ env: { ...env, SCANS_PER_HOUR: "2", WATCH_CONFIRM_SECONDS: "1" }, worker: false }));
    });
    afterAll(async () => {
      for (const thing of started) await thing.close();
    });

    test("the request that queues a scan starts it, and its progress streams", async () => {
      const id = await requestScan(app.url, store.url);
      const events = await readEvents(await fetch(`${app.url}/api/runs/${id}/events`));
      expect(events.length).toBeGreaterThan(3);
      expect((await awaitDocument(app.url, id)).status).toBe("complete");
    });

    test("a client cannot get round its limit by naming another address", async () => {
      const statuses = [];
      for (const n of [1, 2]) {
        const headers = { "content-type": "application/json", "x-forwarded-for": `203.0.113.${n}` };
        statuses.push(
          (await fetch(`${app.url}/api/scans`, { method: "POST", headers, body: `{"url":"s${n}.example"}` })).status,
        );
      }
      expect(statuses).toEqual([202, 429]);
    });

    test("cron takes up a walk whose invocation died, and the function walks it in a real browser", async () => {
      loadSettings({ ...app.env, RUN_HOST: "worker" });
      const { id } = await queueRun({ url: store.url, engine: "walk" });
      await eventually(() => leaseNextRun("browser"));
      await eventually(
        async () => (await db().run.count({ where: { engine: "scan", state: { not: "finished" } } })) === 0,
      );
      await lapseAllLeases();
      expect((await fetch(`${app.url}/api/execute`, { method: "POST", body: '{"lane":"browser"}' })).status).toBe(401);
      expect((await fetch(`${app.url}/api/cron`, { headers: { authorization: `Bearer ${CRON_SECRET}` } })).status).toBe(
        204,
      );

      const run = await awaitDocument(app.url, id);
      expect([run.status, run.journey.reached, store.log.adds.length]).toEqual(["complete", "checkout", 1]);
      const picture = [...blobNamesIn(run)].find((name) => name.endsWith(".jpg"));
      const response = await fetch(`${app.url}/api/runs/${id}/screenshots/${picture}`);
      expect(response.headers.get("content-type")).toBe("image/jpeg");
      expect(Buffer.from(await response.arrayBuffer()).subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
      expect(app.output()).toContain(`"runId":"${id}"`);
      expect(app.output()).not.toContain(CRON_SECRET);
    });

    test("the cron call walks a watch that is due, and then confirms its failure", async () => {
      const owner = await createMember();
      store.change({ routes: { "GET /checkout": signInWall } });
      const { id: storeId } = (await addStore(owner, store.url)).store;
      const journeys = { create: { id: newId(), url: store.url, options: {}, nextDueAt: new Date() } };
      await db().storeWatch.create({ data: { storeId, interval: "daily", journeys } });
      await db().sweep.deleteMany();
      const cron = () => fetch(`${app.url}/api/cron`, { headers: { authorization: `Bearer ${CRON_SECRET}` } });
      await eventually(() => cron().then(() => db().delivery.count({ where: { state: "delivered" } })), 120_000, 1000);
      const walks = await db().journeyWalk.findMany({ orderBy: { endedAt: "asc" } });
      expect(walks.map(({ cause, verdict }) => `${cause} ${verdict}`)).toEqual(["schedule blocked", "confirm blocked"]);
    }, 150_000);
  },
);

test.skipIf(lacksS3())(
  "the built app puts a run's evidence in S3, through Next.js's own fetch",
  async ({ onTestFinished }) => {
    const [s3, store] = await Promise.all([startS3(), startStore(plainStore())]);
    const env = { ...s3.env, RUN_HOST: "function", CRON_SECRET, OWN_STORES: store.ownStores };
    const app = await startApp({ env, worker: false });
    onTestFinished(() => app.close().then(() => Promise.all([s3.close(), store.close()])));

    expect((await awaitDocument(app.url, await requestScan(app.url, store.url))).status).toBe("complete");
    const held = await Promise.all((await db().blob.findMany()).map(({ key }) => s3.holds(key)));
    expect(new Set(held)).toEqual(new Set([true]));
  },
);
