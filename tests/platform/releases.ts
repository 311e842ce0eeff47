import { fileURLToPath } from "node:url";
import { blankPglite } from "@/tests/support/database";
import { query } from "@/tests/support/postgres";

export const RELEASES = fileURLToPath(new URL("../fixtures/releases", import.meta.url));

export async function countRows(url) {
  const tables = await query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^_'");
  const counts = tables.rows.map(
    ({ tablename }) => `(SELECT count(*)::int FROM public."${tablename}") AS "${tablename}"`,
  );
  return (await query(url, `SELECT ${counts.sort().join(", ")}`)).rows[0];
}

export const MAJOR_VERSION = "SELECT current_setting('server_version_num')::int / 10000 AS major";

export async function embeddedMajorVersion() {
  const database = await blankPglite();
  return (await database.query(MAJOR_VERSION).finally(() => database.close())).rows[0].major;
}
