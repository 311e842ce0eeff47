import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { closeDatabase, db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { documentOf } from "@/lib/service/runs/read";
import { loadSettings } from "@/lib/service/settings";
import { MINUTE, SECOND } from "@/lib/service/time";
import { buildFolder } from "@/scripts/support/build-app.mjs";
import { ROOT } from "@/scripts/support/project.mjs";
import { queueRun } from "@/tests/platform/runs";
import { tracedFiles } from "@/tests/platform/traced-files";
import { plainStore, startStore } from "@/tests/stores/kit";
import { requireBuild } from "@/tests/support/app";
import { eventually, freePort } from "@/tests/support/programs";
import type { Figure } from "./figure";
import { type Stage, staged } from "./support/stage";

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
function copyTracedFiles(target: string): number {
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

/** Queues a run as a request does, with a newly started function to execute it. */
async function execute(stage: Stage, folder: string, given: Record<string, string>, fields: object): Promise<Run> {
  const PORT = String(await freePort());
  const env = { ...given, PORT, APP_URL: `http://127.0.0.1:${PORT}` };
  await launch(stage, folder, env);
  loadSettings(env);
  const { id } = await queueRun(fields);
  return eventually(() => db().run.findFirst({ where: { id, state: "finished" } }), 10 * MINUTE, 250);
}

function describe(run: Run): string {
  const seconds = Math.round((Number(run.finishedAt) - Number(run.createdAt)) / SECOND);
  return `${documentOf(run)?.status_detail ?? run.status} in ${seconds} s`;
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    await requireBuild();
    const store = stage.keep(await startStore(plainStore()));
    const env = {
      DATABASE_URL: (await stage.database()).url,
      RUN_HOST: "function",
      AUTH_SECRET: "a".repeat(32),
      CRON_SECRET: "c".repeat(32),
      OWN_STORES: store.ownStores,
    };
    stage.keep({ close: closeDatabase });
    const folder = stage.folder();
    const megabytes = Math.round(copyTracedFiles(folder) / 1e6);
    const walk = await execute(stage, folder, env, { url: store.url, engine: "walk" });
    const reachedCheckout = store.log.checkoutsShown.length > 0;
    store.change({ latencyMs: 500 });
    const deep = await execute(stage, folder, { ...env, FUNCTION_SECONDS: "40" }, { url: store.url, engine: "deep" });
    return [
      {
        measure: "the function's traced files",
        value: `${megabytes} MB`,
        target: "under 250 MB",
        met: megabytes < 250,
      },
      {
        measure: "a walk by those files alone, read-only, from a cold start",
        value: describe(walk),
        target: "complete",
        met: walk.status === "complete" && reachedCheckout,
      },
      {
        measure: "a deep audit of a slow store, by a function limited to 40 s",
        value: `${describe(deep)}, over ${deep.attempt} invocations`,
        target: "complete",
        met: deep.status === "complete",
      },
    ];
  });
}
