import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpathSync, rmSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** How long an earlier holder that is on its way out gets to let go. */
const PATIENCE_MS = 8000;
const RETRY_MS = 100;
/** The longest path that a socket can have on every system. */
const LONGEST_SOCKET_PATH = 100;

function socketPath(folder: string): string {
  const real = realpathSync(folder);
  const name = `store-shopper-${createHash("sha256").update(real).digest("hex").slice(0, 16)}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  const inside = join(real, "lock");
  return Buffer.byteLength(inside) <= LONGEST_SOCKET_PATH ? inside : join(tmpdir(), name);
}

export async function isLocked(folder: string): Promise<boolean> {
  const probe = connect(socketPath(folder));
  return once(probe, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => probe.destroy());
}

/** The lock is a listening socket: unlike a file with a process id, it is never stale after a crash or a reboot. */
export async function lockFolder(folder: string, patienceMs: number = PATIENCE_MS): Promise<Server> {
  const path = socketPath(folder);
  for (let waited = 0; await isLocked(folder); waited += RETRY_MS) {
    if (waited >= patienceMs) {
      throw new Error(`Another process is using ${folder}. Stop it, or set another DATA_DIR.`);
    }
    await sleep(RETRY_MS);
  }
  if (process.platform !== "win32") rmSync(path, { force: true });
  const holder = createServer((probe) => probe.destroy()).listen(path);
  await once(holder, "listening");
  return holder.unref();
}
