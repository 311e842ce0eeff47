import type pg from "pg";
import PgBoss from "pg-boss";
import { pool } from "@/lib/service/database/pool";
import { processWide } from "@/lib/service/process-wide";

/** Browser runs and scans wait in separate queues, so neither kind can starve the other. */
export const LANES = ["browser", "scan"] as const;
export type Lane = (typeof LANES)[number];

function bossOn(connection: () => pg.Pool | pg.Client): PgBoss {
  return new PgBoss({
    db: { executeSql: (text, values) => connection().query(text, values) },
    supervise: false,
    schedule: false,
  });
}

/** Never started: sending, fetching and maintaining need no timers. */
export function boss(): PgBoss {
  return processWide("boss", () => bossOn(pool));
}

/** Creates or upgrades pg-boss's own tables. */
export async function installQueue(client: pg.Client): Promise<void> {
  const installer = bossOn(() => client);
  await installer.start();
  // When another instance installs first, pg-boss ignores its own error but leaves the failed transaction open.
  await client.query("BEGIN; ROLLBACK").catch(() => client.query("ROLLBACK"));
  for (const lane of LANES) await installer.createQueue(lane);
}
