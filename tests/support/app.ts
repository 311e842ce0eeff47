import { existsSync } from "node:fs";
import { join } from "node:path";
import { closeDatabase } from "@/lib/service/database/client";
import { lockFolder } from "@/lib/service/folder-lock";
import { log } from "@/lib/service/log";
import { loadSettings } from "@/lib/service/settings";
import { MINUTE } from "@/lib/service/time";
import { buildFolder, ensureBuilt } from "@/scripts/support/build-app.mjs";
import { ROOT } from "@/scripts/support/project.mjs";
import { freshDatabase } from "./database";
import { useHosts } from "./hosts";
import { startWebProcess, startWorkerProcess } from "./processes";
import { freePort } from "./programs";

/** A build that `NEXT_DIST_DIR` names is used as it is. The usual one is brought up to date. */
export async function requireBuild() {
  if (process.env.NEXT_DIST_DIR && existsSync(join(ROOT, buildFolder(), "BUILD_ID"))) return;
  // Test files that run side by side would each begin a build, and Next.js refuses the second.
  const lock = await lockFolder(join(ROOT, "node_modules"), 10 * MINUTE);
  await ensureBuilt().finally(() => lock.close());
}

/**
 * The built app and a worker, on a fresh database unless `env` names one. `hosts` leads public-looking names to
 * loopback ports. This process's own settings and `db()` are pointed at the same service.
 */
export async function startApp({ env = {}, hosts = {}, postgres = undefined, worker = true } = {}) {
  await requireBuild();
  const database = env.DATABASE_URL ? null : await freshDatabase({ postgres });
  const port = await freePort();
  const url = `http://localhost:${port}`;
  const appEnv = {
    APP_URL: url,
    PORT: String(port),
    DATABASE_URL: database?.url,
    AUTH_SECRET: "a-secret-that-is-only-used-in-tests",
    SHUTDOWN_SECONDS: "0",
    ...env,
  };
  const processes = [startWebProcess(appEnv, { hosts }), ...(worker ? [startWorkerProcess(appEnv, { hosts })] : [])];
  async function close() {
    await Promise.all(processes.map((each) => each.close()));
    await closeDatabase();
    await database?.close();
  }

  await closeDatabase();
  log.level = process.env.LOG_LEVEL ?? "silent";
  loadSettings(appEnv);
  useHosts(hosts);
  await Promise.all(processes.map((each) => each.ready)).catch((error) => close().then(() => Promise.reject(error)));
  return { url, env: appEnv, output: () => processes.map((each) => each.output()).join(""), close };
}
