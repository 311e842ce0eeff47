import { once } from "node:events";
import { beforeEach, expect, test, vi } from "vitest";
import { RefusedTarget } from "@/lib/consent/refused-target";
import { abortFor } from "@/lib/engine/aborts";
import { db } from "@/lib/service/database/client";
import { lapseAllLeases, leaseNextRun } from "@/lib/service/queue/lease";
import { documentOf } from "@/lib/service/runs/read";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import { recoverLapsedRuns, seemsTransient } from "@/lib/service/worker/end-attempt";
import { executeRun } from "@/lib/service/worker/execute-run";
import { stoppedRunDocument } from "@/lib/service/worker/stopped-run";
import { startWorker } from "@/lib/service/worker/worker";
import { eventually } from "@/tests/support/programs";
import { configure, runQueued, skipDelays, useService } from "@/tests/support/service";
import { queueRun, reload, whenFinished } from "./runs";

// The engines are scripted here, to fail on cue. Other files execute the real ones.
const engine = vi.hoisted(() => vi.fn());
vi.mock("@/lib/service/worker/engines", () => ({ loadEngine: async () => engine }));

useService({ env: { OWN_STORES: "shop.example,other.example" } });
beforeEach(() => {
  engine.mockReset();
});

function result(abort = { reason: "environment_unreachable", detail: "The script's end." }) {
  return { run: stoppedRunDocument({ url: "https://shop.example/", engine: "scan", userId: null }, abort) };
}

async function runsUntilAborted(_url, { signal }) {
  if (!signal.aborted) await once(signal, "abort");
  return result(abortFor(null, signal));
}

async function lease(lane = "browser") {
  await skipDelays();
  return leaseNextRun(lane);
}

async function reasonOf(id) {
  return documentOf(await reload(id)).incomplete_reason;
}

test("our own failure is retried twice, and a failed attempt's blobs are not kept", async () => {
  engine
    .mockRejectedValueOnce(new Error("out of memory"))
    .mockImplementationOnce(async (_url, { blobs }) => {
      await blobs.put(Buffer.from("a page"), "txt");
      return result({ reason: "runtime_error", detail: "The browser crashed." });
    })
    .mockResolvedValueOnce(result());
  const { id } = await queueRun();
  await runQueued();
  expect(await reload(id)).toMatchObject({
    state: "finished",
    failures: 2,
    lastError: expect.stringContaining("crashed"),
  });
  expect([await reasonOf(id), await db().blob.count()]).toEqual(["environment_unreachable", 0]);
});

test("a third failure ends the run, and the error's text stays out of the report", async () => {
  engine.mockRejectedValue(new Error("password for db.internal"));
  const { id } = await queueRun();
  await runQueued();
  expect([engine.mock.calls.length, await reasonOf(id)]).toEqual([3, "runtime_error"]);
  expect(JSON.stringify((await reload(id)).document)).not.toContain("db.internal");
});

test.each([
  ["a first hang", null, 40, true],
  ["the same quick crash again", "It hung.", 2, true],
  ["the same hang again", "It hung.", 40, false],
  ["a walk that ran out of time", null, 120, false],
])("whether to try again after %s", (_, lastError, seconds, transient) => {
  expect(seemsTransient({ engine: "walk", lastError }, "It hung.", seconds * 1000)).toBe(transient);
});

test("a run that the gate refuses at its start ends at once", async () => {
  engine.mockRejectedValue(new RefusedTarget("opted_out", "The owner has asked us not to test it."));
  const { id } = await queueRun();
  await runQueued();
  expect([engine.mock.calls.length, await reasonOf(id)]).toEqual([1, "consent_withdrawn"]);
});

test("consent that goes while a run is under way stops it", async () => {
  configure({ OWN_STORES: "" });
  engine.mockImplementation(async (...args) => {
    await db().optOut.create({ data: { id: "o1", site: "shop.example", proves: "domain" } });
    return runsUntilAborted(...args);
  });
  const { id } = await queueRun();
  await runQueued();
  expect(await reasonOf(id)).toBe("consent_withdrawn");
});

test("an attempt that has lost its lease stops, and can save no part", async () => {
  configure({ LEASE_SECONDS: "6" });
  let saving = null;
  engine.mockImplementation(async (url, options) => {
    await eventually(() =>
      lapseAllLeases()
        .then(recoverLapsedRuns)
        .then(() => db().run.count({ where: { state: "queued" } })),
    );
    saving = await options.parts.save("order", {}).catch((error) => error);
    return runsUntilAborted(url, options);
  });
  const { id } = await queueRun({ engine: "deep" });
  await executeRun(await lease());
  expect(saving).toBeTruthy();
  expect(await db().runPart.count()).toBe(0);
  expect(await reload(id)).toMatchObject({ state: "queued", failures: 1 });
});

test("a deep audit goes on across any number of invocations, as long as each finishes a part", async () => {
  const PARTS = ["walk", "sample", "traces", "protocols", "tasks"];
  const made = [];
  let interrupt = null;
  engine.mockImplementation(async (url, options) => {
    for (const name of PARTS) {
      if (await options.parts.load(name)) continue;
      made.push(await options.blobs.put(Buffer.from(name), "txt"));
      await options.parts.save(name, { done: true });
      interrupt.abort("function time limit");
      return runsUntilAborted(url, options);
    }
    return result();
  });
  const { id } = await queueRun({ engine: "deep" });
  for (let run = await lease(); run; run = await lease()) {
    interrupt = new AbortController();
    await executeRun(run, interrupt.signal);
  }
  expect(await reload(id)).toMatchObject({ state: "finished", attempt: 6, failures: 0 });
  const kept = await Promise.all(made.map((name) => storedBlobs(id).get(name)));
  expect([kept.map((bytes) => Buffer.from(bytes).toString()), await db().runPart.count()]).toEqual([PARTS, 0]);
});

test("a run that never gets anywhere within the function's time is not tried for ever", async () => {
  engine.mockImplementation(runsUntilAborted);
  const { id } = await queueRun({ engine: "deep" });
  for (let run = await lease(); run; run = await lease())
    await executeRun(run, AbortSignal.abort("function time limit"));
  expect([engine.mock.calls.length, await reasonOf(id)]).toEqual([3, "runtime_error"]);
});

test("scans go on while every browser is busy, and a stopping worker hands its runs back with no retry used", async () => {
  configure({ WORKER_BROWSERS: "1", SHUTDOWN_SECONDS: "0" });
  engine.mockImplementation((url, options) => (url.includes("scan") ? result() : runsUntilAborted(url, options)));
  const walk = await queueRun({ engine: "walk" });
  const waiting = await queueRun({ engine: "walk", url: "other.example" });
  const worker = startWorker();
  await eventually(() => engine.mock.calls.length === 1);
  await whenFinished((await queueRun({ url: "scan.example" })).id);
  await worker.stop();
  expect(await reload(walk.id)).toMatchObject({ state: "queued", attempt: 1, failures: 0, browserLock: null });
  expect(await reload(waiting.id)).toMatchObject({ state: "queued", attempt: 0 });
});
