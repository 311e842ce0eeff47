import { db } from "@/lib/service/database/client";
import { MINUTE, SECOND } from "@/lib/service/time";
import { plainStore, startStore } from "@/tests/stores/kit";
import { startApp } from "@/tests/support/app";
import type { Figure } from "./figure";
import { allRunsFinished, everyHostAt, staged } from "./support/stage";

const SCANS = 200;

async function askForScan(appUrl: string, index: number): Promise<string> {
  const response = await fetch(`${appUrl}/api/scans`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ url: `http://shop${index}.example/` }),
  });
  await response.arrayBuffer();
  const putOff = [429, 503].includes(response.status) && response.headers.has("retry-after");
  return putOff ? "put off" : String(response.status);
}

function burst(database: "the embedded database" | "PostgreSQL"): Promise<Figure[]> {
  return staged(async (stage) => {
    const hosts = everyHostAt(stage.keep(await startStore(plainStore({ latencyMs: 100 }))));
    const postgres = database === "PostgreSQL" && { DATABASE_URL: (await stage.database()).url };
    const app = stage.keep(
      await startApp({ env: { ...postgres, SCANS_PER_HOUR: String(SCANS) }, hosts, postgres: false }),
    );
    const start = performance.now();
    const answers = await Promise.all(Array.from({ length: SCANS }, (_, index) => askForScan(app.url, index)));
    const answeredMs = performance.now() - start;
    await allRunsFinished(5 * MINUTE);
    const count = (answer: string): number => answers.filter((given) => given === answer).length;
    const complete = await db().run.count({ where: { status: "complete" } });
    const failed = SCANS - count("202") - count("put off");
    return [
      {
        measure: `${SCANS} scans at once, on ${database}`,
        value: `${count("202")} accepted, ${complete} complete, ${count("put off")} put off, ${failed} failed; all answered in ${Math.round(answeredMs / SECOND)} s`,
        target: "each finishes, or gets 429 or 503 with Retry-After",
        met: failed === 0 && complete === count("202"),
      },
    ];
  });
}

export async function run(): Promise<Figure[]> {
  return [...(await burst("the embedded database")), ...(await burst("PostgreSQL"))];
}
