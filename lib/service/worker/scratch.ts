import { mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isLocked, lockFolder } from "@/lib/service/folder-lock";
import { log } from "@/lib/service/log";
import { SECOND } from "@/lib/service/time";

const PREFIX = "store-shopper-worker-";
/** A new folder is not locked for a moment, and a dead worker's browser takes a moment to stop writing. */
const SETTLED_AFTER_MS = 5 * SECOND;
const TIDY_EVERY_MS = 10 * SECOND;
const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

async function removeAbandoned(parent: string): Promise<void> {
  for (const name of (await readdir(parent)).filter((entry) => entry.startsWith(PREFIX))) {
    const folder = join(parent, name);
    const found = await stat(folder).catch(() => null);
    if (!found || found.uid !== (process.getuid?.() ?? found.uid)) continue;
    if (Date.now() - found.mtimeMs > SETTLED_AFTER_MS && !(await isLocked(folder))) await rm(folder, REMOVAL);
  }
}

/**
 * Moves this process's temporary files, browser profiles above all, into a folder of its own. A killed worker cannot
 * remove its folder, so every other worker on the machine does. Returns the function that removes this one.
 */
export async function useScratchFolder(): Promise<() => Promise<void>> {
  const parent = tmpdir();
  const folder = await mkdtemp(join(parent, PREFIX));
  const lock = await lockFolder(folder);
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder });
  const tidy = (): Promise<void> => removeAbandoned(parent).catch((err) => log.debug({ err }, "Tidying failed"));
  const timer = setInterval(tidy, TIDY_EVERY_MS).unref();
  await tidy();
  return async () => {
    clearInterval(timer);
    lock.close();
    await rm(folder, REMOVAL);
  };
}
