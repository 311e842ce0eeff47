import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/service/database/client";
import { SECOND } from "@/lib/service/time";
import type { startWorkerProcess } from "@/tests/support/processes";
import { browsersUnder, parentOf } from "./linux-processes";

type Worker = ReturnType<typeof startWorkerProcess>;

interface Havoc {
  killed: { workers: number; browsers: number };
  calmDown: () => Promise<void>;
  close: () => Promise<unknown>;
}

/** Faults are paced by the runs that finish, not by the clock, so that a slow machine meets as many as a fast one. */
const USUAL_PACE = { runsPerWorkerKill: 100, walksPerBrowserKill: 3 };

function anyOf<T>(items: T[]): T | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

/** Keeps `size` workers going, and at random moments kills one of them or one of their browsers with SIGKILL. */
export function startHavoc(size: number, startWorker: () => Worker, temporaryFolder: string, pace = USUAL_PACE): Havoc {
  const workers = Array.from({ length: size }, startWorker);
  const killed = { workers: 0, browsers: 0 };
  const calm = new AbortController();

  async function killWorker(): Promise<boolean> {
    const index = Math.floor(Math.random() * size);
    await workers[index]?.close("SIGKILL");
    workers[index] = startWorker();
    killed.workers++;
    return true;
  }

  function killBrowser(): boolean {
    const pids = workers.map(({ child }) => child.pid);
    const browser = anyOf(browsersUnder(temporaryFolder).filter((pid) => pids.includes(parentOf(pid))));
    if (browser === undefined) return false;
    process.kill(browser, "SIGKILL");
    killed.browsers++;
    return true;
  }

  async function strikeAtRandom(
    strike: () => boolean | Promise<boolean>,
    every: number,
    engine?: "walk",
  ): Promise<void> {
    const gap = (): number => every * (0.5 + Math.random());
    let due = gap();
    while (await sleep(Math.random() * SECOND, true, { signal: calm.signal }).catch(() => false)) {
      const finished = await db()
        .run.count({ where: { engine, state: "finished" } })
        .catch(() => 0);
      if (finished >= due && (await strike())) due += gap();
    }
  }

  const striking = Promise.all([
    strikeAtRandom(killWorker, pace.runsPerWorkerKill),
    strikeAtRandom(killBrowser, pace.walksPerBrowserKill, "walk"),
  ]);
  async function calmDown(): Promise<void> {
    calm.abort();
    await striking;
  }
  return { killed, calmDown, close: () => calmDown().then(() => Promise.all(workers.map((worker) => worker.close()))) };
}
