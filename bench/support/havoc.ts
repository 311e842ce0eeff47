import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@/lib/service/time";
import type { startWorkerProcess } from "@/tests/support/processes";
import { browsersUnder, parentOf } from "./linux-processes";

type Worker = ReturnType<typeof startWorkerProcess>;

const MEAN_PAUSE_MS = 15 * SECOND;

function anyOf<T>(items: T[]): T | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

/** Keeps `size` workers going, and at random moments kills one of them or one of their browsers with SIGKILL. */
export function startHavoc(size: number, startWorker: () => Worker, temporaryFolder: string) {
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

  async function strikeAtRandom(strike: () => boolean | Promise<boolean>): Promise<void> {
    for (let struck = true; ; struck = await strike()) {
      const pause = struck ? MEAN_PAUSE_MS * (0.5 + Math.random()) : SECOND;
      if (!(await sleep(pause, true, { signal: calm.signal }).catch(() => false))) return;
    }
  }

  const striking = Promise.all([strikeAtRandom(killWorker), strikeAtRandom(killBrowser)]);
  async function calmDown(): Promise<void> {
    calm.abort();
    await striking;
  }
  return { killed, calmDown, close: () => calmDown().then(() => Promise.all(workers.map((worker) => worker.close()))) };
}
