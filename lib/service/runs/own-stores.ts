import { ownStoreAt, parseListedHost } from "@/lib/consent/own-stores";
import { isRefusedTarget } from "@/lib/consent/refused-target";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { grantFor } from "@/lib/service/consent/grant";
import { db, transaction } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";
import { ago, DAY } from "@/lib/service/time";
import { createRun, type NewRun } from "./create";

export interface OpenStore {
  url: string;
  demo: "healthy" | "broken" | "agentic" | null;
  sampleRunId: string | null;
}

/** The order of `DEMO_STORES`. */
const DEMO_FORMS = ["healthy", "broken", "agentic"] as const;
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
    await transaction((tx) => createRun(tx, { url, engine: "walk", purpose: "sample", options: { tryRoutes: true } }));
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

/** Whether anyone may audit this address without signing in: an own or demo store, while the app is on loopback. */
export function isOpenOwnStore(url: string): boolean {
  try {
    return settings().local && ownStoreAt(parseStoreAddress(url), settings().OWN_STORES) !== null;
  } catch (error) {
    if (isRefusedTarget(error)) return false;
    throw error;
  }
}

/** A browser audit with no account, which the gate grants only for such a store. */
export async function startOwnStoreAudit(
  audit: Pick<NewRun, "url" | "question" | "options"> & { engine: "walk" | "deep" },
): Promise<Run> {
  await grantFor({ url: audit.url, engine: audit.engine, userId: null });
  return transaction((tx) => createRun(tx, { ...audit, purpose: "visitor" }));
}
