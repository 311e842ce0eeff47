import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import manifest from "@/package.json";

const ROOT = join(import.meta.dirname, "../..");
const SCHEMA_FOLDER = join(ROOT, "prisma/schema");
const MADE_FROM = join(ROOT, "lib/service/database/generated/made-from.txt");

/** Writes the Prisma client, unless it is up to date: Prisma first empties the folder, under whatever is running. */
export default function generatePrismaClient(): void {
  const schema = readdirSync(SCHEMA_FOLDER).map((file) => readFileSync(join(SCHEMA_FOLDER, file), "utf8"));
  const source = [manifest.devDependencies.prisma, ...schema].join("\n");
  if (existsSync(MADE_FROM) && readFileSync(MADE_FROM, "utf8") === source) return;

  const cli = createRequire(import.meta.url).resolve("prisma/build/index.js");
  execFileSync(process.execPath, [cli, "generate", "--no-hints"], {
    cwd: ROOT,
    // Generating never runs the native schema engine, and naming any program as that engine stops its download.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
    stdio: "pipe",
  });
  writeFileSync(MADE_FROM, source);
}
