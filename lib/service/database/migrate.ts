import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { messageOf } from "@/lib/service/errors";
import { installQueue } from "@/lib/service/queue/boss";
import { SECOND } from "@/lib/service/time";

interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

const MIGRATIONS_FOLDER = join(import.meta.dirname, "../../../prisma/migrations");

/** Prisma's own lock number and history table, so that its tools and this runner can be mixed. */
const PRISMA_LOCK = 72_707_369;
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

function readMigrations(folder: string): Migration[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  return names.sort().map((name) => {
    const sql = readFileSync(join(folder, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n");
    return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
  });
}

async function pendingMigrations(client: pg.Client, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  const applied = new Map(rows.map((row) => [row.name, row.checksum]));
  const changed = migrations.find(({ name, checksum }) => applied.has(name) && applied.get(name) !== checksum);
  if (changed) throw new Error(`The migration ${changed.name} was edited after this database applied it.`);
  return migrations.filter(({ name }) => !applied.has(name));
}

/** One transaction holds the lock, the change and its record, so a crash or a pooling proxy cannot part them. */
async function applyNext(client: pg.Client, migrations: Migration[]): Promise<Migration | undefined> {
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${CREATE_HISTORY}`);
  const [next] = await pendingMigrations(client, migrations);
  if (next) {
    await client.query(next.sql).catch((cause) => {
      throw new Error(`The migration ${next.name} failed and was undone: ${messageOf(cause)}`, { cause });
    });
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), next.checksum, next.name],
    );
  }
  await client.query("COMMIT");
  return next;
}

/** Brings a database up to date without Prisma's native engine, and returns the names of what it applied. */
export async function migrate(databaseUrl: string, folder: string = MIGRATIONS_FOLDER): Promise<string[]> {
  const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: 20 * SECOND });
  client.on("error", () => {});
  await client.connect().catch((cause) => {
    throw new Error(`The database at ${new URL(databaseUrl).host} cannot be opened: ${messageOf(cause)}`, { cause });
  });
  try {
    const migrations = readMigrations(folder);
    const applied: string[] = [];
    for (let next = await applyNext(client, migrations); next; next = await applyNext(client, migrations)) {
      applied.push(next.name);
    }
    await installQueue(client);
    return applied;
  } finally {
    await client.end();
  }
}
