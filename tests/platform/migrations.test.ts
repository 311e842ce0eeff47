import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Prisma } from "@/lib/service/database/generated/client";
import * as enums from "@/lib/service/database/generated/enums";
import { migrate } from "@/lib/service/database/migrate";
import { blankDatabase, prefersPostgres } from "@/tests/support/database";
import { query } from "@/tests/support/postgres";

const ENGINES = "node_modules/@prisma/engines";
const hasNativeEngine = existsSync(ENGINES) && readdirSync(ENGINES).some((name) => name.startsWith("schema-engine"));
const folder = mkdtempSync(join(tmpdir(), "migrations-"));
let database = null;
let applied = [];

beforeAll(async () => {
  cpSync("prisma/migrations", folder, { recursive: true });
  database = await blankDatabase();
  applied = await Promise.all([1, 2, 3, 4].map(() => migrate(database.url)));
});
afterAll(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});

async function names(sql) {
  return (await query(database.url, sql)).rows.map(({ name }) => name).sort();
}

function writeMigration(sql) {
  mkdirSync(join(folder, "99990101000000_later"), { recursive: true });
  writeFileSync(join(folder, "99990101000000_later/migration.sql"), sql);
}

test("instances that start together apply each migration once", async () => {
  const shipped = readdirSync(folder).filter((name) => /^\d/.test(name));
  expect(applied.flat().sort()).toEqual(shipped);
  expect(await names("SELECT migration_name AS name FROM _prisma_migrations")).toEqual(shipped);
});

test("the migrations make exactly the schema's columns and enum values", async () => {
  const columns = Object.values(Prisma.ModelName).flatMap((model) =>
    Object.keys(Prisma[`${model}ScalarFieldEnum`]).map((field) => `${model}.${field}`),
  );
  const values = Object.entries(enums).flatMap(([name, members]) =>
    Object.keys(members).map((key) => `${name}.${key}`),
  );
  expect(
    await names(`SELECT table_name || '.' || column_name AS name FROM information_schema.columns
      WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'`),
  ).toEqual(columns.sort());
  expect(
    await names(`SELECT typname || '.' || enumlabel AS name FROM pg_enum JOIN pg_type ON pg_type.oid = enumtypid
      WHERE typnamespace = 'public'::regnamespace`),
  ).toEqual(values.sort());
});

test.runIf(hasNativeEngine && prefersPostgres())(
  "Prisma's own engine finds no drift and nothing to apply",
  async () => {
    const env = { ...process.env, DATABASE_URL: database.url, CHECKPOINT_DISABLE: "1" };
    const prisma = (...args) =>
      promisify(execFile)(process.execPath, ["node_modules/prisma/build/index.js", "migrate", ...args], { env });
    expect((await prisma("diff", "--from-config-datasource", "--to-schema", "prisma/schema")).stdout).toContain(
      "No difference",
    );
    expect((await prisma("status")).stdout).toContain("up to date");
  },
);

test("a migration that fails leaves nothing behind, and one that is edited after it ran is refused", async () => {
  writeMigration("CREATE TABLE later (id int); SELECT 1 / 0;");
  await expect(migrate(database.url, folder)).rejects.toThrow(
    "99990101000000_later failed and was undone: division by zero",
  );
  writeMigration("CREATE TABLE later (id int);");
  expect(await migrate(database.url, folder)).toEqual(["99990101000000_later"]);
  writeMigration("CREATE TABLE later (id bigint);");
  await expect(migrate(database.url, folder)).rejects.toThrow("was edited after");
});
