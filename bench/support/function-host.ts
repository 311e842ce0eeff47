import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadSettings } from "@/lib/service/settings";
import { buildFolder } from "@/scripts/support/build-app.mjs";
import { ROOT } from "@/scripts/support/project.mjs";
import { tracedFiles } from "@/tests/platform/traced-files";
import { freePort } from "@/tests/support/programs";
import type { Stage } from "./stage";

const ENTRY = "app/api/execute/route.js";
const NOBODY = 65_534;

/** What a serverless platform puts around a function: a server that calls its handler. */
const LAUNCHER = `
  globalThis.AsyncLocalStorage = require("node:async_hooks").AsyncLocalStorage;
  const { handler } = require(${JSON.stringify(`./${buildFolder()}/server/${ENTRY}`)});
  require("node:http")
    .createServer((request, response) => handler(request, response, { waitUntil: (work) => work }))
    .listen(process.env.PORT, "127.0.0.1", () => process.send("ready"));`;

/** Copies what the build traced for the route, with the manifests that it lists for every function. Returns their size. */
export function copyTracedFiles(target: string): number {
  const manifests = JSON.parse(readFileSync(join(ROOT, buildFolder(), "required-server-files.json"), "utf8")).files;
  const files = [...new Set<string>([...tracedFiles(ENTRY), ...tracedFiles("instrumentation.js"), ...manifests])];
  for (const file of files) cpSync(join(ROOT, file), join(target, file), { recursive: true, verbatimSymlinks: true });
  return files.reduce((bytes, file) => bytes + lstatSync(join(target, file)).size, 0);
}

/** Root may write anywhere, so under root the function runs as another user, with a copy of Node.js that it can read. */
async function launch(stage: Stage, folder: string, env: Record<string, string>): Promise<void> {
  const [temporary, runtime] = [stage.folder(), stage.folder()];
  cpSync(process.execPath, join(runtime, "node"));
  chmodSync(temporary, 0o777);
  execFileSync("chmod", ["-R", "a+rX,a-w", folder, runtime]);
  stage.keep({ close: () => execFileSync("chmod", ["-R", "u+w", folder, runtime]) });
  const child = spawn(join(runtime, "node"), ["--input-type=commonjs", "--eval", LAUNCHER], {
    cwd: folder,
    env: { ...env, NODE_ENV: "production", TMPDIR: temporary, HOME: folder, LOG_LEVEL: "warn" },
    stdio: ["ignore", "inherit", "inherit", "ipc"],
    ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }),
  });
  const exited = once(child, "exit");
  stage.keep({ close: () => child.kill() && exited });
  await Promise.race([
    once(child, "message"),
    exited.then(() => Promise.reject(new Error("The function did not start."))),
  ]);
}

/** Starts the function from `folder`, and points this process's settings at it, so that queueing a run wakes it. */
export async function startFunction(stage: Stage, folder: string, given: Record<string, string>): Promise<void> {
  const PORT = String(await freePort());
  const secrets = { AUTH_SECRET: "a".repeat(32), CRON_SECRET: "c".repeat(32) };
  const env = { ...given, ...secrets, RUN_HOST: "function", PORT, APP_URL: `http://127.0.0.1:${PORT}` };
  await launch(stage, folder, env);
  loadSettings(env);
}
