import { afterAll, beforeAll, beforeEach } from "vitest";
import { closeDatabase } from "@/lib/service/database/client";
import { log } from "@/lib/service/log";
import { dropProcessWide } from "@/lib/service/process-wide";
import { loadSettings } from "@/lib/service/settings";
import { emptyDatabase, freshDatabase } from "./database";
import { useHosts } from "./hosts";

export { runQueued, skipDelays } from "./queue";
export { useHosts };

let baseEnv = {};

/** Changes settings until the end of the test. */
export function configure(env = {}) {
  return loadSettings({ AUTH_SECRET: "a-secret-that-is-only-used-in-tests", ...baseEnv, ...env });
}

/**
 * Gives this process a migrated database and settings, both fresh for each test. `env` may be a function, for values
 * that an earlier `beforeAll` makes. No store can be reached by name until `useHosts` says where it is.
 */
export function useService({ env = {}, postgres = undefined, keepData = false } = {}) {
  let database = null;
  function reset() {
    baseEnv = { DATABASE_URL: database.url, ...(typeof env === "function" ? env() : env) };
    configure();
  }
  beforeAll(async () => {
    log.level = process.env.LOG_LEVEL ?? "silent";
    database = await freshDatabase({ postgres });
    useHosts({});
    reset();
  });
  beforeEach(async () => {
    reset();
    if (!keepData) await emptyDatabase(database.url);
  });
  afterAll(async () => {
    dropProcessWide("network");
    await closeDatabase();
    await database?.close();
  });
}
