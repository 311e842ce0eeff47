import { describe, expect, test } from "vitest";
import { db, transaction } from "@/lib/service/database/client";
import { lapseAllLeases, leaseNextRun, renewLease } from "@/lib/service/queue/lease";
import { createRun } from "@/lib/service/runs/create";
import { listProgress, recordProgress } from "@/lib/service/runs/progress";
import { documentOf } from "@/lib/service/runs/read";
import { HOUR } from "@/lib/service/time";
import { finishRun, recoverLapsedRuns } from "@/lib/service/worker/end-attempt";
import { stoppedRunDocument } from "@/lib/service/worker/stopped-run";
import { runIfDue } from "@/lib/service/worker/sweep";
import { lacksPostgres } from "@/tests/support/postgres";
import { skipDelays, useService } from "@/tests/support/service";
import { queueRun, reload } from "./runs";

const endingWith = (run, detail) => stoppedRunDocument(run, { reason: "environment_unreachable", detail });
const line = (message) => ({ step: "find", message, at: new Date().toISOString() });

async function leaseAll(lane) {
  await skipDelays();
  const leased = await Promise.all(Array.from({ length: 8 }, () => leaseNextRun(lane)));
  return leased.filter(Boolean);
}

function queueBehaviour() {
  test("a run and its job are stored together or not at all", async () => {
    const failing = transaction(async (tx) => {
      await createRun(tx, { url: "shop.example", engine: "scan", purpose: "visitor" });
      throw new Error("the payment was not recorded");
    });
    await expect(failing).rejects.toThrow("payment");
    expect([await db().run.count(), await db().$queryRaw`SELECT id FROM pgboss.job`]).toEqual([0, []]);
  });

  test("workers that ask at once each get a different run", async () => {
    const runs = await Promise.all(["a", "b", "c"].map((name) => queueRun({ url: `${name}.example` })));
    expect((await leaseAll("scan")).map(({ id }) => id).sort()).toEqual(runs.map(({ id }) => id).sort());
  });

  test("a paid run goes ahead of earlier free ones, and scans wait for neither", async () => {
    const order = { id: "o1", kind: "walk", url: "", site: "", state: "paid", amount: 4900, currency: "usd" };
    await db().order.create({ data: order });
    await queueRun({ url: "index.example", engine: "deep", purpose: "index" });
    await queueRun({ url: "free.example", engine: "walk" });
    await queueRun({ url: "paid.example", engine: "walk", orderId: "o1" });
    await queueRun({ url: "scan.example" });
    await skipDelays();
    const sites = [];
    for (const lane of ["scan", "browser", "browser", "browser"]) sites.push((await leaseNextRun(lane)).site);
    expect(sites).toEqual(["scan.example", "paid.example", "free.example", "index.example"]);
  });

  test("a run that is tried again goes ahead of those that came after it", async () => {
    const { id } = await queueRun();
    await leaseAll("scan");
    await queueRun({ url: "later.example" });
    await lapseAllLeases().then(recoverLapsedRuns).then(skipDelays);
    expect((await leaseNextRun("scan")).id).toBe(id);
  });

  test("a store has one browser at a time, and its waiting runs block no other store", async () => {
    for (const url of ["shop.example", "www.shop.example", "shop.example", "other.example"])
      await queueRun({ url, engine: "walk" });
    const leased = await leaseAll("browser");
    expect(leased.map(({ site }) => site).sort()).toEqual(["other.example", "shop.example"]);
    for (const run of leased) await finishRun(run, endingWith(run, "Done."));
    expect((await leaseAll("browser")).map(({ site }) => site)).toEqual(["shop.example"]);
  });

  test("a lapsed run is taken up again, and nothing that its first holder sends later counts", async () => {
    const { id } = await queueRun({ engine: "walk" });
    const [first] = await leaseAll("browser");
    await recoverLapsedRuns();
    expect(await renewLease(first)).toBe(true);
    await lapseAllLeases();
    await Promise.all([recoverLapsedRuns(), recoverLapsedRuns()]);
    const [second, ...others] = await leaseAll("browser");
    expect([second.failures, others]).toEqual([1, []]);

    expect(await renewLease(first)).toBe(false);
    await recordProgress(first, line("late"));
    await finishRun(first, endingWith(first, "late"));
    expect((await reload(id)).state).toBe("running");
    await finishRun(second, endingWith(second, "in time"));
    await finishRun(second, endingWith(second, "twice"));
    expect(documentOf(await reload(id)).status_detail).toContain("in time");
    expect((await listProgress(id)).map(({ step }) => step)).toEqual(["retry"]);
  });

  test("a run whose worker dies three times ends as our own error, with no grade", async () => {
    const { id } = await queueRun({ engine: "walk" });
    for (let deaths = 0; deaths < 3; deaths++) {
      expect(await leaseAll("browser")).toHaveLength(1);
      await lapseAllLeases();
      await recoverLapsedRuns();
    }
    const run = await reload(id);
    expect(run).toMatchObject({ state: "finished", browserLock: null });
    expect(documentOf(run)).toMatchObject({
      incomplete_reason: "runtime_error",
      grade: null,
      store_caused_stop: false,
    });
  });

  test("a NUL and half an emoji from a store are kept as they came", async () => {
    const text = "Mug\0 \ud83d";
    const { id } = await queueRun();
    const [run] = await leaseAll("scan");
    await recordProgress(run, line(text));
    await finishRun(run, { ...endingWith(run, "Done."), notes: [text] });
    expect([documentOf(await reload(id)).notes[0], (await listProgress(id))[0].message]).toEqual([text, text]);
  });

  test("a periodic job runs on one instance in each period", async () => {
    let calls = 0;
    const job = { name: "count", everyMs: HOUR, run: async () => calls++ };
    await Promise.all([runIfDue(job), runIfDue(job), runIfDue(job)]);
    await db().sweep.updateMany({ data: { startedAt: new Date(0) } });
    await runIfDue(job);
    expect(calls).toBe(2);
  });
}

describe("on the embedded database", () => {
  useService({ postgres: false });
  queueBehaviour();
});

describe.skipIf(lacksPostgres())("on PostgreSQL", () => {
  useService({ postgres: true });
  queueBehaviour();
});
