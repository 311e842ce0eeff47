import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { closeDatabase } from "@/lib/service/database/client";
import { migrate } from "@/lib/service/database/migrate";
import { settings } from "@/lib/service/settings";
import { plainStore, startStore } from "@/tests/stores/kit";
import { blankDatabase } from "@/tests/support/database";
import { lacksPostgres, postgresProgram } from "@/tests/support/postgres";
import { configure, runQueued, useService } from "@/tests/support/service";
import { queueRun, regradeStored, reload } from "./runs";

describe.skipIf(lacksPostgres())("a backup made with the documented commands", () => {
  useService({ postgres: true });

  test("restores finished runs with their evidence, and runs that were waiting go on", async ({ onTestFinished }) => {
    const [store, restored] = await Promise.all([startStore(plainStore()), blankDatabase({ postgres: true })]);
    onTestFinished(() => closeDatabase().then(() => Promise.all([store.close(), restored.close()])));
    configure({ OWN_STORES: store.ownStores });
    const { id } = await queueRun({ url: store.url });
    await runQueued();
    const [finished, waiting] = [await reload(id), await queueRun({ url: store.url })];

    const input = execFileSync(postgresProgram("pg_dump"), ["--format=custom", "--dbname", settings().DATABASE_URL]);
    execFileSync(postgresProgram("pg_restore"), ["--no-owner", "--single-transaction", "--dbname", restored.url], {
      input,
    });
    await closeDatabase();
    configure({ OWN_STORES: store.ownStores, DATABASE_URL: restored.url });

    expect(await migrate(restored.url)).toEqual([]);
    expect(await reload(id)).toEqual(finished);
    expect((await regradeStored(id)).checks).toEqual(finished.document.checks);
    await runQueued();
    expect((await reload(waiting.id)).status).toBe("complete");
  });
});
