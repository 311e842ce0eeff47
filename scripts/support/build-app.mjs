import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, runStep } from "./project.mjs";

const SOURCE_FOLDERS = ["app", "components", "lib", "prisma", "public", "scripts/generators"];
const SOURCE_FILES = /\.(ts|mjs|json)$/;
const GENERATED = /(^|[\\/.])generated[\\/.]/;

function sourceHash() {
  const inFolders = SOURCE_FOLDERS.filter((folder) => existsSync(join(ROOT, folder))).flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const atTop = readdirSync(ROOT).filter((name) => SOURCE_FILES.test(name) && name !== "next-env.d.ts");
  const hash = createHash("sha256");
  for (const path of [...atTop, ...inFolders].filter((each) => !GENERATED.test(each)).sort()) {
    if (statSync(join(ROOT, path)).isFile()) hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex");
}

/** Runs `make` unless `folder` records that it last finished with today's source. */
async function whenSourceChanged(folder, make) {
  const stamp = join(ROOT, folder, "source-hash");
  const hash = sourceHash();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, hash);
}

export function ensureGenerated() {
  return whenSourceChanged("lib/service/database/generated", () =>
    runStep("Generating code", process.execPath, ["--import", "tsx", "scripts/generate.ts"]),
  );
}

export function buildFolder() {
  return process.env.NEXT_DIST_DIR || ".next";
}

export async function ensureBuilt({ force = false } = {}) {
  if (force) rmSync(join(ROOT, buildFolder(), "source-hash"), { force: true });
  await ensureGenerated();
  await whenSourceChanged(buildFolder(), () => {
    console.log("Building the app…");
    // Pages read the settings while they are built; with no secret given, one would be made and end up in an image.
    const AUTH_SECRET = "nothing-is-signed-while-building-the-app";
    const env = { ...process.env, AUTH_SECRET, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" };
    return runStep("The build", process.execPath, ["node_modules/next/dist/bin/next", "build"], { env });
  });
}
