import { plainStore, startStore } from "@/tests/stores/kit";
import { awaitDocument } from "@/tests/support/api";
import { requireBuild } from "@/tests/support/app";
import { npmStart } from "@/tests/support/npm-start";
import { eventually, freePort } from "@/tests/support/programs";
import type { Figure } from "./figure";
import { staged } from "./support/stage";

type Started = ReturnType<typeof npmStart>;

const KILLS: Record<string, (started: Started) => unknown> = {
  "npm alone": (started) => started.killNpm(),
  "npm and all its processes": (started) => started.signalAll("SIGKILL"),
};

async function requestWalk(appUrl: string, url: string): Promise<string> {
  const response = await fetch(`${appUrl}/api/audits`, { method: "POST", body: JSON.stringify({ url, kind: "walk" }) });
  if (response.status !== 202) throw new Error(`The walk was refused: ${await response.text()}`);
  return (await response.json()).id;
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    await requireBuild();
    const store = stage.keep(await startStore(plainStore({ latencyMs: 200 })));
    const env = { PORT: String(await freePort()), DATA_DIR: stage.folder(), OWN_STORES: store.ownStores };
    const appUrl = `http://localhost:${env.PORT}`;
    let started = npmStart(env);
    stage.keep({ close: () => started.signalAll("SIGINT") });
    await started.ready();

    const figures: Figure[] = [];
    for (const [whom, kill] of Object.entries(KILLS)) {
      store.log.requests.length = 0;
      const id = await requestWalk(appUrl, store.url);
      await eventually(() => store.log.requests.some(({ path }) => path.startsWith("/products/")));
      await kill(started);
      const killedAt = performance.now();
      started = npmStart(env);
      await started.ready();
      const { status } = await awaitDocument(appUrl, id);
      figures.push({
        measure: `kill -9 of ${whom} during a walk, then npm start`,
        value: `the walk ended ${status}, ${Math.round((performance.now() - killedAt) / 1000)} s after the kill`,
        target: "the data opens and the run finishes",
        met: status === "complete",
      });
    }
    return figures;
  });
}
