import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { migrate } from "@/lib/service/database/migrate";
import { postgresProgram, query, startPostgres } from "./postgres";

const BLANK_CLUSTER = fileURLToPath(new URL("../../node_modules/.cache/blank-pglite.tar", import.meta.url));

/** Making a PGlite cluster takes seconds and loading one does not, so a blank one is kept until the next install. */
export async function blankPglite() {
  const { PGlite } = await import("@electric-sql/pglite");
  if (existsSync(BLANK_CLUSTER)) return PGlite.create({ loadDataDir: new Blob([readFileSync(BLANK_CLUSTER)]) });
  const database = await PGlite.create();
  const unfinished = `${BLANK_CLUSTER}.${randomUUID()}`;
  mkdirSync(dirname(BLANK_CLUSTER), { recursive: true });
  writeFileSync(unfinished, Buffer.from(await (await database.dumpDataDir("none")).arrayBuffer()));
  renameSync(unfinished, BLANK_CLUSTER);
  return database;
}

async function blankEmbedded() {
  const { serveDatabase } = await import("@/lib/service/database/embedded/start");
  return serveDatabase(await blankPglite(), 60_000);
}

/** `npm test` starts one cluster for the whole run; a file run by itself starts its own. */
async function blankPostgres() {
  const clusterUrl = process.env.TEST_POSTGRES_URL;
  if (!clusterUrl) return startPostgres();
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await query(clusterUrl, `CREATE DATABASE ${name}`);
  return { url: new URL(name, clusterUrl).href, close: () => query(clusterUrl, `DROP DATABASE ${name} (FORCE)`) };
}

/** Real PostgreSQL wherever it is installed, since the embedded database hides races. */
export function prefersPostgres() {
  return process.env.TEST_DATABASE !== "embedded" && postgresProgram("initdb") !== null;
}

export function blankDatabase({ postgres = prefersPostgres() } = {}) {
  return postgres ? blankPostgres() : blankEmbedded();
}

export async function freshDatabase(options) {
  const database = await blankDatabase(options);
  await migrate(database.url);
  return database;
}

export async function emptyDatabase(url) {
  await query(
    url,
    `DO $$ DECLARE name text; BEGIN
      SET LOCAL session_replication_role = replica;
      FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'
        LOOP EXECUTE format('DELETE FROM %I', name); END LOOP;
      DELETE FROM pgboss.job;
    END $$`,
  );
}
