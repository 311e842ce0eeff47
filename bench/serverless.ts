import { closeDatabase, db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { documentOf } from "@/lib/service/runs/read";
import { MINUTE, SECOND } from "@/lib/service/time";
import { queueRun } from "@/tests/platform/runs";
import { plainStore, startStore } from "@/tests/stores/kit";
import { requireBuild } from "@/tests/support/app";
import { eventually } from "@/tests/support/programs";
import type { Figure } from "./figure";
import { copyTracedFiles, startFunction } from "./support/function-host";
import { type Stage, staged } from "./support/stage";

/** Queues a run as a request does, with a newly started function to execute it. */
async function execute(stage: Stage, folder: string, given: Record<string, string>, fields: object): Promise<Run> {
  await startFunction(stage, folder, given);
  const { id } = await queueRun(fields);
  return eventually(() => db().run.findFirst({ where: { id, state: "finished" } }), 10 * MINUTE, 250);
}

function describe(run: Run): string {
  const seconds = Math.round((Number(run.finishedAt) - Number(run.createdAt)) / SECOND);
  return `${documentOf(run)?.status_detail ?? run.status} in ${seconds} s`;
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    await requireBuild();
    const store = stage.keep(await startStore(plainStore()));
    const env = {
      DATABASE_URL: (await stage.database()).url,
      OWN_STORES: store.ownStores,
    };
    stage.keep({ close: closeDatabase });
    const folder = stage.folder();
    const megabytes = Math.round(copyTracedFiles(folder) / 1e6);
    const walk = await execute(stage, folder, env, { url: store.url, engine: "walk" });
    const reachedCheckout = store.log.checkoutsShown.length > 0;
    store.change({ latencyMs: 500 });
    const deep = await execute(stage, folder, { ...env, FUNCTION_SECONDS: "40" }, { url: store.url, engine: "deep" });
    return [
      {
        measure: "the function's traced files",
        value: `${megabytes} MB`,
        target: "under 250 MB",
        met: megabytes < 250,
      },
      {
        measure: "a walk by those files alone, read-only, from a cold start",
        value: describe(walk),
        target: "complete",
        met: walk.status === "complete" && reachedCheckout,
      },
      {
        measure: "a deep audit of a slow store, by a function limited to 40 s",
        value: `${describe(deep)}, over ${deep.attempt} invocations`,
        target: "complete",
        met: deep.status === "complete",
      },
    ];
  });
}
