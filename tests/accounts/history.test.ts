import { describe, expect, it } from "vitest";
import { db } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { latestGrades, listRuns } from "@/lib/service/stores/history";
import { listStores } from "@/lib/service/stores/list";
import { addStore } from "@/lib/service/stores/manage";
import { ago, DAY } from "@/lib/service/time";
import { createMember, giveClaim } from "../support/accounts";
import { useService } from "../support/service";
import { saveRun } from "./runs";

const SHOP = "http://shop.example/";

useService();

describe("history", () => {
  it("pages through runs made in the same instant, and gives the newest grade of each engine", async () => {
    const owner = await createMember();
    await giveClaim(owner, SHOP);
    const createdAt = ago(DAY);
    const old = await Promise.all([1, 2, 3].map(() => saveRun({ userId: owner.userId, createdAt })));
    const newest = [await saveRun(), await saveRun({ engine: "walk", userId: owner.userId })];
    const seen = [];
    for (let after: string, more = true; more; more = after !== null) {
      const page = await listRuns(owner, { url: SHOP, limit: 2, after });
      seen.push(...page.runs);
      after = page.next;
    }
    const ids = (runs) => runs.map(({ id }) => id).sort();
    expect(ids(seen)).toEqual(ids([...old, ...newest]));
    expect(ids(await latestGrades(owner, await listStores(owner)))).toEqual(ids(newest));
  });

  it("lists no anonymous scan to someone who has not proved the store", async () => {
    const stranger = await createMember();
    await addStore(stranger, SHOP);
    await saveRun();
    expect((await listRuns(stranger, { url: SHOP, limit: 5 })).runs).toEqual([]);
    expect(await latestGrades(stranger, await listStores(stranger))).toEqual([]);
  });

  it.each([
    ["corrected", true],
    ["upheld", false],
  ])("keeps the measured score of a run that was %s, and marks only a correction", async (kind, corrected) => {
    const owner = await createMember();
    const run = await saveRun({ userId: owner.userId });
    await db().annotation.create({ data: { id: newId(), runId: run.id, kind, text: "We looked again." } });
    expect((await listRuns(owner, { limit: 5 })).runs).toMatchObject([{ overall_score: run.score, corrected }]);
  });
});
