import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runStep } from "./project.mjs";

function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** npm keeps its own record of what it installed, so an install made by hand counts too. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, wanted]) =>
      path === "" || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  );
}

/** No package that we use needs an install script, and Prisma's would download an engine. */
export async function ensureInstalled() {
  if (isInstalled()) return;
  console.log("Installing packages…");
  const args = [
    "ci",
    "--include=dev",
    "--ignore-scripts",
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ];
  await runStep("npm ci", "npm", args, { shell: process.platform === "win32" });
}
