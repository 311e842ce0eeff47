import { once } from "node:events";
import { db } from "@/lib/service/database/client";
import { HOUR } from "@/lib/service/time";
import { queueRun } from "@/tests/platform/runs";
import { plainStore, startStore } from "@/tests/stores/kit";
import { startApp } from "@/tests/support/app";
import { startWorkerProcess } from "@/tests/support/processes";
import type { Figure } from "./figure";
import { allRunsFinished, everyHostAt, staged } from "./support/stage";

const SITES = ["one.example", "two.example"];
/** Answers any message with the process's memory, once its garbage has been collected. */
const MEMORY_PROBE = `data:text/javascript,process.on("message", () => { gc(); setTimeout(() => { gc(); process.send(process.memoryUsage()); }, 2000); })`;

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    const hosts = everyHostAt(stage.keep(await startStore(plainStore())));
    const env = { DATABASE_URL: (await stage.database()).url, OWN_STORES: SITES.join(",") };
    const app = stage.keep(await startApp({ env, worker: false }));
    const worker = stage.keep(
      startWorkerProcess(app.env, { hosts, execArgv: ["--expose-gc", "--import", MEMORY_PROBE] }),
    );
    await worker.ready;

    async function memoryAfter(walks: number): Promise<NodeJS.MemoryUsage> {
      for (let index = await db().run.count(); index < walks; index++) {
        await queueRun({ url: `http://${SITES[index % SITES.length]}/`, engine: "walk" });
      }
      await allRunsFinished(HOUR);
      worker.child.send("memory");
      return (await once(worker.child, "message"))[0];
    }

    const [early, late] = [await memoryAfter(20), await memoryAfter(200)];
    const complete = await db().run.count({ where: { status: "complete" } });
    const compare = (kind: "rss" | "heapUsed", name: string): Figure => ({
      measure: `${name} after 200 walks, against after 20`,
      value: `${megabytes(late[kind])} against ${megabytes(early[kind])}`,
      target: "within 20%",
      met: late[kind] <= early[kind] * 1.2,
    });
    return [
      { measure: "walks complete", value: `${complete} of 200`, target: "all", met: complete === 200 },
      compare("rss", "resident memory"),
      compare("heapUsed", "heap"),
    ];
  });
}
