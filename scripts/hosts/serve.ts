import { type DemoStores, startDemoStores } from "@/demo";
import { closeDatabase } from "@/lib/service/database/client";
import { migrate } from "@/lib/service/database/migrate";
import { lapseAllLeases } from "@/lib/service/queue/lease";
import { listOwnStores, queueSampleWalks } from "@/lib/service/runs/own-stores";
import { reportUrl } from "@/lib/service/runs/read";
import { loadSettings, settings } from "@/lib/service/settings";
import { superviseChild } from "./child";
import { stopSignal } from "./stop-signal";

interface ServeOptions {
  dev: boolean;
  worker: boolean;
}

type Closer = () => Promise<unknown>;

/** On the ports after the app's, so that their reports still name an own store after a restart; else on any. */
function startDemos(port: number): Promise<DemoStores> {
  return startDemoStores({ healthyPort: port + 1, brokenPort: port + 2, agenticPort: port + 3 }).catch(() =>
    startDemoStores({ healthyPort: 0, brokenPort: 0 }),
  );
}

/** Starts what the app stands on, and returns the environment that tells its processes where it all is. */
async function startFoundations(closers: Closer[]): Promise<NodeJS.ProcessEnv> {
  const { APP_URL, PORT, DATA_DIR, DATABASE_URL, local } = settings();
  const env: NodeJS.ProcessEnv = { ...process.env, APP_URL, PORT: String(PORT) };
  if (local) {
    // The terminal is for the addresses and the mail, and Ctrl-C should not wait for a run.
    env.LOG_LEVEL ||= "warn";
    env.SHUTDOWN_SECONDS ||= "0";
  }
  if (!DATABASE_URL) {
    const database = await (await import("@/lib/service/database/embedded/start")).startEmbeddedDatabase(DATA_DIR);
    closers.push(database.close);
    env.DATABASE_URL = database.url;
  }
  await migrate(env.DATABASE_URL ?? "");
  if (local) {
    const demos = await startDemos(PORT);
    closers.push(demos.close);
    env.DEMO_STORES = `${demos.healthyUrl},${demos.brokenUrl},${demos.agenticUrl}`;
  }
  loadSettings(env);
  closers.push(closeDatabase);
  if (!DATABASE_URL) await lapseAllLeases();
  return env;
}

async function printAddresses(): Promise<void> {
  const lines = [`AI Store Shopper is ready at ${settings().APP_URL}`];
  for (const { url, demo, sampleRunId } of await listOwnStores()) {
    const walk = sampleRunId ? `  its walk: ${reportUrl(sampleRunId)}` : "";
    lines.push(`  ${(demo ? `Demo store, ${demo}` : "Own store").padEnd(21)}${url}${walk}`);
  }
  if (settings().local) lines.push(`  ${"See an alert".padEnd(20)}${settings().APP_URL}/dashboard`);
  console.log(`\n${lines.join("\n")}\n\nCtrl-C stops everything.\n`);
}

async function startAll({ dev, worker }: ServeOptions, closers: Closer[]): Promise<void> {
  const env = await startFoundations(closers);
  const mode = dev ? "development" : "production";
  const children = [superviseChild("scripts/hosts/web.mjs", dev ? ["--dev"] : [], { ...env, NODE_ENV: mode })];
  if (worker && settings().RUN_HOST === "worker")
    children.push(superviseChild("scripts/worker.mjs", ["--no-build"], env));
  closers.push(() => Promise.all(children.map((child) => child.stop())));
  await Promise.all(children.map((child) => child.ready));
  await queueSampleWalks();
  await printAddresses();
}

/** `npm start`: the database, the demo stores, the web server and a worker, until it is told to stop. */
export async function serve(options: ServeOptions): Promise<void> {
  const closers: Closer[] = [];
  const stopped = stopSignal();
  try {
    await startAll(options, closers);
    await stopped;
  } finally {
    for (const close of closers.reverse()) await close();
  }
  process.exit(0);
}
