import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { closeDatabase, db } from "@/lib/service/database/client";
import { migrate } from "@/lib/service/database/migrate";
import { log } from "@/lib/service/log";
import { loadSettings } from "@/lib/service/settings";
import type { RunningStore } from "@/tests/stores/kit";
import { startPostgres } from "@/tests/support/postgres";
import { eventually } from "@/tests/support/programs";
import type { Figure } from "../figure";

/** Keeps what a benchmark starts, and closes it all, last first, however the benchmark ends. */
export interface Stage {
  keep<T extends { close(): unknown }>(thing: T): T;
  folder(): string;
  /** A migrated PostgreSQL with fsync on. */
  database(): ReturnType<typeof startPostgres>;
}

/** Runs a benchmark of the service, and adds the machine's load to its figures. */
export async function staged(measure: (stage: Stage) => Promise<Figure[]>): Promise<Figure[]> {
  const kept: { close(): unknown }[] = [];
  const stage: Stage = {
    keep(thing) {
      kept.unshift(thing);
      return thing;
    },
    folder() {
      const path = mkdtempSync(join(tmpdir(), "bench-"));
      stage.keep({ close: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) });
      return path;
    },
    async database() {
      const postgres = stage.keep(await startPostgres({ durable: true }));
      await migrate(postgres.url);
      return postgres;
    },
  };
  try {
    return [...(await measure(stage)), { measure: "load average at the end", value: `${loadavg()[0]?.toFixed(1)}` }];
  } finally {
    for (const thing of kept) await thing.close();
  }
}

/** Points this process's own service functions at a database, with no web server. Returns the workers' variables. */
export function serviceOn(stage: Stage, databaseUrl: string, more: Record<string, string>): Record<string, string> {
  const env = {
    DATABASE_URL: databaseUrl,
    AUTH_SECRET: "a-secret-that-is-only-used-in-tests",
    SHUTDOWN_SECONDS: "0",
    ...more,
  };
  log.level = "silent";
  loadSettings(env);
  stage.keep({ close: closeDatabase });
  return env;
}

/** Every name leads to this one store, so that a benchmark can have as many sites as it likes. */
export function everyHostAt(store: RunningStore): Record<string, number> {
  return { "*": portOf(store) };
}

export function portOf(store: RunningStore): number {
  return Number(new URL(store.url).port);
}

export async function allRunsFinished(timeoutMs: number): Promise<void> {
  await eventually(async () => (await db().run.count({ where: { state: { not: "finished" } } })) === 0, timeoutMs, 500);
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}
