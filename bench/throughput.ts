import { db } from "@/lib/service/database/client";
import { MINUTE } from "@/lib/service/time";
import { queueRun } from "@/tests/platform/runs";
import { plainStore, startStore } from "@/tests/stores/kit";
import { startApp } from "@/tests/support/app";
import { startWorkerProcess } from "@/tests/support/processes";
import { eventually } from "@/tests/support/programs";
import type { Figure } from "./figure";
import { cpuMsOf, machineTicks } from "./support/linux-processes";
import { allRunsFinished, everyHostAt, staged } from "./support/stage";

const WARM_UP_PER_WORKER = 60;
const SCANS_PER_WORKER = 200;
/** Queued beyond those that are timed, so that every slot stays full to the end. */
const TAIL_PER_WORKER = 16;
const CORES_FULL = 0.9;

interface Round {
  perSecond: number;
  busy: number;
  cpuMsPerScan: number;
}

type Worker = ReturnType<typeof startWorkerProcess>;
type Sample = { count: number; at: number; cpuMs: number } & ReturnType<typeof machineTicks>;

async function sampleAt(finished: number, workers: Worker[]): Promise<Sample> {
  const count = await eventually(
    async () => {
      const now = await db().run.count({ where: { status: "complete" } });
      return now >= finished && now;
    },
    10 * MINUTE,
    250,
  );
  const cpuMs = workers.reduce((sum, { child }) => sum + cpuMsOf(Number(child.pid)), 0);
  return { count, at: performance.now(), cpuMs, ...machineTicks() };
}

async function timeRound(size: number, start: () => Worker): Promise<Round> {
  await db().run.deleteMany();
  const total = size * (WARM_UP_PER_WORKER + SCANS_PER_WORKER + TAIL_PER_WORKER);
  for (let index = 0; index < total; index++) await queueRun({ url: `http://shop${index}.example/` });
  const workers = Array.from({ length: size }, start);
  const from = await sampleAt(size * WARM_UP_PER_WORKER, workers);
  const to = await sampleAt(size * (WARM_UP_PER_WORKER + SCANS_PER_WORKER), workers);
  await allRunsFinished(MINUTE);
  await Promise.all(workers.map((worker) => worker.close()));
  return {
    perSecond: ((to.count - from.count) * 1000) / (to.at - from.at),
    busy: 1 - (to.idle - from.idle) / (to.total - from.total),
    cpuMsPerScan: (to.cpuMs - from.cpuMs) / (to.count - from.count),
  };
}

function describe({ perSecond, busy, cpuMsPerScan }: Round): string {
  return `${perSecond.toFixed(1)} scans/s, cores ${Math.round(busy * 100)}% busy, ${Math.round(cpuMsPerScan)} ms of worker CPU a scan`;
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    const hosts = everyHostAt(stage.keep(await startStore(plainStore({ latencyMs: 100 }))));
    const app = stage.keep(await startApp({ env: { DATABASE_URL: (await stage.database()).url }, worker: false }));
    const start = (): Worker => stage.keep(startWorkerProcess(app.env, { hosts }));
    const [one, two] = [await timeRound(1, start), await timeRound(2, start)];
    const ratio = two.perSecond / one.perSecond;
    return [
      { measure: "1 worker, stores that answer in 100 ms", value: describe(one) },
      { measure: "2 workers", value: describe(two) },
      {
        measure: "2 workers against 1",
        value: `${ratio.toFixed(2)} times${two.busy >= CORES_FULL ? ", with the cores full" : ""}`,
        target: "1.7 times, unless the cores are full",
        met: ratio >= 1.7 || two.busy >= CORES_FULL,
      },
    ];
  });
}
