import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { runDocumentSchema } from "@/lib/run/document";
import manifest from "@/package.json";
import { bundleCode, bundleTypes } from "./bundle";

const root = join(import.meta.dirname, "../..");
const dist = join(root, "dist");

function writeManifest(installed: Set<string>): void {
  const { name, version, description, license, type, engines } = manifest;
  const inDist = <T>(paths: T): T => JSON.parse(JSON.stringify(paths).replaceAll("dist/", ""));
  // The published types are written in terms of zod's.
  const needed = Object.entries(manifest.dependencies).filter(([id]) => installed.has(id) || id === "zod");
  const { bin, main, types, exports } = manifest;
  const entries = inDist({ bin, main, types, exports });
  writeJson("package.json", {
    name,
    version,
    description,
    license,
    type,
    engines,
    ...entries,
    dependencies: Object.fromEntries(needed),
  });
}

function writeNotices(folders: Set<string>): void {
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
  });
  writeFileSync(join(dist, "THIRD-PARTY-LICENSES.txt"), notices.join(`\n${"-".repeat(80)}\n\n`));
}

function writeJson(name: string, value: unknown): void {
  writeFileSync(join(dist, name), `${JSON.stringify(value, null, 2)}\n`);
}

execFileSync(
  process.execPath,
  ["--import", "tsx", "scripts/generate.ts", "in-page", "lexicon", "reading-jobs", "report-css"],
  {
    cwd: root,
    stdio: ["ignore", 2, 2],
  },
);
const { installed, bundledFolders } = await bundleCode(dist);
await bundleTypes(dist);
copyFileSync(join(root, "lib/engine/reading/jobs.generated.mjs"), join(dist, "chunks/jobs.generated.mjs"));
writeManifest(installed);
writeNotices(bundledFolders);
// Later releases add fields, so the schema leaves its objects open.
writeJson("run.schema.json", {
  title: "AI Store Shopper run document",
  ...z.toJSONSchema(runDocumentSchema, { io: "input" }),
});
copyFileSync(join(root, "LICENSE"), join(dist, "LICENSE"));
copyFileSync(join(root, "docs/command-and-library.md"), join(dist, "README.md"));
chmodSync(join(dist, "cli.js"), 0o755);
