import { parseListedHost } from "@/lib/consent/own-stores";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { db, transaction } from "@/lib/service/database/client";
import { settings } from "@/lib/service/settings";
import { ago, DAY } from "@/lib/service/time";
import { createRun } from "./create";

export interface OpenStore {
  url: string;
  demo: "healthy" | "broken" | null;
  sampleRunId: string | null;
}

/** The order of `DEMO_STORES`. */
const DEMO_FORMS = ["healthy", "broken"] as const;
/** A sample is made again before its report would be marked stale. */
const SAMPLE_LASTS_MS = 21 * DAY;

async function findSample(url: string, since: Date = new Date(0)): Promise<string | null> {
  const sample = await db().run.findFirst({
    where: {
      site: parseStoreAddress(url).key,
      engine: "walk",
      purpose: "sample",
      createdAt: { gt: since },
      OR: [{ status: null }, { status: "complete" }],
    },
    orderBy: { createdAt: "desc" },
    select: { id: true },
  });
  return sample?.id ?? null;
}

/** Queues a walk of each demo store that lacks a recent one. */
export async function queueSampleWalks(): Promise<void> {
  for (const url of settings().DEMO_STORES) {
    if (await findSample(url, ago(SAMPLE_LASTS_MS))) continue;
    await transaction((tx) => createRun(tx, { url, engine: "walk", purpose: "sample" }));
  }
}

/** The stores that can be audited with no sign-in: none, unless the app is on loopback. */
export async function listOwnStores(): Promise<OpenStore[]> {
  const { local, DEMO_STORES, OWN_STORES } = settings();
  if (!local) return [];
  const demos = await Promise.all(
    DEMO_STORES.map(async (url, index) => ({
      url,
      demo: DEMO_FORMS[index] ?? null,
      sampleRunId: await findSample(url),
    })),
  );
  const demoHosts = DEMO_STORES.map((url) => new URL(url).host);
  const others = OWN_STORES.flatMap(({ hosts: [host] }) => (host && !demoHosts.includes(host) ? [host] : []));
  return [...demos, ...others.map((host) => ({ url: addressOf(host), demo: null, sampleRunId: null }))];
}

function addressOf(host: string): string {
  const { domain, url } = parseListedHost(host);
  return domain === null ? url : parseStoreAddress(host).url;
}
