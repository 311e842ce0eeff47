// Everything in this folder runs before the install, so it may use nothing but Node.js itself.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a program in the project's folder, and ends it if this process ends first. Resolves with its exit status. */
export async function exitStatusOf(program, args, options = {}) {
  const child = spawn(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  const end = () => child.kill();
  process.once("exit", end);
  const [status] = await once(child, "exit");
  process.off("exit", end);
  return status ?? 1;
}

export async function runStep(name, program, args, options) {
  if ((await exitStatusOf(program, args, options)) !== 0) throw new Error(`${name} failed; its output is above.`);
}

/** Variables that are already set win over `.env`. Tests switch the file off. */
export function loadEnvFile() {
  if (!process.env.IGNORE_ENV_FILE && existsSync(join(ROOT, ".env"))) process.loadEnvFile(join(ROOT, ".env"));
}

let readsTypeScript = false;

/** Imports one of the project's TypeScript modules, by its path from the project's folder. */
export async function importSource(path) {
  if (!readsTypeScript) (await import("tsx/esm/api")).register({ tsconfig: join(ROOT, "tsconfig.json") });
  readsTypeScript = true;
  return import(new URL(`../../${path}`, import.meta.url));
}

/** Runs a script's body from the project's folder. A failure is printed as its message, with no stack. */
export async function script(body) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  try {
    if (major * 100 + minor < 2019) throw new Error(`Node.js 20.19 or later is needed; this is ${process.version}.`);
    process.chdir(ROOT);
    process.env.NEXT_TELEMETRY_DISABLED = "1";
    await body();
  } catch (error) {
    console.error(process.env.LOG_LEVEL === "debug" ? error : error.message);
    process.exit(1);
  }
}
