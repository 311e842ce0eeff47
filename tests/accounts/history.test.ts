import { describe, expect, it } from "vitest";
import { db } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { listRuns } from "@/lib/service/stores/history";
import { createMember } from "../support/accounts";
import { useService } from "../support/service";
import { saveRun } from "./runs";

useService();

describe("history", () => {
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
