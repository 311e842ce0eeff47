import { setTimeout as sleep } from "node:timers/promises";
import { plainStore, startStore } from "@/tests/stores/kit";
import { awaitDocument, requestScan } from "@/tests/support/api";
import { startApp } from "@/tests/support/app";
import type { Figure } from "./figure";
import { everyHostAt, percentile, staged } from "./support/stage";

const WARM_UP = 3;
const REQUESTS = 60;

/** From sending the request to reading the engine's own first line, by way of the queue, a worker and the database. */
async function timeFirstLine(appUrl: string, site: string): Promise<number> {
  const started = performance.now();
  const id = await requestScan(appUrl, site);
  const { body } = await fetch(`${appUrl}/api/runs/${id}/events`);
  for await (const chunk of body ?? []) if (Buffer.from(chunk).includes("data: ")) break;
  const ms = performance.now() - started;
  await awaitDocument(appUrl, id);
  return ms;
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    const hosts = everyHostAt(stage.keep(await startStore(plainStore())));
    const figures: Figure[] = [];
    for (const name of ["PostgreSQL", "the embedded database"]) {
      const database = name === "PostgreSQL" ? { DATABASE_URL: (await stage.database()).url } : {};
      const app = await startApp({ env: { ...database, SCANS_PER_HOUR: "1000" }, hosts, postgres: false });
      const times: number[] = [];
      try {
        for (let index = 0; index < WARM_UP + REQUESTS; index++) {
          // Spread over the worker's polling cycle.
          await sleep((index * 37) % 100);
          times.push(await timeFirstLine(app.url, `http://shop${index}.example/`));
        }
      } finally {
        await app.close();
      }
      const [median, slow] = [0.5, 0.95].map((share) => Math.round(percentile(times.slice(WARM_UP), share)));
      figures.push({
        measure: `request to first progress line, ${REQUESTS} scans on ${name}`,
        value: `median ${median} ms, 95th percentile ${slow} ms`,
        target: "under 400 ms at the 95th percentile",
        met: Number(slow) < 400,
      });
    }
    return figures;
  });
}
