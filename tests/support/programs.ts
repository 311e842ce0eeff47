import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export function findProgram(name, firstFolders = []) {
  const folders = [...firstFolders, ...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path)) ?? null;
}

/** For `skipIf`: tests that need another program are skipped without it, except in CI, where that is a failure. */
export function skipsWithout(name, path) {
  if (path) return false;
  if (process.env.CI === "true") throw new Error(`${name} is not installed, and CI must run the tests that need it.`);
  console.warn(`Skipping the tests that need ${name}: it is not installed.`);
  return true;
}

/** Below the range that the system hands out, so that no other test's server is given the port before it is used. */
const PORTS = { first: 20_000, count: 12_000 };
let portsTried = randomInt(PORTS.count);

/** For programs that cannot be told to listen on port 0, and for an address at which nothing answers. */
export async function freePort() {
  const port = PORTS.first + (portsTried++ % PORTS.count);
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if (error.code === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(server.close(), "close");
  return port;
}

/** Resolves with the first truthy result of `attempt`, trying again while it throws or gives nothing. */
export async function eventually(attempt, timeoutMs = 120_000, pauseMs = 50) {
  let lastError = null;
  for (const deadline = performance.now() + timeoutMs; performance.now() < deadline; await sleep(pauseMs)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      lastError = error;
    }
  }
  throw new Error(`Gave up waiting for ${attempt}`, { cause: lastError });
}
