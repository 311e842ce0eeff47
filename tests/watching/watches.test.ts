import { text } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { deleteAccount } from "@/lib/service/account/delete";
import { exportAccount } from "@/lib/service/account/export";
import { addChannel } from "@/lib/service/alerts/channels";
import { optOut } from "@/lib/service/consent/opt-outs";
import { db, transaction } from "@/lib/service/database/client";
import { leaseNextRun } from "@/lib/service/queue/lease";
import { createRun } from "@/lib/service/runs/create";
import { applyRetention } from "@/lib/service/storage/retention";
import { listRuns } from "@/lib/service/stores/history";
import { addStore, removeStore } from "@/lib/service/stores/manage";
import { ago, DAY, fromNow, HOUR } from "@/lib/service/time";
import { listIncidents } from "@/lib/service/watches/list-incidents";
import { addJourney, removeJourney, setWatch } from "@/lib/service/watches/manage";
import { recordFinishedWalks, recordWalk } from "@/lib/service/watches/record";
import { startDueJourneys } from "@/lib/service/watches/schedule";
import { listWatches, showWatch } from "@/lib/service/watches/view";
import { callHook, createHook } from "@/lib/service/watches/walk-now";
import { watchList } from "@/lib/service/watches/watch-list";
import { runWith } from "../report/runs";
import { createMember, giveClaim } from "../support/accounts";
import { startServer } from "../support/loopback-server";
import { startMailServer } from "../support/mail-server";
import { configure, runQueued, useHosts, useService } from "../support/service";
import {
  blocked,
  blockedAtAdd,
  endWalk,
  makeAllDue,
  queuedRuns,
  reached,
  untested,
  walkThrough,
  watchStore,
} from "./walks";

let mail = null;
let owner = null;
beforeAll(async () => {
  mail = await startMailServer();
});
afterAll(() => mail.close());
useService({ env: () => ({ SMTP_URL: mail.url }) });
beforeEach(async () => {
  owner = await createMember();
});

const subjects = () => mail.to(owner.email).map(({ subject }) => subject);
const stateOf = async (store) => (await showWatch(owner, store.id)).state;

describe("a watch", () => {
  it("confirms a failure, alerts once with both pictures, and says once that it is over", async () => {
    const store = await watchStore(owner, "shop.example");
    const [before] = await walkThrough(reached(), blocked());
    expect([await stateOf(store), subjects()]).toEqual(["confirming", []]);
    const [{ wait }] = await db().$queryRaw`
      SELECT extract(epoch FROM start_after - created_on)::int AS wait FROM pgboss.job WHERE state = 'created'`;
    expect(wait).toBe(30);

    const confirming = await endWalk(blocked());
    await walkThrough(blocked(), untested(), blockedAtAdd());
    expect([await stateOf(store), subjects()]).toEqual(["blocked", ["Checkout blocked at shop.example"]]);
    const [alert] = mail.to(owner.email);
    expect(alert.attachments.map(({ content }) => String(content))).toEqual([before.id, confirming.id]);
    expect(alert.text).toMatch(/answered 500.*First seen on .*What changed:.*The fix: /s);

    await walkThrough(reached(), reached());
    expect(subjects().slice(1)).toEqual(["Checkout reached again at shop.example"]);
    expect(mail.to(owner.email)[1].text).toContain("lasted 1 minute");
    expect(await listIncidents(owner)).toMatchObject([{ closed_at: expect.any(String), runs: { before: before.id } }]);
  });

  it("says nothing of a failure that the second walk does not see", async () => {
    const store = await watchStore(owner, "shop.example");
    await walkThrough(reached(), blocked(), reached(), blockedAtAdd(), blocked(), reached());
    expect([await stateOf(store), subjects(), await queuedRuns()]).toEqual(["reached", [], []]);
  });

  it("asks the gate for each walk, and after three says that it cannot test, with the reason", async () => {
    await optOut(owner, (await watchStore(owner, "shop.example")).id);
    for (let walk = 0; walk < 4; walk++) await makeAllDue().then(runQueued);
    expect(subjects()).toEqual(["We cannot test shop.example"]);
    expect(mail.to(owner.email)[0].text).toContain("has asked us not to test it");
    expect(mail.to(owner.email)[0].text).not.toMatch(/broken|blocked/i);
  });

  it("tells of a check that passed and fails twice, once, and of no more than one a day", async () => {
    await watchStore(owner, "shop.example");
    const [one, two, never] = runWith("walk")
      .checks.filter(({ section }) => section === "readable")
      .map(({ id }) => id);
    const failing = (...ids) => reached(Object.fromEntries([never, ...ids].map((id) => [id, "fail"])));
    await walkThrough(failing(), failing(one), failing(), failing(one));
    expect(subjects()).toEqual([]);
    await walkThrough(failing(one), failing(one, two), failing(one, two));
    expect(subjects()).toEqual(["Something that passed now fails at shop.example"]);
    await db().storeWatch.updateMany({ data: { noticedAt: ago(DAY) } });
    await walkThrough(failing(one, two));
    await db().storeWatch.updateMany({ data: { noticedAt: ago(DAY) } });
    await walkThrough(failing(one, two));
    const [first, second, ...more] = mail.to(owner.email).map(({ text }) => text.split("\n\n")[0].split("\n").slice(1));
    expect([first.length, second.length, more]).toEqual([1, 1, []]);
    expect(second).not.toEqual(first);
  });

  it("acts once on a walk whose worker died after saving it, however many sweep", async () => {
    await watchStore(owner, "shop.example");
    await walkThrough(blocked());
    const [{ id }] = await queuedRuns();
    await db().run.update({
      where: { id },
      data: { state: "finished", finishedAt: new Date(), document: runWith("walk", ...blocked()) },
    });
    await Promise.all([recordFinishedWalks(), recordFinishedWalks(), recordWalk(id)]);
    expect([await db().incident.count(), subjects().length]).toEqual([1, 1]);
  });

  it("keeps every document, and the evidence of only the latest pass and of incidents", async () => {
    await watchStore(owner, "shop.example");
    const runs = await walkThrough(reached(), reached(), blocked(), blocked(), reached(), reached(), reached());
    await applyRetention();
    const kept = [1, 2, 3, 4, 6].map((index) => runs[index].id).sort();
    for (const rows of [await db().runEvidence.findMany(), await db().blob.findMany()]) {
      expect(rows.map(({ runId }) => runId).sort()).toEqual(kept);
    }
    expect((await db().run.findMany()).filter(({ document }) => document)).toHaveLength(7);
    expect((await listRuns(owner, { limit: 50 })).runs).toEqual([]);
  });
});

describe("the schedule", () => {
  it("queues each overdue journey once among three schedulers, behind a later audit", async () => {
    for (let store = 0; store < 12; store++) {
      await watchStore(owner, `shop${store}.example`, {
        journeys: ["/", "/a", "/b", "/c", "/d"].map((url) => ({ url })),
      });
    }
    await db().run.deleteMany();
    await db().journey.updateMany({ data: { pendingRunId: null } });
    const later = fromNow(5 * HOUR);
    await Promise.all([1, 2, 3].map(() => startDueJourneys(later)));
    await startDueJourneys(fromNow(HOUR, later));
    const urls = (await queuedRuns()).map(({ url }) => url);
    expect([urls.length, new Set(urls).size]).toEqual([60, 60]);
    const audit = await transaction((tx) => createRun(tx, { url: "other.example", engine: "walk", purpose: "owner" }));
    expect((await leaseNextRun("browser")).id).toBe(audit.id);
  });

  it("wakes a function for a deploy, and leaves scheduled walks to the cron call", async ({ onTestFinished }) => {
    const app = await startServer();
    onTestFinished(app.close);
    configure({ RUN_HOST: "function", APP_URL: app.origin, CRON_SECRET: "c".repeat(32) });
    await watchStore(owner, "shop.example");
    await walkThrough(reached(), reached(), reached());
    expect(app.paths()).toEqual(["/api/execute"]);
  });
});

describe("the deploy hook", () => {
  const tokenIn = (url) => new URL(url).searchParams.get("token");

  it("walks at once, joins a walk that waits, and follows one that has begun", async () => {
    const store = await watchStore(owner, "shop.example");
    await endWalk(reached());
    const token = tokenIn(await createHook(owner, store.id));
    const calls = await Promise.all([callHook(token), callHook(token)]);
    expect(calls.flat()).toEqual(Array(2).fill((await queuedRuns())[0].id));
    const begun = await leaseNextRun("browser");
    expect(await callHook(token)).toEqual([]);
    await endWalk(reached(), begun);
    expect([await endWalk(reached()), await endWalk(reached())]).toEqual([expect.any(Object), null]);
  });

  it("is ended by a new one", async () => {
    const store = await watchStore(owner, "shop.example");
    const old = tokenIn(await createHook(owner, store.id));
    await createHook(owner, store.id);
    await expect(callHook(old)).rejects.toMatchObject({ status: 404 });
  });
});

describe("an owner's journeys", () => {
  it("need a claim, stay in their store, and are five at most", async () => {
    const { store: unclaimed } = await addStore(owner, "other.example");
    await expect(addJourney(owner, unclaimed.id, {})).rejects.toMatchObject({ code: "consent_required" });
    const store = await watchStore(owner, "shop.example");
    for (const url of ["https://other.example/mug", "//other.example/mug"]) {
      await expect(addJourney(owner, store.id, { url })).rejects.toThrow("is not a page of shop.example");
    }
    const added = await Promise.allSettled(
      [..."abcdef"].map((page) => addJourney(owner, store.id, { url: `/${page}` })),
    );
    expect(added.filter(({ status }) => status === "fulfilled")).toHaveLength(4);
  });

  it("keep their history when spelt otherwise, and hand their choices to the run", async () => {
    const journey = { url: "/mug", device: "phone", variant: "Colour=Ink", try_routes: true };
    const store = await watchStore(owner, "shop.example", { journeys: [journey] });
    expect((await endWalk(reached())).options).toEqual({
      device: "phone",
      variant: { Colour: "Ink" },
      tryRoutes: true,
    });
    const respelt = { ...journey, url: "www.shop.example/mug", variant: { colour: "INK" } };
    await setWatch(owner, store.id, { interval: "daily", journeys: [respelt, {}] });
    const { journeys } = await showWatch(owner, store.id);
    expect(journeys.map(({ walks }) => walks.length)).toEqual([1, 0]);
    await removeJourney(owner, journeys[1].id);
    expect(await queuedRuns()).toEqual([]);
    await expect(removeJourney(owner, journeys[0].id)).rejects.toThrow("Stop watching instead");
  });

  it("come from a pasted list, past its bad rows, and are listed worst first", async () => {
    for (const site of ["a.example", "b.example"]) await giveClaim(owner, `http://${site}/`);
    const list =
      "Client\tURL\tDevice\r\nA\ta.example\t\r\nX\t<b>x</b>\t\r\nB\tWWW.B.example/mug\tPhone\r\nC\tc.example\t\r\n";
    expect(await watchList(owner, list)).toMatchObject({
      watched: 2,
      needProof: ["c.example"],
      problems: [{ line: 3 }],
    });
    await watchList(owner, list);
    for (const ending of [reached(), blocked(), blocked()]) await endWalk(ending);
    const states = (await listWatches(owner)).map(({ site, state, journeys }) => [site, state, journeys.length]);
    expect(states).toEqual([
      ["b.example", "blocked", 1],
      ["a.example", "reached", 1],
    ]);
    expect(subjects()).toEqual(["Checkout blocked at b.example on a phone"]);
  });

  it("are in the export without their secrets, and go with the store and the account", async () => {
    useHosts({ "hooks.example": 1 });
    const [store, other] = [await watchStore(owner, "shop.example"), await watchStore(owner, "other.example")];
    await removeStore(owner, other.id);
    await walkThrough(blocked(), blocked());
    const { secret } = await addChannel(owner, { kind: "webhook", url: "https://hooks.example/hush" });
    const hook = new URL(await createHook(owner, store.id)).searchParams.get("token");
    const exported = await text(await exportAccount(owner));
    const { watches, incidents, alert_channels, deliveries } = JSON.parse(exported);
    expect([watches, incidents, alert_channels, deliveries].map(({ length }) => length)).toEqual([1, 1, 1, 1]);
    for (const hidden of [secret, hook, "hush"]) expect(exported).not.toContain(hidden);
    await deleteAccount(owner, owner.email);
    for (const table of ["storeWatch", "journey", "journeyWalk", "incident", "alertChannel", "alert", "delivery"]) {
      expect([table, await db()[table].count()]).toEqual([table, 0]);
    }
  });
});
