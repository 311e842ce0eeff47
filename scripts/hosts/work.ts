import { closeDatabase } from "@/lib/service/database/client";
import { migrate } from "@/lib/service/database/migrate";
import { log } from "@/lib/service/log";
import { settings } from "@/lib/service/settings";
import { useScratchFolder } from "@/lib/service/worker/scratch";
import { startWorker } from "@/lib/service/worker/worker";
import { prepareChromium } from "@/lib/shopper/chromium";
import { stopSignal } from "./stop-signal";

/** A worker process, from its start to its clean end. */
export async function work(): Promise<void> {
  const { DATABASE_URL, CHROMIUM_PATH, WORKER_BROWSERS } = settings();
  if (!DATABASE_URL) throw new Error("A worker of its own needs DATABASE_URL. `npm start` has one built in.");
  process.on("disconnect", () => process.exit(1));
  // One run's stray promise must not end the others.
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise failed with nothing waiting for it"));

  await migrate(DATABASE_URL);
  if (WORKER_BROWSERS > 0) await prepareChromium(CHROMIUM_PATH);
  const stopped = stopSignal();
  const removeScratchFolder = await useScratchFolder();
  const worker = startWorker();
  process.send?.("ready");

  await stopped;
  await worker.stop();
  await closeDatabase();
  await removeScratchFolder();
  process.exit(0);
}
