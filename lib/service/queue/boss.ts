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

/** Left to itself, pg-boss fails or deadlocks when two instances create its schema or a queue together. */
const BEGIN_INSTALL = "BEGIN; SELECT pg_advisory_xact_lock(hashtextextended('install pg-boss', 0))";

/** Creates or upgrades pg-boss's own tables. */
export async function installQueue(client: pg.Client): Promise<void> {
  await client.query(BEGIN_INSTALL);
  const { rowCount } = await client.query("SELECT FROM pg_namespace WHERE nspname = 'pgboss'");
  // Its plans end with a COMMIT of their own.
  await client.query(rowCount === 0 ? PgBoss.getConstructionPlans("pgboss") : "COMMIT");
  const installer = bossOn(() => client);
  await installer.start();
  await client.query(BEGIN_INSTALL);
  for (const lane of LANES) await installer.createQueue(lane);
  await client.query("COMMIT");
}
