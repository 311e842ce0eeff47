import { once } from "node:events";
import { statfs } from "node:fs/promises";
import { createServer } from "node:net";
import { afterEach, describe, expect, test, vi } from "vitest";
import { GET as cron } from "@/app/api/cron/route";
import { GET as health } from "@/app/api/health/route";
import { GET as getEvents } from "@/app/api/runs/[id]/events/route";
import { GET as getRun } from "@/app/api/runs/[id]/route";
import { GET as getScreenshot } from "@/app/api/runs/[id]/screenshots/[name]/route";
import { POST as postScan } from "@/app/api/scans/route";
import { blobNamesIn } from "@/lib/run/blobs";
import { closeDatabase, db, transaction } from "@/lib/service/database/client";
import { clientAddress } from "@/lib/service/http/client-address";
import { route } from "@/lib/service/http/route";
import { takeLimit, tryLimit } from "@/lib/service/limits";
import { runStateSchema } from "@/lib/service/runs/schemas";
import { HOUR } from "@/lib/service/time";
import { plainStore, startStore } from "@/tests/stores/kit";
import { freePort } from "@/tests/support/programs";
import { configure, runQueued, useHosts, useService } from "@/tests/support/service";
import { findEvidence } from "./runs";
import { readEvents } from "./server-sent-events";

vi.mock("node:fs/promises", { spy: true });

useService();

const APP = "http://localhost:3000";
const CRON_SECRET = "c".repeat(32);

function post(body, headers = {}) {
  return postScan(new Request(`${APP}/api/scans`, { method: "POST", body, headers, duplex: "half" }));
}

function scan(url, client = "203.0.113.1") {
  return post(JSON.stringify({ url }), { "x-forwarded-for": client });
}

function get(handler, params, headers) {
  return handler(new Request(APP, { headers }), { params: Promise.resolve(params) });
}

async function expectProblem(response, status, code) {
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  const problem = await response.json();
  expect([response.status, problem.status, problem.code]).toEqual([status, status, code]);
  return problem;
}

describe("POST /api/scans", () => {
  test("a scan is accepted, streams its progress, and ends with its document", async ({ onTestFinished }) => {
    const store = await startStore(plainStore());
    onTestFinished(store.close);
    configure({ OWN_STORES: store.ownStores });
    const accepted = await scan(store.url);
    const { id, report_url } = await accepted.json();
    expect([accepted.status, report_url]).toEqual([202, `${APP}/report/${id}`]);
    expect(await (await get(getRun, { id })).json()).toEqual({ id, state: "queued", run: null });

    const [events] = await Promise.all([get(getEvents, { id }).then(readEvents), runQueued()]);
    expect(events.at(-1).event).toBe("finished");
    expect(events.length).toBeGreaterThan(3);
    expect(events.slice(0, -1).map((event) => Number(event.id))).toEqual(events.slice(1).map((_, index) => index + 1));
    expect(await readEvents(await get(getEvents, { id }, { "last-event-id": "2" }))).toEqual(events.slice(2));

    const { state, run } = runStateSchema.parse(await (await get(getRun, { id })).json());
    expect([state, run.status, run.grade]).toEqual(["finished", "complete", "A"]);
    const [savedPage] = blobNamesIn(await findEvidence(id));
    await expectProblem(await get(getScreenshot, { id, name: savedPage }), 404, "not_found");
  });

  test.each([
    ["{", 400, "invalid_json"],
    ['{"url":7}', 400, "invalid_request"],
    ['{"url":"not a store"}', 400, "not_a_url"],
    ['{"url":"http://127.0.0.1:9/"}', 400, "private_address"],
    [JSON.stringify({ url: "x".repeat(70_000) }), 413, "body_too_large"],
  ])("bad request %# is refused, and nothing is stored", async (body, status, code) => {
    await expectProblem(await post(body), status, code);
    expect(await db().run.count()).toBe(0);
  });

  test("an endless body is cut off", async () => {
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(4096)) });
    await expectProblem(await post(endless), 413, "body_too_large");
  });

  test("every spelling of an address, asked for at once, gives one run", async () => {
    const spellings = ["shop.example", " https://WWW.Shop.example ", "http://shop.example/?utm_source=x"];
    const answers = await Promise.all([...spellings, ...spellings].map(async (url) => (await scan(url)).json()));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
  });

  test("a scan is not given again once it is ten minutes old, or if it never reached the store", async () => {
    useHosts({});
    const first = await (await scan("shop.example")).json();
    await runQueued();
    expect((await (await get(getRun, first)).json()).run.incomplete_reason).toBe("environment_unreachable");
    await scan("shop.example");
    await db().run.updateMany({ data: { createdAt: new Date(Date.now() - HOUR) } });
    await scan("shop.example");
    expect(await db().run.count()).toBe(3);
  });

  test("a client gets its hour's scans and no more, however they race", async () => {
    configure({ SCANS_PER_HOUR: "3" });
    const answers = await Promise.all(Array.from({ length: 8 }, (_, index) => scan(`shop${index}.example`)));
    const refused = answers.filter(({ status }) => status !== 202);
    expect([refused.length, await db().run.count()]).toEqual([5, 3]);
    expect((await expectProblem(refused[0], 429, "rate_limited")).detail).toMatch(
      /3 free scans\. Try again in \d+ minutes/,
    );
    expect(Number(refused[0].headers.get("retry-after"))).toBeGreaterThan(3000);
    expect((await scan("other.example", "203.0.113.2")).status).toBe(202);
  });
});

test("a limit opens again after its window, and a use that is rolled back is given back", async () => {
  const limit = { key: "someone@mail.example", limit: 1, windowMs: HOUR, refusal: "No." };
  const rolledBack = transaction((tx) => takeLimit(limit, tx).then(() => Promise.reject(new Error("undo"))));
  await expect(rolledBack).rejects.toThrow("undo");
  expect([await tryLimit(limit), await tryLimit(limit)]).toEqual([true, false]);
  expect(JSON.stringify(await db().rateLimit.findMany())).not.toContain("someone");
  await db().rateLimit.updateMany({ data: { resetsAt: new Date(0) } });
  expect(await tryLimit(limit)).toBe(true);
});

test.each([
  ["", "198.51.100.9, 203.0.113.1", "203.0.113.1"],
  ["10.0.0.0/8", "198.51.100.9, 203.0.113.1, 10.1.2.3", "203.0.113.1"],
  ["10.0.0.0/8,127.0.0.1", "203.0.113.1:5000, 10.1.2.3, ::ffff:127.0.0.1", "203.0.113.1"],
  ["10.0.0.0/8", "rubbish, 10.1.2.3", "10.1.2.3"],
  ["10.0.0.0/8", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
])("with proxies %j, the client of %j is %s", (TRUSTED_PROXIES, forwardedFor, client) => {
  configure({ TRUSTED_PROXIES });
  expect(clientAddress(new Headers({ "x-forwarded-for": forwardedFor }))).toBe(client);
});

test("our own fault is a 500 that keeps its message to itself", async () => {
  const failing = route(() => Promise.reject(new Error("column secret_plans does not exist")));
  expect((await expectProblem(await get(failing, {}), 500, "internal_error")).detail).not.toContain("secret_plans");
});

test("the sweep and the queue's figures need the cron secret", async () => {
  await expectProblem(await get(cron, {}, { authorization: "Bearer undefined" }), 401, "cron_secret_required");
  configure({ CRON_SECRET });
  const headers = { authorization: `Bearer ${CRON_SECRET}` };
  await expectProblem(await health(new Request(`${APP}/api/health?figures`)), 401, "cron_secret_required");
  expect((await get(cron, {}, headers)).status).toBe(204);
  await scan("shop.example");
  const { queue } = await (await health(new Request(`${APP}/api/health?figures`, { headers }))).json();
  expect(queue).toMatchObject({ queued: 1, running: 0, lastSweepAt: expect.any(String) });
});

describe("with the database out of use", () => {
  afterEach(closeDatabase);

  async function expectComeBackLater(response, code = "database_unavailable") {
    expect(Number(response.headers.get("retry-after"))).toBeGreaterThan(0);
    await expectProblem(response, 503, code);
  }

  test.each(["refuses connections", "hangs up"])("routes and health answer 503 when it %s", async (fault) => {
    expect(await (await get(health, {})).json()).toEqual({ status: "ok" });
    await closeDatabase();
    const port = await freePort();
    const server = createServer((socket) => socket.end());
    if (fault === "hangs up") await once(server.listen(port, "127.0.0.1"), "listening");
    configure({ DATABASE_URL: `postgresql://nobody@127.0.0.1:${port}/gone` });
    for (const answer of [get(health, {}), scan("shop.example"), get(getRun, { id: "0".repeat(32) })]) {
      await expectComeBackLater(await answer);
    }
    server.close();
  });

  test("they do when it still reads, but has no room to write", async ({ onTestFinished }) => {
    await db().$executeRawUnsafe(`CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN RAISE 'No space left on device' USING ERRCODE = 'disk_full'; END $$`);
    onTestFinished(() => db().$executeRawUnsafe("DROP FUNCTION no_room CASCADE"));
    await db().$executeRawUnsafe('CREATE TRIGGER no_room BEFORE INSERT ON "RateLimit" EXECUTE FUNCTION no_room()');
    await expectComeBackLater(await get(health, {}));
    await expectComeBackLater(await scan("shop.example"));
  });

  test("health does when this server's own disk is full", async () => {
    vi.mocked(statfs).mockResolvedValueOnce({ bavail: 3, bsize: 4096 });
    await expectComeBackLater(await get(health, {}), "disk_full");
  });
});
