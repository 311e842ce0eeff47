import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { renderReportHtml } from "@/components/report/render-html";
import { blobNameFor } from "@/lib/engine/blob-stores";
import { readRunDocument, regrade } from "@/lib/engine/saved-run";
import { blobNamesIn } from "@/lib/run/blobs";
import { closeDatabase, db } from "@/lib/service/database/client";
import { migrate } from "@/lib/service/database/migrate";
import { leaseNextRun } from "@/lib/service/queue/lease";
import { findVisibleRun } from "@/lib/service/reports/access";
import { documentOf } from "@/lib/service/runs/read";
import { loadSettings } from "@/lib/service/settings";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import { wayInFor } from "@/lib/service/stores/way-in";
import { identifyViewer } from "@/lib/service/viewers/identify";
import { VISITOR } from "@/lib/service/viewers/viewer";
import { blankDatabase } from "@/tests/support/database";
import { query } from "@/tests/support/postgres";
import { skipDelays } from "@/tests/support/queue";
import { countRows, MAJOR_VERSION, RELEASES } from "./releases";
import { findEvidence } from "./runs";

describe.each(readdirSync(RELEASES))("what release %s stored", (version) => {
  const read = (file) => readFileSync(join(RELEASES, version, file));
  const facts = JSON.parse(read("facts.json"));
  let database = null;

  beforeAll(async () => {
    database = await blankDatabase({ postgres: false });
    await query(database.url, `${gunzipSync(read("database.sql.gz"))}; RESET ALL`);
    await migrate(database.url);
    loadSettings({ ...facts.env, DATABASE_URL: database.url });
  });
  afterAll(() => closeDatabase().then(database.close));

  test("is migrated with every row", async () => {
    expect(await countRows(database.url)).toMatchObject(facts.rows);
  });

  test("opens in the same major version of the embedded database, which cannot read another's folder", async () => {
    expect((await query(database.url, MAJOR_VERSION)).rows[0].major).toBe(facts.embeddedPostgres);
  });

  test("gives every document, its evidence and its blobs whole, and a report of each", async () => {
    const runs = await db().run.findMany({ where: { state: "finished" }, include: { evidence: true } });
    expect(runs.length).toBeGreaterThan(3);
    for (const run of runs) {
      const [document, evidence, blobs] = [documentOf(run), await findEvidence(run.id), storedBlobs(run.id)];
      expect({ document, evidence }).toMatchObject({
        document: run.document,
        evidence: run.evidence?.evidence ?? null,
      });
      for (const name of blobNamesIn([document, evidence])) {
        expect(blobNameFor(await blobs.get(name), name.split(".")[1])).toBe(name);
      }
      expect(await renderReportHtml(document, blobs)).toContain("shop.example");
    }
  });

  test("still honours its session, API key, share link and way in", async () => {
    for (const headers of [{ cookie: facts.cookie }, { authorization: `Bearer ${facts.apiKey}` }]) {
      expect((await identifyViewer(new Headers(headers))).userId).toBe(facts.userId);
    }
    expect((await findVisibleRun(facts.walkId, VISITOR, facts.shareToken)).as).toBe("shared");
    expect(await wayInFor(facts.userId, facts.url)).toEqual(facts.wayIn);
  });

  test("hands its waiting run to a worker", async () => {
    await skipDelays();
    expect((await leaseNextRun("scan")).id).toBe(facts.queuedId);
  });

  test("as a saved run is read whole, and scored again to the same grade", async () => {
    const folder = join(RELEASES, version, "saved-run");
    const saved = JSON.parse(read("saved-run/run.json"));
    expect(await readRunDocument(folder)).toMatchObject(saved);
    expect((await regrade(folder)).run).toMatchObject({
      status: "complete",
      grade: saved.grade,
      product: saved.product,
    });
  });
});
