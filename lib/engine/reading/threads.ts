import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import { errorCode } from "@/lib/net/failure";
import { READING_LIMIT } from "../aborts";

interface LaneLimits {
  threads: number;
  heapMegabytes: number;
  seconds: number;
  /** How long an idle thread is kept, and its memory with it. */
  keptMs: number;
}

type Lane = (name: string, input: unknown) => Promise<unknown>;

/** `npm run generate` bundles jobs.ts into this file, which needs no loader and no other package. */
const JOBS_FILE = new URL("./jobs.generated.mjs", import.meta.url);

/** A job's time starts with its turn, so that waiting for a thread costs it nothing. */
export function openLane({ threads, heapMegabytes, seconds, keptMs }: LaneLimits): Lane {
  const inTurn = pLimit(threads);
  const pool = new Piscina({
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: keptMs,
    execArgv: [],
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: 16 },
  });
  return (name, input) =>
    inTurn(() =>
      pool.run(input, { filename: JOBS_FILE.href, name, signal: AbortSignal.timeout(seconds * 1000) }),
    ).catch((error) => {
      if (errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY") throw new Error(`${READING_LIMIT} ${heapMegabytes} MB.`);
      throw error.name === "AbortError" ? new Error(`${READING_LIMIT} ${seconds} seconds.`) : error;
    });
}

const usual = openLane({
  threads: Math.max(2, Math.min(availableParallelism(), 8)),
  heapMegabytes: 256,
  seconds: 30,
  keptMs: 60_000,
});
/** Large jobs take turns, so they hold up no others, and only one at a time can use this much memory. */
const large = openLane({ threads: 1, heapMegabytes: 1024, seconds: 90, keptMs: 2000 });

export function runInThread(name: string, input: unknown, isLarge: boolean): Promise<unknown> {
  return (isLarge ? large : usual)(name, input);
}
