import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { isLocked } from "@/lib/service/folder-lock";
import { hang, plainStore, startStore } from "@/tests/stores/kit";
import { awaitDocument, requestScan } from "@/tests/support/api";
import { requireBuild } from "@/tests/support/app";
import { npmStart } from "@/tests/support/npm-start";
import { eventually, freePort } from "@/tests/support/programs";

describe.skipIf(process.platform === "win32")("npm start", () => {
  const folder = mkdtempSync(join(tmpdir(), "start-"));
  const DATA_DIR = join(folder, "data");
  const started = [];
  const start = (env) => started[started.push(npmStart({ DATA_DIR, ...env })) - 1];
  beforeAll(requireBuild);
  afterAll(async () => {
    await Promise.all(started.map((each) => each.signalAll("SIGKILL")));
    rmSync(folder, { recursive: true });
  });

  test("a public APP_URL with settings missing refuses to start, and names them", async () => {
    const refused = start({ APP_URL: "https://shopper.example" });
    expect(await refused.allGone).toBe(1);
    expect(refused.output()).toMatch(/DATABASE_URL is needed.*SMTP_URL is needed/s);
  });

  test("killed whole in the middle of a run it finishes that run next time, and it never outlives npm", async (context) => {
    let answering = false;
    const store = await startStore(plainStore({ before: () => (answering ? undefined : hang()) }));
    context.onTestFinished(store.close);
    const PORT = String(await freePort());
    const appUrl = `http://localhost:${PORT}`;
    const env = { PORT, OWN_STORES: store.ownStores, WORKER_BROWSERS: "0" };

    const first = start(env);
    await first.ready();
    const [, demoUrl] = /Demo store, healthy +(\S+) +its walk: http/.exec(first.output());
    expect((await fetch(demoUrl)).status).toBe(200);
    const id = await requestScan(appUrl, store.url);
    await eventually(() => store.log.requests.length > 0);
    await first.signalAll("SIGKILL");

    answering = true;
    const second = start(env);
    await second.ready();
    expect((await awaitDocument(appUrl, id)).status).toBe("complete");
    const [rebound] = await once(get(`${appUrl}/api/health`, { headers: { host: "attacker.example" } }), "response");
    expect(rebound.resume().statusCode).toBe(421);
    expect(await (await fetch(`${appUrl}/report/%E0`)).json()).toMatchObject({ status: 400, code: "invalid_path" });

    await second.killNpm();
    expect(await isLocked(DATA_DIR)).toBe(false);
    await expect(fetch(appUrl)).rejects.toThrow();
  });
});
