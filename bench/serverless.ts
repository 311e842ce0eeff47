import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { closeDatabase } from "@/lib/service/database/client";
import { documentOf } from "@/lib/service/runs/read";
import { loadSettings } from "@/lib/service/settings";
import { buildFolder } from "@/scripts/support/build-app.mjs";
import { ROOT } from "@/scripts/support/project.mjs";
import { queueRun, whenFinished } from "@/tests/platform/runs";
import { tracedFiles } from "@/tests/platform/traced-files";
import { plainStore, startStore } from "@/tests/stores/kit";
import { requireBuild } from "@/tests/support/app";
import { freePort } from "@/tests/support/programs";
import type { Figure } from "./figure";
import { type Stage, staged } from "./support/stage";

const ENTRY = "app/api/execute/route.js";
const NOBODY = 65_534;

/** What a serverless platform puts around a function: a server that calls its handler. */
const LAUNCHER = `
  require("next/setup-node-env");
  const { handler } = require(${JSON.stringify(`./${buildFolder()}/server/${ENTRY}`)});
  require("node:http")
    .createServer((request, response) => handler(request, response, { waitUntil: (work) => work }))
    .listen(process.env.PORT, "127.0.0.1", () => process.send("ready"));`;

/** Copies the route and the files that the build traced for it, and returns their size. */
function copyTracedFiles(target: string): number {
  const files: string[] = tracedFiles(ENTRY);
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

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    await requireBuild();
    const store = stage.keep(await startStore(plainStore()));
    const PORT = String(await freePort());
    const env = {
      PORT,
      APP_URL: `http://127.0.0.1:${PORT}`,
      DATABASE_URL: (await stage.database()).url,
      RUN_HOST: "function",
      AUTH_SECRET: "a".repeat(32),
      CRON_SECRET: "c".repeat(32),
      OWN_STORES: store.ownStores,
    };
    const folder = stage.folder();
    const megabytes = Math.round(copyTracedFiles(folder) / 1e6);
    await launch(stage, folder, env);

    loadSettings(env);
    stage.keep({ close: closeDatabase });
    const finished = await whenFinished((await queueRun({ url: store.url, engine: "walk" })).id);
    const walk = documentOf(finished);
    const seconds = Math.round((Number(finished.finishedAt) - Number(finished.createdAt)) / 1000);
    return [
      {
        measure: "the function's traced files",
        value: `${megabytes} MB`,
        target: "under 250 MB",
        met: megabytes < 250,
      },
      {
        measure: "a walk by those files alone, read-only, from a cold start",
        value: `${walk?.status_detail ?? walk?.status}, reached ${walk?.journey?.reached}, in ${seconds} s`,
        target: "complete",
        met: walk?.status === "complete" && store.log.checkoutsShown.length > 0,
      },
    ];
  });
}
