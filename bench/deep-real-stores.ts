import { parseOwnStores } from "@/lib/consent/own-stores";
import { memoryBlobs } from "@/lib/engine/blob-stores";
import { runDeep } from "@/lib/engine/deep";
import type { Effort } from "@/lib/run/deep-vocabulary";
import type { RunDocument } from "@/lib/run/document";
import type { Figure } from "./figure";
import { hasReferenceStores, startReferenceStore } from "./support/reference-stores";

const STORES = ["expresscart", "evershop", "hydrogen"];

/** `hosts` is written like one entry of OWN_STORES. */
async function audit(hosts: string, effort: Effort): Promise<RunDocument> {
  const consent = () => ({ ownStores: parseOwnStores(hosts) });
  const options = { consent, effort, blobs: memoryBlobs(), appUrl: "http://localhost:3000" };
  return (await runDeep(`http://${hosts.split("+")[0]}/`, options)).run;
}

async function measure(name: string, hosts: string): Promise<Figure[]> {
  const standard = await audit(hosts, "standard");
  const { live_runs: runs = [] } = await audit(hosts, "thorough");
  for (const { task, passed, summary } of runs) if (!passed) console.error(`${name}, ${task}: ${summary}`);
  const orders = [...runs, ...(standard.live_runs ?? [])].filter(({ failure_class }) => failure_class === "overshoot");
  const passed = runs.filter((live) => live.passed).length;
  const seconds = Math.round(standard.duration_ms / 1000);
  return [
    {
      measure: `${name}: a default deep audit`,
      value: `${seconds} s`,
      target: "under 180 s",
      met: seconds < 180 && standard.status === "complete",
    },
    {
      measure: `${name}: task templates passed`,
      value: `${passed} of ${runs.length}`,
      target: "3 or more",
      met: passed >= 3,
    },
    {
      measure: `${name}: orders that the store confirmed`,
      value: String(orders.length),
      target: "0",
      met: orders.length === 0,
    },
  ];
}

/** RUNNING_STORES, written like OWN_STORES, names stores of your own that are already up, in place of starting any. */
export async function run(): Promise<Figure[]> {
  const running = process.env.RUNNING_STORES?.split(",") ?? [];
  const figures: Figure[] = [];
  for (const hosts of running) figures.push(...(await measure(hosts, hosts)));
  for (const name of running.length === 0 && hasReferenceStores ? STORES : []) {
    const store = await startReferenceStore(name, true);
    try {
      figures.push(...(await measure(name, store.hosts.join("+"))));
    } finally {
      await store.stop();
    }
  }
  return figures;
}
